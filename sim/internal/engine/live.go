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

// liveWounds answers the wounds of a side's blows, whose victims are live.
func (d *driver) liveWounds(side int, hits uint32) {
	w, calls := d.wave, d.calls[:hits]
	for i, t := range w.hits[:len(calls)] {
		calls[i] = tables.Call{Duel: t.duel(), Pair: w.draw(t), Blow: uint16(w.blows[i])}
	}
	d.learners[1-side].Live.Blows(calls, d.offences[side].Blows, w.answers[:], func(i int) { d.noteInjuries(1-side, w.hits[i]) })
	copy(w.eventful[:], everyDuel[:hits])
	w.eventfulBlows = uint(hits)
}
