package engine

import (
	"slices"

	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/tables"
)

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
	if o.Victim.Live != nil {
		d.liveWounds(side, hits)
	} else {
		wounds := o.Victim.Wounds()
		pending := d.kernel.lookUpWounds(d.wave, victims, wounds.Entries, wounds.Stride, hits)
		d.woundSlowly(side, d.followLinks(o.Victim, pending))
	}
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

// freshBodies gives both sides an unhurt body in each duel.
func (d *driver) freshBodies(duels uint32) {
	d.left = d.left[:0]
	for side, l := range d.learners {
		if l.Live != nil {
			l.Live.Begin(duels)
		}
		width := len(l.StartCells)
		clear(d.limbs[side][:width])
		d.columns[side] = slices.Grow(d.columns[side][:0], width)[:width]
		for column, start := range l.StartCells {
			if cells := d.columns[side][column][:duels]; start == 0 {
				clear(cells)
			} else {
				tables.Fill(cells, start)
			}
		}
	}
}

func (d *driver) who(side int, t ticket, w tables.Word) tables.Who {
	return tables.Who{Duel: t.duel(), Word: w, Columns: d.columns[side]}
}

// limbCounts holds numbers of duels, by column and by what was newly done to the limb there.
type limbCounts [tables.MostColumns][4]uint32

// note notes what was done to the limb in a column, which may be nothing. Column 0 is for a harm with no location.
func (c *limbCounts) note(columns []tables.Column, t ticket, column uint8, limbs duel.Suffered) {
	bits, cell := tables.Cell(limbs)<<tables.CellLimbsShift, &columns[column][t.duel()]
	c[column][(bits&^*cell).Limbs()]++
	*cell |= bits
	columns[0][t.duel()] |= bits
}

// noteInjuries takes in what a side's last step did through their open wounds.
func (d *driver) noteInjuries(side int, t ticket) {
	for location, injury := range d.learners[side].Steps.Injuries() {
		if injury != 0 {
			d.limbs[side].note(d.columns[side], t, uint8(location+1), duel.LimbsOf(injury))
		}
	}
}

// countHits adds the wave's blows to the counts by location, less those of the duels that have left. c may be nil.
func (d *driver) countHits(c *duel.Counts) {
	for side := range d.learners {
		blows := d.offences[1-side].Blows
		if c != nil {
			d.countSide(side, blows, c.Sides[side].Locations)
		}
		for i := range blows {
			blows[i].Dealt = 0
		}
	}
}

func (d *driver) countSide(side int, blows []tables.Blow, locations []duel.LocationCounts) {
	// By column. Going from k hits to k+1 adds 2k+1 to the square.
	var hits, squares [tables.MostColumns]uint64
	for i := range blows {
		b := &blows[i]
		hits[b.Column] += b.Dealt.Blows()
		squares[b.Column] += 2*b.Dealt.Earlier() + b.Dealt.Blows()
	}
	for i := range locations {
		column, l := i+1, &locations[i]
		limbs := &d.limbs[side][column]
		both := limbs[duel.Crippled|duel.Severed]
		l.Crippled += uint64(limbs[duel.Crippled] + both)
		l.Severed += uint64(limbs[duel.Severed] + both)
		for _, done := range d.left {
			cell := d.columns[side][column][d.done[done].duel()]
			hits[column] -= uint64(cell.Hits())
			squares[column] -= uint64(cell.Hits()) * uint64(cell.Hits())
			l.Crippled -= uint64(cell.Limbs() & duel.Crippled)
			l.Severed -= uint64(cell.Limbs() & duel.Severed >> 1)
		}
		l.Hits.Add(hits[column], squares[column])
	}
}
