package engine

import (
	"cmp"
	"slices"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/tables"
)

// records holds the [duel.Record] of each duel that is done, as three words.
type records struct {
	verdicts list[verdict]
	blows    list[uint32]
	closes   list[closing]
}

// A verdict is how a duel came out.
//
//	bits 0-14   the outcome
//	bits 16-23  a's marks
//	bits 24-31  b's marks
type verdict uint32

func (v verdict) outcome() duel.Outcome { return duel.Outcome(v % duel.Outcomes) }
func (v verdict) marks(side int) uint8  { return uint8(v >> (tables.MarksShift + 8*side)) }

// A closing is when and where a duel stopped.
//
//	bits 0-13   the round
//	bits 16-23  [duel.Record.Last]
type closing uint32

const (
	mostRounds = 1 << 14
	lastShift  = 16
)

func (c closing) round() uint32 { return uint32(c % mostRounds) }
func (c closing) last() uint8   { return uint8(c >> lastShift) }

func (r *records) get(i uint32) duel.Record {
	v, c := r.verdicts[i], r.closes[i]
	return duel.Record{Outcome: v.outcome(), Marks: [2]uint8{v.marks(0), v.marks(1)}, Blows: r.blows[i], Round: uint16(c.round()), Last: c.last()}
}

func (r *records) set(i uint32, record duel.Record) {
	r.verdicts[i] = verdict(record.Outcome) | (verdict(record.Marks[0])|verdict(record.Marks[1])<<8)<<tables.MarksShift
	r.blows[i], r.closes[i] = record.Blows, closing(record.Round)|closing(record.Last)<<lastShift
}

// copyRecords gives out the records of a whole wave, in the duels' order.
func (w *wave) copyRecords(to []duel.Record) {
	for i, t := range w.done[:len(to)] {
		to[t.duel()] = w.records.get(uint32(i))
	}
}

// record runs the aftermath of the duels that are done, and writes their records.
func (d *driver) record() {
	d.key, d.keyMask = d.first.At(luck.Aftermath), duelMask
	for side, l := range d.learners {
		d.kernel.lookUpEnds(d.wave, &d.ends[side], l.States().Fates, &d.columns[side][0], d.doneDuels)
	}
	for _, i := range d.slow[:d.kernel.writeRecords(d.wave, d.doneDuels)] {
		d.recordSlowly(i)
	}
	slices.SortFunc(d.left, func(i, j uint32) int { return cmp.Compare(d.done[i].duel(), d.done[j].duel()) })
}

// writeRecords writes the records of the duels that are done from first up to end. It lists as slow those with a
// fate that is no answer, whose records must be written again.
func (w *wave) writeRecords(first, end uint32) uint32 {
	const limbsOfA, limbsOfB = tables.CellLimbsShift - duel.SufferedShift, tables.CellLimbsShift - duel.SufferedShift - duel.SufferedBits
	const marks, limbs = 0xFF << tables.MarksShift, 3 << tables.CellLimbsShift
	_ = w.key
	for i := uint(first); i < uint(min(end, WaveSize)); i++ {
		a, b := w.ends[0].wholes[i], w.ends[1].wholes[i]
		w.records.blows[i] = uint32(a>>tables.HitsShift + b>>tables.HitsShift)
		w.records.verdicts[i] = verdict(a&limbs>>limbsOfA|b&limbs>>limbsOfB) | verdict(^w.done[i]&leads>>(leadsShift-duel.FirstShift))
		w.records.closes[i] = closing(w.rounds[i] | (uint32(a)*w.ends[0].fates[i].Lost()+uint32(b)*w.ends[1].fates[i].Lost())<<lastShift)
	}
	var slow uint
	for i := uint(first); i < uint(min(end, WaveSize)); i++ {
		a, b := w.ends[0].fates[i], w.ends[1].fates[i]
		w.records.verdicts[i] |= verdict(a&(tables.FateOfA|marks) | b&tables.FateOfB | b&marks<<8)
		if a&b&tables.IsAnswer == 0 {
			w.slow[slow] = uint32(i)
			slow++
		}
	}
	return uint32(slow)
}

func (d *driver) recordSlowly(i uint32) {
	t := d.done[i]
	pair := d.draw(t)
	for side, l := range d.learners {
		fate, stays := d.ends[side].fates[i], !d.ends[0].words[i].Left() && !d.ends[1].words[i].Left()
		if stays && !tables.Entry(fate).Answered() {
			fate, stays = l.Fate(d.who(side, t, d.ends[side].words[i]), pair, side)
			d.noteInjuries(side, t)
		}
		if !stays {
			d.left = append(d.left, i)
			return
		}
		d.ends[side].fates[i] = fate
	}
	d.writeRecords(i, i+1)
}
