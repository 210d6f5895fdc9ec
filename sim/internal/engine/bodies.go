package engine

import (
	"slices"

	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/tables"
)

// freshBodies gives both sides an unhurt body in each duel. Many a column is never struck, and stays clear by itself
// unless more than blows can reach it, as with veterans.
func (d *driver) freshBodies(duels uint32, veterans bool) {
	d.left, d.duels = d.left[:0], duels
	for side, l := range d.learners {
		if l.Regrowing != nil {
			tables.Fill(l.Regrowing.Damaged[:duels], l.Regrowing.Start)
		}
		width := len(l.StartCells)
		clear(d.limbs[side][:width])
		d.columns[side] = slices.Grow(d.columns[side][:0], width)[:width]
		for column, start := range l.StartCells {
			cells, used := &d.columns[side][column], &d.used[side][column]
			clear(cells[:*used])
			*used = 0
			if start != 0 {
				tables.Fill(cells[:duels], start)
			}
			if start != 0 || column == 0 || veterans || d.match.Sides[side].WholeBody {
				*used = duels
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
	for location, injury := range d.learners[side].Injuries() {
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
			b := &blows[i]
			b.Dealt, d.used[side][b.Column], d.used[side][b.Home] = 0, d.duels, d.duels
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
