package engine

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// WaveSize is how many duels advance together. Those in which a goes first are fought, then the others.
const WaveSize = 2048

// A list holds something for each lane, blow or duel of a wave. Kernels may use a vector's length past its end.
type list[T any] [listLength]T

const listLength = WaveSize + 16

// at wraps an index, which costs less than checking it.
func at(i uint32) uint32 { return i % WaveSize }

// cells holds a line of cells for each duel of a wave. There is room to take the longest line from any 18-bit index.
type cells [cellsSize + mostCells]uint16

const cellsSize = WaveSize * mostCells

func (c *cells) line(duel, length uint32) *[mostCells]uint16 {
	return (*[mostCells]uint16)(c[duel*length%cellsSize:])
}

// A wave is the working state of the duels in flight. A lane holds a duel that is still going; lanes are kept dense.
type wave struct {
	// By lane.
	tickets list[ticket]
	words   [2]list[word]
	attacks list[uint32] // the number for this turn's attack

	// By blow of this turn.
	hits  list[ticket]
	harms list[harm]

	// By lane in a turn, and by blow in a wound.
	numbers list[uint32]
	answers list[word]

	// Lanes, blows or duels.
	pending list[uint32] // whose answer is a link, or missing
	linked  list[uint32]
	slow    list[uint32] // for ordinary Go
	ended   list[uint32]

	// By duel.
	firsts [2]list[uint32] // the duels in which each side goes first
	ends   [2]list[word]
	rounds list[uint32] // the last round × 2 + the side that went first

	// struck counts, by side, location cell and the Harms newly done there, blows + the sum of that location's
	// earlier hits << struckShift, from which come the hits and their squares.
	struck [2][mostCells * 4]uint64
	cells  [2]cells
}

// A wave's blows on one fighter fit in 26 bits, and the sum of their earlier hits in the other 38.
const struckShift = 26

// A kernel is the loops of a wave. They call nothing, and list what they cannot answer.
type kernel interface {
	// split lists the duels in firsts by who wins the toss, and returns how many of them a does.
	split(w *wave, first luck.Duel, duels uint32) uint32

	// turns draws each lane's numbers and looks up its turn.
	turns(w *wave, attackers *list[word], table []word, key luck.Duel, lanes uint32) (pending uint32)

	// follow takes the pending answers, among n, one link further, and lists in linked those that are still pending.
	follow(w *wave, l links, pending, n uint32) (linked uint32)

	// attacks gives the attackers the answers of their turns, looks up their attacks and lists the hits.
	attacks(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (hits, slow uint32)

	// blows draws each hit's numbers and looks up its strike, its harm and its wound.
	blows(w *wave, victims *list[word], c *cells, o *offence, key luck.Duel, hits uint32) (pending uint32)

	// apply gives the victims their wounds, counts the blows, and adds to the lanes that ended.
	apply(w *wave, side int, lineLength, hits, ended uint32) uint32

	// fates turns the ends of the duels into records.
	fates(w *wave, b [2]*body, records []Record) (slow uint32)
}

// A driver takes a wave through a bout, by turns calling the kernel and answering what that could not.
type driver struct {
	*wave
	kernel kernel
	*bout
	luck luck.Duel // of the first duel
}

// fight fills in the records of a wave. It gives up, and returns false, if the tables are outgrown.
func (d driver) fight(records []Record) bool {
	duels := uint32(len(records))
	for side, body := range d.bodies {
		d.startCells(side, body, len(records))
	}
	aFirst := d.split(&d.match.Frame, duels)
	if !d.fightHalf(0, aFirst) || !d.fightHalf(1, duels-aFirst) {
		return false
	}
	for _, duel := range d.slow[:d.kernel.fates(d.wave, d.bodies, records)] {
		pair := d.luck.Plus(uint64(duel)).Draw(luck.Aftermath)
		fateA, fateB := d.bodies[0].fate(d.ends[0][duel], pair, 0), d.bodies[1].fate(d.ends[1][duel], pair, 1)
		records[duel] = d.record(duel, layoutOf(d.bodies), fateA, fateB)
	}
	return true
}

func (w *wave) startCells(side int, b *body, duels int) {
	cells := w.cells[side][:duels*len(b.line)]
	if b.clean {
		clear(cells)
	} else {
		repeat(cells, copy(cells, b.line))
	}
	clear(w.struck[side][:4*len(b.line)])
}

func (d *driver) split(frame *rules.Frame, duels uint32) (aFirst uint32) {
	if frame.First == "random" {
		return d.kernel.split(d.wave, d.luck, duels)
	}
	first := firstMover(frame, 0)
	for duel := range duels {
		d.firsts[first][duel] = duel
	}
	return duels * uint32(1-first)
}

func (d *driver) fightHalf(first int, lanes uint32) bool {
	for lane, duel := range d.firsts[first][:lanes] {
		d.tickets[at(uint32(lane))] = newTicket(uint32(lane), duel)
	}
	for side, body := range d.bodies {
		fill(d.words[side][:lanes], body.start)
	}
	last := d.match.Frame.MaxRounds
	for round := int32(1); round <= last && lanes > 0; round++ {
		for _, side := range [2]int{first, 1 - first} {
			o, key := d.offences[side], d.luck.At(luck.Turn(round, side))
			ended := d.turn(o, key, ticks(o.attacker.side.Tick, round), lanes)
			if hits := d.attack(o, key, lanes); hits > 0 && !d.outgrown() {
				ended = d.wound(o, key.At(1), hits, ended)
			}
			if d.outgrown() {
				return false
			}
			lanes = d.retire(lanes, ended, uint32(round)<<1|uint32(first))
		}
	}
	for lane := range lanes {
		d.ended[lane] = lane
	}
	d.retire(lanes, lanes, uint32(last)<<1|uint32(first))
	return true
}

// turn answers one side's turn in every lane, and returns how many lanes it has listed as ended.
func (d *driver) turn(o *offence, key luck.Duel, ticks bool, lanes uint32) (ended uint32) {
	tick, attackers := 0, &d.words[o.side]
	if ticks {
		tick = 1
	}
	pending := d.kernel.turns(d.wave, attackers, o.attacker.turns[tick], key, lanes)
	for _, lane := range d.follow(o.attacker.links, pending, lanes) {
		d.answers[lane] = o.attacker.turn(attackers[lane], tick, pairOf(key, d.tickets[lane]))
	}
	w := d.wave
	for _, lane := range w.pending[:pending] {
		w.ended[at(ended)] = lane
		ended += w.answers[at(lane)].out()
	}
	return ended
}

func pairOf(key luck.Duel, t ticket) luck.Pair { return key.Plus(uint64(t.duel())).Draw(0) }

// follow follows the links of the pending answers, and returns those that the tables leave to Go.
func (d *driver) follow(l links, pending, n uint32) []uint32 {
	w, slow := d.wave, d.slow[:0]
	for _, i := range w.linked[:d.kernel.follow(w, l, pending, n)] {
		answer := l.follow(w.answers[at(i)], w.numbers[at(i)])
		if w.answers[at(i)] = answer; !answer.answered() {
			slow = append(slow, i)
		}
	}
	return slow
}

func (d *driver) attack(o *offence, key luck.Duel, lanes uint32) uint32 {
	attackers, victims := &d.words[o.side], &d.words[1-o.side]
	hits, slow := d.kernel.attacks(d.wave, attackers, victims, o, lanes)
	for _, lane := range d.slow[:slow] {
		s := o.attack(attackers[lane], victims[lane], pairOf(key, d.tickets[lane]))
		d.hits[hits] = d.tickets[lane].with(s)
		hits += s.landing()
	}
	return hits
}

func (d *driver) wound(o *offence, key luck.Duel, hits, ended uint32) uint32 {
	side, victim := 1-o.side, o.victim
	victims, cells, lineLength := &d.words[side], &d.cells[side], uint32(len(victim.line))
	for _, i := range d.follow(victim.links, d.kernel.blows(d.wave, victims, cells, o, key, hits), hits) {
		hit := d.hits[i]
		pair := pairOf(key, hit)
		if d.harms[i] == 0 {
			s := o.strike(hit, pair)
			d.harms[i] = victim.harm(cells.line(hit.duel(), lineLength)[s.cell()], s)
		}
		d.answers[i] = victim.wound(victims[hit.lane()], d.harms[i], pair)
	}
	return d.kernel.apply(d.wave, side, lineLength, hits, ended)
}

// retire notes how the ended lanes stand, moves the last of the others into their places, and returns how many are left.
func (w *wave) retire(lanes, ended, round uint32) uint32 {
	left, movers := lanes-ended, uint32(0)
	for lane := left; lane < lanes; lane++ {
		w.linked[at(movers)] = lane
		movers += 1 - (w.words[0][at(lane)] | w.words[1][at(lane)]).out()
	}
	movers = 0
	for _, lane := range w.ended[:ended] {
		lane = at(lane)
		duel := at(w.tickets[lane].duel())
		w.ends[0][duel], w.ends[1][duel], w.rounds[duel] = w.words[0][lane], w.words[1][lane], round
		// A lane past the new end needs no filling, but it does no harm there, and saves a branch.
		from := at(w.linked[at(movers)])
		w.tickets[lane], w.words[0][lane], w.words[1][lane] = newTicket(lane, w.tickets[from].duel()), w.words[0][from], w.words[1][from]
		movers += beyond(left, lane)
	}
	return left
}

// A layout is how each side's line of cells is laid out.
type layout struct{ length, beforeLocations [2]uint32 }

func layoutOf(bodies [2]*body) (l layout) {
	for side, b := range bodies {
		l.length[side], l.beforeLocations[side] = uint32(len(b.line)), uint32(b.firstLocationCell()-1)
	}
	return l
}

// record returns the record of a duel that ended with those fates.
func (w *wave) record(duel uint32, l layout, fateA, fateB word) Record {
	duel = at(duel)
	lineA, lineB := w.cells[0].line(duel, l.length[0]), w.cells[1].line(duel, l.length[1])
	takenA, takenB := lineA[takenCell], lineB[takenCell]
	lastA := max(int32(lineA[lastCell])-int32(l.beforeLocations[0]), 0) * int32(w.ends[0][duel].out())
	lastB := max(int32(lineB[lastCell])-int32(l.beforeLocations[1]), 0) * int32(w.ends[1][duel].out())
	return Record{
		Outcome: Outcome(fateA)&fateOfA | Outcome(fateB)&fateOfB | Outcome(w.rounds[duel]&1)<<firstShift |
			Outcome(takenA&3|takenB&3<<harmsBits)<<harmsShift,
		Round: uint16(w.rounds[duel] >> 1),
		Blows: uint32(takenA>>2 + takenB>>2),
		Marks: [2]uint8{uint8(fateA >> marksShift), uint8(fateB >> marksShift)},
		Last:  uint8(lastA + lastB),
	}
}

// countHits adds the last wave's blows to the counts by location.
func (w *wave) countHits(bodies [2]*body, c *Counts) {
	for side, b := range bodies {
		for i := range c.Sides[side].Locations {
			l := &c.Sides[side].Locations[i]
			for harms, packed := range w.struck[side][4*(b.firstLocationCell()+i):][:4] {
				// Going from k hits to k+1 adds 2k+1 to the square.
				blows, earlier := packed&(1<<struckShift-1), packed>>struckShift
				l.Hits.Add(blows, 2*earlier+blows)
				l.Crippled += blows * uint64(Harms(harms)&Crippled)
				l.Severed += blows * uint64(Harms(harms)&Severed>>1)
			}
		}
	}
}

func fill[T any](entries []T, value T) {
	if len(entries) > 0 {
		entries[0] = value
		repeat(entries, 1)
	}
}

// repeat fills entries with its first few, by copies that double in length.
func repeat[T any](entries []T, first int) {
	for filled := first; filled < len(entries); filled *= 2 {
		copy(entries[filled:], entries[:filled])
	}
}
