package engine

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// WaveSize is how many duels advance together. Those in which a goes first are fought, then the others.
const WaveSize = 2048

// A list holds something for each lane, blow or duel of a wave. Kernels may write a vector's length past its end.
type list[T any] [WaveSize + 16]T

// at wraps an index, which costs less than checking it.
func at(i uint32) uint32 { return i % WaveSize }

// A wave is the working state of the duels in flight. A lane holds a duel that is still going; lanes are kept dense.
type wave struct {
	// By lane.
	duel  list[uint32] // from the wave's first
	words [2]list[word]

	// By blow of this turn.
	hits    list[hit]
	numbers list[uint32] // for the wound
	keys    list[uint32]
	parts   list[uint32] // the part's place in cells
	harms   list[harm]
	wounded list[word]

	slow   list[uint32] // lanes or blows that a loop could not answer
	ended  list[uint32] // lanes whose duel stopped in this turn
	movers list[uint32]

	// By duel.
	firsts [2]list[uint32] // the duels in which each side goes first
	ends   [2]list[word]
	rounds list[uint32] // the last round × 2 + the side that went first
	cells  [2][]uint16

	// struck counts, by side, location cell and the Harms newly done there, blows + the sum of that location's
	// earlier hits << struckShift, from which come the hits and their squares.
	struck [2][mostCells][4]uint64

	luck   luck.Duel // of the first duel
	kernel kernel
}

// A wave's blows on one fighter fit in 26 bits, and the sum of their earlier hits in the other 38.
const struckShift = 26

// A hit is an attack that got through: its lane, plus its swing << 16.
type hit uint32

const swingShift = 16

func newHit(lane uint32, s swing) hit { return hit(lane) | hit(s)<<swingShift }
func (h hit) lane() uint32            { return at(uint32(h)) }
func (h hit) swing() swing            { return swing(h >> swingShift) }

// A kernel is the loops of a wave. They call nothing, and list in wave.slow what they cannot answer.
type kernel interface {
	// split lists the duels by who wins the toss, and returns how many of them a does.
	split(w *wave, duels uint32) uint32

	// turns takes a turn and an attack in every lane, and lists the hits and the lanes that ended.
	turns(w *wave, o *offence, rows []fork, key luck.Duel, lanes uint32) (hits, ended, slow uint32)

	// blows finds the part, the harm and the wounded victim of every hit.
	blows(w *wave, o *offence, key luck.Duel, hits uint32) (slow uint32)

	// fates turns the ends of the duels into records.
	fates(w *wave, b [2]*body, records []Record) (slow uint32)
}

// fight fills in the records of a wave. It gives up, and returns false, if the tables are outgrown.
func (w *wave) fight(b *bout, l luck.Duel, records []Record) bool {
	duels := uint32(len(records))
	w.luck = l
	for side, body := range b.bodies {
		w.startCells(side, body, len(records))
	}
	aFirst := w.split(&b.match.Frame, duels)
	if !w.fightHalf(b, 0, aFirst) || !w.fightHalf(b, 1, duels-aFirst) {
		return false
	}
	for _, duel := range w.slow[:w.kernel.fates(w, b.bodies, records)] {
		pair := w.luck.Plus(uint64(duel)).Draw(luck.Aftermath)
		records[duel] = w.record(duel, b.bodies, b.bodies[0].fate(w.ends[0][duel], pair, 0), b.bodies[1].fate(w.ends[1][duel], pair, 1))
	}
	return true
}

func (w *wave) startCells(side int, b *body, duels int) {
	size := duels * len(b.line)
	if cap(w.cells[side]) < size+mostCells {
		w.cells[side] = make([]uint16, WaveSize*len(b.line)+mostCells)
	}
	cells := w.cells[side][:size]
	if b.clean {
		clear(cells)
	} else {
		for filled := copy(cells, b.line); filled < size; filled *= 2 {
			copy(cells[filled:], cells[:filled])
		}
	}
	clear(w.struck[side][:len(b.line)])
}

func (w *wave) split(frame *rules.Frame, duels uint32) (aFirst uint32) {
	if frame.First == "random" {
		return w.kernel.split(w, duels)
	}
	first := firstMover(frame, 0)
	for duel := range duels {
		w.firsts[first][duel] = duel
	}
	return duels * uint32(1-first)
}

func (w *wave) fightHalf(b *bout, first int, lanes uint32) bool {
	copy(w.duel[:lanes], w.firsts[first][:])
	for side, body := range b.bodies {
		fill(w.words[side][:lanes], body.start)
	}
	last := b.match.Frame.MaxRounds
	for round := int32(1); round <= last && lanes > 0; round++ {
		for _, side := range [2]int{first, 1 - first} {
			ended := w.turn(b.offences[side], round, lanes)
			if b.outgrown() {
				return false
			}
			lanes = w.retire(lanes, ended, uint32(round)<<1|uint32(first))
		}
	}
	for lane := range lanes {
		w.ended[lane] = lane
	}
	w.retire(lanes, lanes, uint32(last)<<1|uint32(first))
	return true
}

// turn takes one side's turn in every lane, and returns how many lanes it has listed as ended.
func (w *wave) turn(o *offence, round int32, lanes uint32) uint32 {
	tick := 0
	if ticks(o.attacker.side.Tick, round) {
		tick = 1
	}
	attackers, victims := &w.words[o.side], &w.words[1-o.side]
	key := w.luck.At(luck.Turn(round, o.side))
	hits, ended, slow := w.kernel.turns(w, o, o.attacker.turns[tick], key, lanes)
	for _, lane := range w.slow[:slow] {
		pair := key.Plus(uint64(w.duel[lane])).Draw(0)
		after := o.attacker.turn(attackers[lane], tick, pair)
		s := o.attack(after, victims[lane], pair)
		attackers[lane], w.hits[hits], w.ended[ended] = after, newHit(lane, s), lane
		hits, ended = hits+landing(s), ended+after.out()
	}
	if hits == 0 || o.attacker.outgrown || o.victim.outgrown {
		return ended
	}

	key = key.At(1)
	cells, victim := w.cells[1-o.side], o.victim
	for _, i := range w.slow[:w.kernel.blows(w, o, key, hits)] {
		lane := w.hits[i].lane()
		pair := key.Plus(uint64(w.duel[lane])).Draw(0)
		s := o.strike(w.hits[i].swing(), pair)
		w.parts[i] = w.duel[lane]*uint32(len(victim.line)) + s.cell()
		w.harms[i] = victim.harm(cells[w.parts[i]], s)
		w.wounded[i] = victim.wound(victims[lane], w.harms[i], pair)
	}
	return w.apply(1-o.side, uint32(len(victim.line)), hits, ended)
}

// landing returns 1 for a swing that got through, and else 0.
func landing(s swing) uint32 { return beyond(uint32(s), uint32(missed)) }

// apply gives the victims their wounds, and counts the blows.
func (w *wave) apply(side int, lineLength, hits, ended uint32) uint32 {
	victims, cells, struck := &w.words[side&1], w.cells[side&1], &w.struck[side&1]
	for i := range hits {
		lane, h, victim := w.hits[at(i)].lane(), w.harms[at(i)], w.wounded[at(i)]
		victims[lane], w.ended[at(ended)] = victim, lane
		ended += victim.out()
		cells[w.parts[at(i)]] = h.part()

		line := (*[mostCells]uint16)(cells[w.duel[lane]*lineLength:])
		location, limbs := h.location(), victim.limbs()
		before := line[location]
		line[location] = before + 4 | limbs
		struck[location][limbs&^before] += uint64(before>>2)<<struckShift + 1
		line[takenCell] = line[takenCell] + uint16(h.landed())<<2 | limbs
		line[lastCell-1+h.landed()] = uint16(location)
	}
	return ended
}

// retire notes how the ended lanes stand, moves the last of the others into their places, and returns how many are left.
func (w *wave) retire(lanes, ended, round uint32) uint32 {
	left, movers := lanes-ended, uint32(0)
	for lane := left; lane < lanes; lane++ {
		w.movers[at(movers)] = lane
		movers += 1 - (w.words[0][at(lane)] | w.words[1][at(lane)]).out()
	}
	movers = 0
	for _, lane := range w.ended[:ended] {
		lane = at(lane)
		duel := at(w.duel[lane])
		w.ends[0][duel], w.ends[1][duel], w.rounds[duel] = w.words[0][lane], w.words[1][lane], round
		// A lane past the new end needs no filling, but it does no harm there, and saves a branch.
		from := at(w.movers[at(movers)])
		w.duel[lane], w.words[0][lane], w.words[1][lane] = w.duel[from], w.words[0][from], w.words[1][from]
		movers += beyond(left, lane)
	}
	return left
}

// record returns the record of a duel that ended with those fates.
func (w *wave) record(duel uint32, b [2]*body, fateA, fateB word) Record {
	lineA, lineB := w.cells[0][duel*uint32(len(b[0].line)):], w.cells[1][duel*uint32(len(b[1].line)):]
	takenA, takenB := lineA[takenCell], lineB[takenCell]
	r := Record{
		Outcome: Outcome(fateA)&fateOfA | Outcome(fateB)&fateOfB | Outcome(w.rounds[duel]&1)<<firstShift |
			Outcome(takenA&3|takenB&3<<harmsBits)<<harmsShift,
		Round: uint16(w.rounds[duel] >> 1),
		Blows: uint32(takenA>>2 + takenB>>2),
		Marks: [2]uint8{uint8(fateA >> marksShift), uint8(fateB >> marksShift)},
	}
	lastA := max(int(lineA[lastCell])+1-b[0].firstLocationCell(), 0) * int(w.ends[0][duel].out())
	lastB := max(int(lineB[lastCell])+1-b[1].firstLocationCell(), 0) * int(w.ends[1][duel].out())
	r.Last = uint8(lastA + lastB)
	return r
}

// countHits adds the last wave's blows to the counts by location.
func (w *wave) countHits(bodies [2]*body, c *Counts) {
	for side, b := range bodies {
		for i := range c.Sides[side].Locations {
			l := &c.Sides[side].Locations[i]
			for harms, packed := range w.struck[side][b.firstLocationCell()+i] {
				// Going from k hits to k+1 adds 2k+1 to the square.
				blows, earlier := packed&(1<<struckShift-1), packed>>struckShift
				l.Hits.Add(blows, 2*earlier+blows)
				l.Crippled += blows * uint64(Harms(harms)&Crippled)
				l.Severed += blows * uint64(Harms(harms)&Severed>>1)
			}
		}
	}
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
