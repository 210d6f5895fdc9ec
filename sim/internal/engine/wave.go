package engine

import "example.com/duelsim/internal/luck"

// WaveSize is how many duels advance together. Those in which a goes first are fought, then the others.
const WaveSize = 2048

// A list holds something for each lane, blow or duel of a wave. Kernels may use a vector's length past its end.
type list[T any] [listLength]T

const listLength = WaveSize + 16

// at wraps an index, which costs less than checking it.
func at(i uint32) uint32 { return i % WaveSize }

// A wave is the working state of the duels in flight. A lane holds a duel that is still going; lanes are kept dense.
type wave struct {
	// By lane.
	tickets list[ticket]
	words   [2]list[word]
	attacks list[uint32] // the number for this turn's attack

	// By blow of this turn.
	hits    list[ticket]
	targets list[word] // the victim, for the vector kernels
	homes   list[cell] // the cell that holds the part struck
	harms   list[harm]

	// By lane in a turn, and by blow in a wound.
	numbers list[uint32]
	answers list[word]

	// Lanes, blows or places among the duels that are done.
	pending list[uint32] // whose answer is a link, or missing
	linked  list[uint32] // still so after one link
	slow    list[uint32] // for ordinary Go

	// The duels in which each side goes first.
	firsts [2]list[ticket]

	// The duels that are done, in the order in which they stopped. In place of a lane, a ticket here holds the
	// last round × 2 + the side that went first.
	done list[ticket]
	ends [2]list[word]

	// By duel.
	records list[Record]
	flesh   [2]flesh
}

// flesh is one side's body in every duel of a wave. Between waves it is empty.
type flesh struct {
	whole list[cell]
	cells [columns]list[cell]
}

// A kernel is the loops of a wave. They call nothing, and list what they cannot answer.
type kernel interface {
	// split lists the duels in firsts by who wins the toss, and returns how many of them a does.
	split(w *wave, first luck.Duel, duels uint32) uint32

	// turns draws each lane's numbers and looks up its turn.
	turns(w *wave, attackers *list[word], table []word, key luck.Duel, lanes uint32) (pending uint32)

	// follow takes the pending answers, among n, one link further.
	follow(w *wave, l links, pending, n uint32) (linked uint32)

	// attacks gives the attackers the answers of their turns, looks up their attacks and lists the hits.
	attacks(w *wave, attackers, victims *list[word], o *offence, pending, lanes uint32) (hits, slow uint32)

	// blows draws each hit's numbers and looks up its strike, its harm and its wound.
	blows(w *wave, o *offence, key luck.Duel, hits uint32) (pending uint32)

	// apply gives a side their wounds, in their words and their flesh.
	apply(w *wave, side int, hits uint32)

	// retire adds the lanes with a fighter who is out to those that are done, and returns how many are left.
	retire(w *wave, lanes, done uint32, round ticket) uint32

	// tally counts one column of a side's flesh, and empties it. Once every column has been, whole is right.
	tally(w *wave, side int, column uint32, onBody bool, duels uint32) LocationCounts

	// record writes the record of each duel.
	record(w *wave, fatesA, fatesB []word, duels uint32) (slow uint32)
}

// write writes the record of the ith duel to be done.
func (w *wave) write(i uint32, fateA, fateB word) {
	done := w.done[at(i)]
	r, a, b := &w.records[done.duel()], w.flesh[0].whole[done.duel()], w.flesh[1].whole[done.duel()]
	r.Outcome = Outcome(fateA)&fateOfA | Outcome(fateB)&fateOfB | Outcome(done&1)<<firstShift |
		Outcome(a.limbs()|b.limbs()<<harmsBits)<<harmsShift
	r.Marks[0], r.Marks[1] = uint8(fateA>>marksShift), uint8(fateB>>marksShift)
	r.Blows, r.Round = a.hits()+b.hits(), uint16(done)>>1
	r.Last = uint8(a.part()*uint32(fateA>>endingShift&1) + b.part()*uint32(fateB>>endingShift&1))
}

// fill sets every entry, by copies that double in length.
func fill[T any](entries []T, value T) {
	if len(entries) == 0 {
		return
	}
	entries[0] = value
	for filled := 1; filled < len(entries); filled *= 2 {
		copy(entries[filled:], entries[:filled])
	}
}
