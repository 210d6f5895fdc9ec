package engine

import "example.com/duelsim/sim/internal/tables"

// liveTurns plays the turn of a live side in every lane, up to their attacks, and adds to the hits or the flurries.
// ticks is by whether a goes first.
func (d *driver) liveTurns(side int, ticks [2]bool) (hits uint32) {
	w, calls := d.wave, d.calls[:d.lanes]
	for i, t := range w.tickets[:len(calls)] {
		pair := w.draw(t)
		w.busy[i], w.seconds[i] = t, uint32(pair>>32)
		calls[i] = tables.Call{Duel: t.duel(), Pair: pair, Tick: ticks[t.leads()]}
	}
	d.learners[side].Live.Turns(calls, w.answers[:], func(i int) { d.noteInjuries(side, w.busy[i]) })
	return d.swingBusy(side, d.lanes, 0)
}

// liveWounds gives the live victims of a side's blows their new words.
func (d *driver) liveWounds(side int, hits uint32) {
	w, calls, victim, blows := d.wave, d.calls[:hits], 1-side, d.offences[side].Blows
	for i, t := range w.hits[:len(calls)] {
		calls[i] = tables.Call{Duel: t.duel(), Pair: w.draw(t), Blow: uint16(w.blows[i])}
	}
	d.learners[victim].Live.Blows(calls, blows, w.answers[:], func(i int) { d.noteInjuries(victim, w.hits[i]) })
	for i, t := range w.hits[:len(calls)] {
		d.give(victim, t, tables.Word(w.answers[i]), blows[w.blows[i]].Column)
	}
}
