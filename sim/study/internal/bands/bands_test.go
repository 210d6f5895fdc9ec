package bands

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func allRows(h int32) (rows []Row) {
	b := around(Row{1, 1, 1, 1, h}, h, 1)
	for number := range b.len() {
		if row, sound := b.row(number); sound {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestChooseMatchesBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	candidates := [][]Row{allRows(7), allRows(8), allRows(8)}
	if len(candidates[1]) != 35 {
		t.Fatalf("8 rolls make %d rows, want 7 choose 4", len(candidates[1]))
	}
	for range 20 {
		prices := make([]map[Row]float64, len(candidates))
		for i, rows := range candidates {
			prices[i] = map[Row]float64{}
			for _, row := range rows {
				prices[i][row] = random.Float64()
			}
		}
		cost := func(i int, row Row) float64 { return prices[i][row] }
		want := math.Inf(1)
		for _, a := range candidates[0] {
			for _, b := range candidates[1] {
				for _, c := range candidates[2] {
					if rows := []Row{a, b, c}; slices.Equal(rows, Rising(rows)) {
						want = min(want, total(rows, cost))
					}
				}
			}
		}
		if got := Choose(candidates, cost); total(got, cost) != want || !slices.Equal(got, Rising(got)) {
			t.Fatalf("chose %v at %v, want rising rows at %v", got, total(got, cost), want)
		}
	}
}

func TestChooseFindsNothingAmongFallingRows(t *testing.T) {
	if got := Choose([][]Row{{{3, 4, 5, 6, 9}}, {{2, 4, 5, 6, 9}}}, func(int, Row) float64 { return 0 }); got != nil {
		t.Errorf("chose %v", got)
	}
}

func TestDescendMeetsInTheMiddleWhereEndsWouldFall(t *testing.T) {
	wanted := []Row{{400, 1500, 2000, 2900, 3000}, {200, 1500, 2000, 2900, 3000}}
	start := Row{300, 900, 1800, 2400, 3000}
	got := Descend([]Row{start, start}, func(i int, row Row) float64 { return row.Distance(wanted[i]) })
	// Each head is 100 rolls from its wish, and the other four areas make that up with 25 each.
	if want := []Row{{300, 1425, 1950, 2875, 3000}, {300, 1575, 2050, 2925, 3000}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMove(t *testing.T) {
	row := Row{10, 30, 60, 80, 100}
	if got, want := row.Move(0, 4, 3), (Row{7, 27, 57, 77, 100}); got != want || got.Move(4, 0, 3) != row {
		t.Errorf("got %v, want %v", got, want)
	}
}
