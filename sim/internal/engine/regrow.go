package engine

import "example.com/duelsim/sim/internal/tables"

// regrow gives a side that regrows the points of this turn, in every lane.
func (d *driver) regrow(side int) {
	l, words := d.learners[side], &d.words[side]
	takers := d.listTakers(l.Regrowing, words, l.States().Takers, d.lanes)
	for _, lane := range d.slow[:d.countDown(l.Regrowing, d.columns[side], takers)] {
		who := d.who(side, d.tickets[lane], words[lane])
		words[lane] = l.Regrow(&who)
	}
}

// listTakers lists as busy the lanes in which a part gets points, with its rank in place of an aim. Inlined, this
// loop and the next two would run out of registers.
//
//go:noinline
func (w *wave) listTakers(g *tables.Regrowing, words *list[tables.Word], byState []tables.Rank, lanes uint32) uint32 {
	_, _, _ = w.key, g.Start, words[0]
	var takers uint
	for lane := last(lanes); lane >= 0; lane-- {
		t := w.tickets[lane]
		rank := byState[words[lane].State()].Or(g.Damaged[t.duel()])
		w.busy[takers] = t | ticket(rank)
		takers += 1 - uint(rank/tables.NoRank)
	}
	return uint32(takers)
}

// countDown takes the points off the takers' cells. It lists as slow the lanes in which that would make one whole, or
// in which it cannot be counted down.
//
//go:noinline
func (w *wave) countDown(g *tables.Regrowing, columns []tables.Column, takers uint32) (slow uint32) {
	_, points := w.key, g.Points
	for i := last(takers); i >= 0; i-- {
		t := w.busy[i]
		cell := &columns[g.Homes[t.aim()]][t.duel()]
		if part := cell.Part(); part > points && part < tables.PlainParts {
			*cell -= tables.Cell(points)
			continue
		}
		w.slow[at(slow)] = t.lane()
		slow++
	}
	return slow
}

// spareShutParts takes back what a side's blows did to parts that are shut.
func (d *driver) spareShutParts(side int, hits uint32) {
	o := d.offences[side]
	g, columns := o.Victim.Regrowing, d.columns[1-side]
	for _, i := range d.slow[:d.noteDamage(g, &d.words[1-side], o.Victim.States().Shuts, o.Blows, hits)] {
		if blow := d.blows[i]; blow != 0 { // that one must take its duel out of the wave
			columns[o.Blows[blow].Home][d.hits[i].duel()] ^= d.harms[i].Change()
			d.harms[i] = g.NoHarm
		}
	}
}

// noteDamage notes the parts that the blows hit as damaged, and lists as slow the blows on those that are shut.
//
//go:noinline
func (w *wave) noteDamage(g *tables.Regrowing, victims *list[tables.Word], shuts []uint64, blows []tables.Blow, hits uint32) uint32 {
	_, _, _ = w.key, g.Start, victims[0]
	var slow uint
	for i := last(hits); i >= 0; i-- {
		t, rank := w.hits[i], g.Ranks[blows[w.blows[i]].Home]
		g.Damaged[t.duel()] = tables.Rank(min(uint32(g.Damaged[t.duel()]), uint32(rank)))
		w.slow[slow] = uint32(i)
		slow += uint(shuts[victims[t.lane()].State()] >> (rank % tables.NoRank) & 1)
	}
	return uint32(slow)
}
