// Package bands finds the cheapest rows for an Sz table among those whose band ends do not fall as size rises.
// It is given the costs, and fights no duels.
package bands

import (
	"math"
	"slices"
)

// Areas is the number of bands in a row.
const Areas = 5

// A Row is the highest roll of each band. The last is H, which never changes.
type Row [Areas]int32

// H returns the highest roll of all.
func (r Row) H() int32 { return r[Areas-1] }

// Width returns the number of rolls that an area has.
func (r Row) Width(area int) int32 {
	if area == 0 {
		return r[0]
	}
	return r[area] - r[area-1]
}

// Move returns the row with so many rolls taken from one area and given to another.
func (r Row) Move(from, to int, rolls int32) Row {
	for end := range Areas - 1 {
		if end >= to {
			r[end] += rolls
		}
		if end >= from {
			r[end] -= rolls
		}
	}
	return r
}

// Distance returns the sum of the squared differences in the areas' shares, in percentage points.
func (r Row) Distance(other Row) float64 {
	var squares int64
	for area := range Areas {
		rolls := int64(r.Width(area) - other.Width(area))
		squares += rolls * rolls
	}
	return float64(squares) * 100 * 100 / (float64(r.H()) * float64(r.H()))
}

// Apart returns the most rolls by which any area differs.
func (r Row) Apart(other Row) (most int32) {
	for area := range Areas {
		rolls := r.Width(area) - other.Width(area)
		most = max(most, rolls, -rolls)
	}
	return most
}

// Rising returns the rows with each band end raised to the highest before it. H must not fall.
func Rising(rows []Row) []Row {
	rows = slices.Clone(rows)
	for i := 1; i < len(rows); i++ {
		for end := range Areas - 1 {
			rows[i][end] = max(rows[i][end], rows[i-1][end])
		}
	}
	return rows
}

// A Cost prices a row for the i-th size. It is infinite for a row that is not allowed.
type Cost func(i int, row Row) float64

// Descend improves rising rows of finite cost until no rising rows near them cost less in all. It takes strides
// of about 1% of H first, then finer ones.
func Descend(rows []Row, cost Cost) []Row {
	const reach = 4 // strides either way: 6,561 rows for each size
	least := total(rows, cost)
	for parts := int32(100); ; parts *= 4 {
		for {
			boxes := make([]box, len(rows))
			for i, row := range rows {
				boxes[i] = around(row, reach, max(1, row.H()/parts))
			}
			next := cheapest(boxes, cost)
			if next == nil || total(next, cost) >= least {
				break
			}
			rows, least = next, total(next, cost)
		}
		if rows[len(rows)-1].H()/parts <= 1 {
			return rows
		}
	}
}

// Choose returns the cheapest rising rows that take one of each size's candidates, or nil if there are none.
func Choose(candidates [][]Row, cost Cost) []Row {
	boxes := make([]box, len(candidates))
	for i, rows := range candidates {
		boxes[i] = holding(rows)
	}
	return cheapest(boxes, func(i int, row Row) float64 {
		if !slices.Contains(candidates[i], row) {
			return math.Inf(1)
		}
		return cost(i, row)
	})
}

func total(rows []Row, cost Cost) (sum float64) {
	for i, row := range rows {
		sum += cost(i, row)
	}
	return sum
}
