package engine

import "example.com/duelsim/sim/internal/tables"

// deal deals the blows that a side has in hits: strike, harm and wound.
func (d *driver) deal(side int, hits uint32) {
	if hits == 0 {
		return
	}
	victim := 1 - side
	o, victims := d.offences[side], &d.words[victim]
	d.steps += uint64(hits)
	d.mostHits[victim]++
	if d.mostHits[victim] > tables.MostHits {
		for _, t := range d.hits[:hits] {
			d.leave(t.lane())
		}
		return
	}
	for _, i := range d.slow[:d.kernel.lookUpStrikes(d.wave, o.Strikes, hits)] {
		t := d.hits[i]
		aim := t.aim()
		if aim == tables.ManyAims {
			aim += uint32(d.aims[t.lane()])
		}
		d.blows[i] = o.Strike(aim, tables.Strike(d.blows[i]), d.draw(t))
	}
	if o.SharesParts {
		d.kernel.hurtSharedParts(d.wave, d.columns[victim], o.Blows, hits)
	} else {
		d.kernel.hurtParts(d.wave, d.columns[victim], o.Blows, hits)
	}
	if o.Victim.Regrowing != nil {
		d.spareShutParts(side, hits)
	}
	wounds := o.Victim.Wounds()
	pending := d.kernel.lookUpWounds(d.wave, victims, wounds.Entries, wounds.Stride, hits)
	d.woundSlowly(side, d.followLinks(o.Victim, pending))
	ended, maiming := d.kernel.giveWounds(d.wave, victims, hits, d.endedLanes)
	d.endedLanes = ended
	d.noteLimbs(&d.limbs[victim], d.columns[victim], o.Blows, maiming)
}

// noteLimbs notes the blows that took a limb, which are listed as slow.
func (w *wave) noteLimbs(counts *limbCounts, columns []tables.Column, blows []tables.Blow, maiming uint32) {
	_, _ = w.key, counts[0]
	for k := last(maiming); k >= 0; k-- {
		i := w.slow[k] % WaveSize
		counts.note(columns, w.hits[i], blows[w.blows[i]].Column, tables.Word(w.answers[i]).Limbs())
	}
}

// woundSlowly answers the wounds of a side's blows that the tables could not.
func (d *driver) woundSlowly(side int, slow []uint32) {
	victim := 1 - side
	o, victims := d.offences[side], &d.words[victim]
	for _, i := range slow {
		o.Victim.Prefetch(victims[d.hits[i].lane()])
	}
	for _, i := range slow {
		t, harm := d.hits[i], d.harms[i]
		who := d.who(victim, t, victims[t.lane()])
		if harm == 0 {
			blow := &o.Blows[d.blows[i]]
			harm = o.Victim.Harm(blow, who.Cell(blow.Home).Part())
			*who.Cell(blow.Home) ^= harm.Change()
		}
		d.answers[i] = tables.Entry(o.Victim.Wound(who, harm.Number(), d.draw(t), 1))
		d.noteInjuries(victim, t)
	}
}
