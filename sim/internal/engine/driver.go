package engine

import (
	"errors"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/tables"
)

// A driver takes a wave through a bout, by turns calling the kernel and answering what that could not.
type driver struct {
	*wave
	*bout
	*scratch
	kernel kernel
	first  luck.Duel // of the wave's first duel

	duels, lanes, endedLanes, doneDuels uint32
	mostHits                            [2]uint32 // that a location of each side can have taken so far
	steps                               uint64    // turns and blows
}

// scratch is the part of a wave whose size depends on the match.
type scratch struct {
	columns  [2][]tables.Column
	used     [2][tables.MostColumns]uint32 // by column: the cells past so many are 0
	limbs    [2]limbCounts
	flurries []flurry
	setbacks []setback
	left     []uint32 // the duels that have left the wave, as indexes of those that are done
}

func (e *Engine) driver(b *bout, first luck.Duel) driver {
	return driver{wave: e.wave, bout: b, scratch: &e.scratch, kernel: e.kernel, first: first}
}

// fight fills in the wave's records, and counts its blows by location. It returns, in the duels' order, those that
// have left the wave, which it has not counted.
func (d *driver) fight(duels uint32, c *duel.Counts) []uint32 {
	d.freshBodies(duels, false)
	leading := d.toss(duels)
	d.fightOut(leading, duels-leading, nil)
	d.record()
	d.countHits(c)
	return d.left
}

func (d *driver) toss(duels uint32) (leading uint32) {
	if d.match.Frame.First == "random" {
		d.key, d.keyMask = d.first.At(luck.Opening), duelMask
		return d.kernel.toss(d.wave, duels)
	}
	for i := range duels {
		d.tickets[i], d.waiting[i] = ticket(i)<<duelShift|leads, ticket(i)<<duelShift
	}
	return duels * uint32(1-duel.FirstMover(&d.match.Frame, 0))
}

// fightOut fights the duels that are listed in tickets and waiting, until all are done. a starts as veterans says,
// by duel, unless that is nil.
//
// The sides take turns throughout. The duels in which b goes first sit out a's first turn, so in each later one of
// a's they are a round behind the others.
func (d *driver) fightOut(leading, waiting uint32, veterans *list[tables.Word]) {
	last := d.match.Frame.MaxRounds
	d.join(leading, veterans)
	for round := int32(0); round <= last; round++ {
		d.turn(0, round)
		if round == 0 {
			copy(d.tickets[d.lanes:], d.waiting[:waiting])
			d.join(waiting, veterans)
		}
		if d.lanes == 0 || round == last {
			break
		}
		d.turn(1, round+1)
		if round+1 == last {
			d.stalemate(1)
		}
	}
	d.stalemate(0)
	d.finishOff()
}

// join fills that many more lanes, whose tickets are in place.
func (d *driver) join(n uint32, veterans *list[tables.Word]) {
	from := d.lanes
	d.lanes += n
	joining := d.tickets[from:d.lanes]
	for i := range joining {
		joining[i] |= ticket(from+uint32(i)) << laneShift
	}
	tables.Fill(d.words[0][from:d.lanes], d.learners[0].Start)
	tables.Fill(d.words[1][from:d.lanes], d.learners[1].Start)
	if veterans == nil && !d.learners[0].Start.Left() && !d.learners[1].Start.Left() {
		return
	}
	for lane := from; lane < d.lanes; lane++ {
		if veterans != nil {
			d.words[0][lane] = veterans[d.tickets[lane].duel()]
		}
		if d.over(lane) {
			d.end(lane)
		}
	}
	d.retire(0, 0)
}

// turn plays a side's turn in every lane. For a, it is the next round's in the lanes where a goes first.
func (d *driver) turn(side int, round int32) {
	if d.lanes == 0 {
		return
	}
	ahead := uint32(1 - side)
	d.key, d.keyMask = d.first.At(luck.Turn(round, side)), duelMask|ticket(ahead*leads)
	d.steps += uint64(d.lanes)
	d.flurries = d.flurries[:0]
	o := d.offences[side]
	every := d.match.Sides[side].Tick
	ticks := [2]bool{duel.Ticks(every, round), duel.Ticks(every, round+int32(ahead))}

	if d.learners[side].Regrowing != nil {
		d.regrow(side)
	}
	var hits uint32
	if ticks == [2]bool{} {
		var busy uint32
		hits, busy = d.kernel.swingCalm(d.wave, &d.words[side], &d.words[1-side], &o.Swings, d.lanes)
		hits = d.busyTurns(side, 0, busy, hits)
	} else {
		for leads, tick := range ticks {
			hits = d.busyTurns(side, bit(tick), d.listAsBusy(uint32(leads)), hits)
		}
	}
	d.attack(side, hits)
	d.retire(uint32(round), ahead)
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// listAsBusy lists the lanes in which a goes first, for 1, or the others.
func (d *driver) listAsBusy(leads uint32) (busy uint32) {
	w := d.wave
	for _, t := range w.tickets[:d.lanes] {
		w.busy[at(busy)] = t
		busy += 1 ^ t.leads() ^ leads
	}
	return busy
}

// busyTurns plays the turns of the busy lanes up to their attacks, and adds to the hits or the flurries.
func (d *driver) busyTurns(side, tick int, busy, hits uint32) uint32 {
	if busy == 0 {
		return hits
	}
	l, attackers := d.learners[side], &d.words[side]
	pending := d.kernel.lookUpTurns(d.wave, attackers, l.States().Turns[tick], busy)
	for _, i := range d.followLinks(l, pending) {
		t := d.busy[i]
		d.answers[i] = tables.Entry(l.Turn(d.who(side, t, attackers[t.lane()]), tick, d.draw(t)))
		d.noteInjuries(side, t)
	}
	hits, slow := d.kernel.swingBusy(d.wave, attackers, &d.words[1-side], l.States().Words, &d.offences[side].Swings, busy, hits)
	return d.attackSlowly(side, d.slow[:slow], hits)
}

// followLinks follows the pending answers to their ends, and returns those that the tables leave to Go.
func (d *driver) followLinks(l *tables.Learner, pending uint32) []uint32 {
	var slow uint32
	for rows := l.Rows(); pending > 0; {
		pending, slow = d.kernel.followLinks(d.wave, rows, pending, slow)
	}
	return d.slow[:slow]
}

// over reports whether a lane has a fighter who is out.
func (w *wave) over(lane uint32) bool {
	return (w.words[0][at(lane)] | w.words[1][at(lane)]).Out() == 1
}

// end lists a lane in which a fighter has just gone out.
func (d *driver) end(lane uint32) {
	d.ended[at(d.endedLanes)] = lane
	d.endedLanes++
}

// leave takes a lane's duel out of the wave.
func (d *driver) leave(lane uint32) {
	if !d.over(lane) {
		d.end(lane)
	}
	d.words[0][lane] = tables.Leaves
}

var errLong = errors.New("its duels have more blows than tables can count")

// retire moves the lanes that have ended to the duels that are done, and the last lanes that go on into their places.
// They stopped in that round, or ahead of it by so much if a goes first.
func (d *driver) retire(round, ahead uint32) {
	if d.endedLanes == 0 {
		return
	}
	left := d.lanes - d.endedLanes
	d.listAsDone(d.endedLanes, d.doneDuels, round, ahead)
	d.fillLanes(d.endedLanes, left)
	d.lanes, d.doneDuels, d.endedLanes = left, d.doneDuels+d.endedLanes, 0
}

func (w *wave) listAsDone(ended, done, round, ahead uint32) {
	_ = w.key
	for i := range uint(min(ended, WaveSize)) {
		lane, to := w.ended[i]%WaveSize, uint(done)+i
		w.done[to], w.rounds[to] = w.tickets[lane], round+uint32(w.tickets[lane]>>leadsShift)&ahead
		w.ends[0].words[to], w.ends[1].words[to] = w.words[0][lane], w.words[1][lane]
	}
}

// fillLanes makes the lanes dense again, now that only so many are left.
func (w *wave) fillLanes(ended, left uint32) {
	var holes uint
	for _, lane := range w.ended[:ended] {
		w.ended[holes] = lane
		holes += uint(tables.Beyond(left, lane))
	}
	// Each lane past the end goes to the next hole, which stays one if that lane has ended too.
	w.ended[holes], holes = left, 0
	for from, end := uint(left), uint(min(left+ended, WaveSize)); from < end; from++ {
		to := w.ended[holes]
		a, b := w.words[0][from], w.words[1][from]
		w.words[0][to], w.words[1][to], w.tickets[to] = a, b, w.tickets[from].inLane(to)
		holes += uint(^(a | b) >> tables.OutShift & 1)
	}
}

// stalemate stops the duels in which a goes first, for 1, or the others.
func (d *driver) stalemate(leads uint32) {
	var left uint32
	for lane, t := range d.tickets[:d.lanes] {
		a, b := d.words[0][lane], d.words[1][lane]
		if t.leads() != leads {
			d.tickets[left], d.words[0][left], d.words[1][left] = t.inLane(left), a, b
			left++
			continue
		}
		i := d.doneDuels
		d.done[i], d.ends[0].words[i], d.ends[1].words[i], d.rounds[i] = t, a, b, uint32(d.match.Frame.MaxRounds)
		d.doneDuels++
	}
	d.lanes = left
}
