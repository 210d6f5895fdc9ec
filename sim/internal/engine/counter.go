package engine

import (
	"math/bits"
	"slices"

	"example.com/duelsim/sim/internal/duel"
)

// A counter tallies records in flat arrays, which are quick to add to, until it is drained into counts.
// Waves come to it in rising duel order.
type counter struct {
	outcomes [duel.Outcomes]uint32
	met      [duel.Outcomes]duel.Outcome // those that are above 0, in the order in which they got there
	rounds   [2 * mostRounds]uint32      // by round, then without and with a death
	ended    [2 * 256]uint32             // by loser, then Record.Last
	marks    [2][256]uint32
	seen     [duel.Endings]bool // the ending has its example
	metCount uint32
	longest  uint32
	number   uint64 // of the first duel that lasted that long
	drained  [][2]uint64
}

// add counts the records of a wave of n duels, numbered from first.
func (t *counter) add(w *wave, n uint32, first uint64, c *duel.Counts) {
	known := t.metCount
	longest, marked := t.addRecords(&w.records, n)
	if slices.ContainsFunc(t.met[known:t.metCount], func(o duel.Outcome) bool { return !t.seen[o>>duel.EndingShift] }) {
		t.addExamples(w, n, first, c)
	}
	if marked {
		t.addMarks(w.records.verdicts[:n])
	}
	if longest > t.longest {
		t.longest, t.number = longest, first+uint64(firstToLast(w, n, longest))
	}
	c.Duels += uint64(n)
	c.Blows.Add(sums(w.records.blows[:n]))
}

// Inlined, this loop and the next two would run out of registers.
//
//go:noinline
func (t *counter) addRecords(r *records, n uint32) (longest uint32, marked bool) {
	const killed, loser = uint32(duel.KilledBit), 1 << duel.EndingShift
	_, _ = t.outcomes[0], r.verdicts[0]
	var all uint32
	for i := last(n); i >= 0; i-- {
		v, c := uint32(r.verdicts[i]), r.closes[i]
		t.rounds[2*c.round()+v&killed]++
		t.ended[v&loser+uint32(c.last())]++
		longest, all = max(longest, c.round()), all|v
		o := v % duel.Outcomes
		count := t.outcomes[o]
		t.outcomes[o] = count + 1
		if count == 0 {
			t.met[t.metCount] = duel.Outcome(o)
			t.metCount++
		}
	}
	return longest, all >= duel.Outcomes
}

//go:noinline
func sums(blows []uint32) (sum, squares uint64) {
	for _, b := range blows {
		sum, squares = sum+uint64(b), squares+uint64(b)*uint64(b)
	}
	return sum, squares
}

//go:noinline
func (t *counter) addMarks(verdicts []verdict) {
	_ = t.outcomes[0]
	for _, v := range verdicts {
		t.marks[0][v.marks(0)]++
		t.marks[1][v.marks(1)]++
	}
}

// addExamples gives each ending that is new its lowest-numbered duel.
func (t *counter) addExamples(w *wave, n uint32, first uint64, c *duel.Counts) {
	var fromEnd [duel.Endings]uint32 // WaveSize less the duel, so that 0 is none
	for i, v := range w.records.verdicts[:n] {
		if ending := v.outcome() >> duel.EndingShift; !t.seen[ending] {
			fromEnd[ending] = max(fromEnd[ending], WaveSize-w.done[i].duel())
		}
	}
	for ending, back := range &fromEnd {
		if back != 0 {
			t.seen[ending] = true
			c.AddExample(duel.Outcome(ending)<<duel.EndingShift, first+uint64(WaveSize-back))
		}
	}
}

// firstToLast returns the wave's first duel that stopped in that round.
func firstToLast(w *wave, n, round uint32) uint32 {
	first := uint32(WaveSize)
	for i, c := range w.records.closes[:n] {
		if c.round() == round {
			first = min(first, w.done[i].duel())
		}
	}
	return first
}

// drain moves what has been counted into c, and leaves the counter empty.
func (t *counter) drain(c *duel.Counts) {
	if t.longest == 0 {
		return
	}
	if len(c.Outcomes) == 0 {
		c.Outcomes = make(map[duel.Outcome]uint64, t.metCount)
	}
	for _, o := range t.met[:t.metCount] {
		c.Outcomes[o] += uint64(t.outcomes[o])
		t.outcomes[o] = 0
	}
	t.drained = t.drained[:0]
	for round := range t.longest + 1 {
		t.drained = append(t.drained, [2]uint64{uint64(t.rounds[2*round]), uint64(t.rounds[2*round+1])})
	}
	c.AddRounds(t.drained, t.number)
	clear(t.rounds[:2*(t.longest+1)])
	for side := range c.Sides {
		for i := range c.Sides[side].Locations {
			c.Sides[side].Locations[i].Ended += uint64(t.ended[side*256+i+1])
		}
		for marks, n := range &t.marks[side] {
			for ; n != 0 && marks != 0; marks &= marks - 1 {
				c.Sides[side].Marks[bits.TrailingZeros(uint(marks))] += uint64(n)
			}
		}
	}
	t.ended, t.marks, t.seen = [2 * 256]uint32{}, [2][256]uint32{}, [duel.Endings]bool{}
	t.metCount, t.longest = 0, 0
}
