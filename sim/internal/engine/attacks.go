package engine

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/tables"
)

// A flurry is a lane whose attacks the kernel could not make: there are several, or more comes of them than a blow.
type flurry struct {
	ticket
	attack, left uint32 // the next attack's number, and how many are still to be made
}

// A setback is an attack that has wounded its attacker, or is about to.
type setback struct {
	flurry  int
	riposte rules.Aim
}

// attackSlowly takes the busy lanes that the kernel left. It ends those whose attacker has gone out, and adds the others
// to the hits or the flurries.
func (d *driver) attackSlowly(side int, slow []uint32, hits uint32) uint32 {
	w, o, attackers, victims := d.wave, d.offences[side], &d.words[side], &d.words[1-side]
	flurries := d.flurries
	for _, i := range slow {
		t := w.busy[at(i)]
		if attackers[t.lane()].Out() == 1 {
			d.end(t.lane())
			continue
		}
		attack, count := o.FirstAttack(tables.Turn(w.answers[at(i)]).Action())
		if count == 1 {
			if x := o.Exchange(attack, victims[t.lane()], w.draw(t)); x.Plain {
				hits = w.addHit(hits, t, x.Aim)
				continue
			}
		}
		flurries = append(flurries, flurry{t, attack, count})
	}
	d.flurries = flurries
	return hits
}

// attack deals the blows of a side's turn: those that the kernel has listed, and the flurries' one attack after
// another. It follows the reference's turn.
func (d *driver) attack(side int, hits uint32) {
	for key := d.key; ; key = key.At(2) {
		d.key = key
		dealt := d.exchangeAll(side, hits)
		d.key = key.At(1)
		d.deal(side, dealt)
		if len(d.setbacks) > 0 {
			d.key = key.Aside().At(1)
			d.riposte(side)
		}
		d.flurries = d.unspent(d.flurries)
		if len(d.flurries) == 0 {
			return
		}
		hits = 0
	}
}

// exchangeAll makes each flurry's next attack, and adds to the hits and the setbacks.
func (d *driver) exchangeAll(side int, hits uint32) uint32 {
	d.setbacks = d.setbacks[:0]
	o, victims := d.offences[side], &d.words[1-side]
	hits, slow := d.exchangePlainly(o, victims, d.flurries, hits)
	for _, i := range d.slow[:slow] {
		f := &d.flurries[i]
		x := o.Exchange(f.attack, victims[f.lane()], d.draw(f.ticket))
		f.attack = x.Next
		if x.OnAttacker != 0 || x.Riposte != rules.Miss {
			d.setbacks = append(d.setbacks, setback{int(i), x.Riposte})
		}
		if d.suffer(1-side, f.ticket, x.OnVictim, 0) && d.suffer(side, f.ticket, x.OnAttacker, 1) {
			hits = d.addHit(hits, f.ticket, x.Aim)
		}
	}
	return hits
}

// exchangePlainly makes the attacks that are known to come to a miss or a blow and no more, and lists the others as slow.
// It has three passes, since one would wait on its long chain of loads.
func (w *wave) exchangePlainly(o *tables.Offence, victims *list[tables.Word], flurries []flurry, hits uint32) (nowHits, slow uint32) {
	_, _ = w.key, victims[0]
	known := w.seconds[:len(flurries)]
	for i := range flurries {
		known[i] = uint32(w.luck(flurries[i].ticket).TopBits(tables.QuickBits))
	}
	for i := range flurries {
		f := &flurries[i]
		f.left--
		known[i] = o.KnownExchange(f.attack, victims[f.lane()], known[i])
	}
	for i, number := range known {
		if x := o.Exchanged(number); x.Plain {
			flurries[i].attack, hits = x.Next, w.addHit(hits, flurries[i].ticket, x.Aim)
		} else {
			w.slow[at(slow)] = uint32(i)
			slow++
		}
	}
	return hits, slow
}

// suffer gives a side a harm that has no location, unless it is 0, and reports whether they fight on.
func (d *driver) suffer(side int, t ticket, harm uint32, half int) bool {
	if harm == 0 {
		return true
	}
	word := d.learners[side].Wound(d.who(side, t, d.words[side][t.lane()]), harm, d.luck(t).Aside().Draw(0), half)
	d.noteInjuries(side, t)
	d.words[side][t.lane()] = word
	d.limbs[side].note(d.columns[side], t, 0, word.Limbs())
	if word.Out() == 1 {
		d.end(t.lane())
	}
	return word.Out() == 0
}

// addHit lists a lane's attack among the hits, unless it missed.
func (w *wave) addHit(hits uint32, t ticket, aim uint32) uint32 {
	if aim >= tables.ManyAims {
		w.aims[t.lane()], aim = uint8(aim-tables.ManyAims), tables.ManyAims
	}
	w.hits[at(hits)] = t | ticket(aim)
	return hits + tables.Swing(aim).Lands()
}

// riposte deals the victims' ripostes, and lets the attackers who were wounded take stock.
func (d *driver) riposte(side int) {
	var hits uint32
	for _, s := range d.setbacks {
		if f := d.flurries[s.flurry]; !d.over(f.lane()) {
			hits = d.addHit(hits, f.ticket, d.offences[1-side].Aim(s.riposte))
		}
	}
	d.deal(1-side, hits)
	for _, s := range d.setbacks {
		f := &d.flurries[s.flurry]
		if f.left == 0 || d.over(f.lane()) {
			continue
		}
		resumed, ok := d.offences[side].Resume(f.attack, d.who(side, f.ticket, d.words[side][f.lane()]))
		if !ok {
			d.leave(f.lane())
		}
		if resumed == 0 {
			f.left = 0
		}
		f.attack = resumed
	}
}

// unspent keeps the flurries that have an attack to come.
func (w *wave) unspent(flurries []flurry) []flurry {
	var kept uint
	for i := range flurries {
		t, attack, left := flurries[i].ticket, flurries[i].attack, flurries[i].left
		if left == 0 { // true of nearly all or nearly none, and so guessed well
			continue
		}
		flurries[kept] = flurry{t, attack, left}
		kept += uint(1 - (w.words[0][t.lane()] | w.words[1][t.lane()]).Out())
	}
	return flurries[:kept]
}

// finishOff deals the finishing blows of the duels that are done. They go back into lanes for it, in the same order.
func (d *driver) finishOff() {
	n, blows := d.doneDuels, d.match.Frame.FinishingBlows
	if blows == 0 {
		return
	}
	d.lanes, d.keyMask = n, duelMask
	d.tickets, d.words[0], d.words[1] = d.done, d.ends[0].words, d.ends[1].words
	for i := range blows {
		d.key = d.first.At(luck.Finishing + luck.Slot(i))
		for side := range d.offences {
			d.endedLanes = 0
			d.deal(side, d.listFinishingBlows(side))
		}
	}
	d.ends[0].words, d.ends[1].words = d.words[0], d.words[1]
}

func (d *driver) listFinishingBlows(side int) (hits uint32) {
	loser, victims := &d.match.Sides[1-side], &d.words[1-side]
	for lane, victim := range victims[:d.lanes] {
		if victim.Out() == 0 || victim.Left() || d.words[side][lane].Left() {
			continue
		}
		if cause := d.learners[1-side].Cause(victim); cause == loser.Yield || loser.Endings[cause].State == rules.Dead {
			continue
		}
		aim, ok := d.offences[side].FinishingAim(victim)
		if !ok {
			victims[lane] = tables.Leaves
			continue
		}
		hits = d.addHit(hits, d.tickets[lane].inLane(uint32(lane)), aim)
	}
	return hits
}
