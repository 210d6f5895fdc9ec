package study

import (
	"fmt"
	"slices"

	"example.com/duelsim/rules"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study/internal/bands"
)

// ReferenceSize is the Sz of an average adult, whose row stands in for every other in [Goal.SameBands].
const ReferenceSize = 10

// A TableTuning says which rows of the Sz table may change, and how. Each row keeps its highest roll and a roll
// for every area, and among these sizes no band ends lower than at a smaller one.
type TableTuning struct {
	Sizes []int32 // rising

	// Side, if it is "a" or "b", takes each size against the other fighter as they are. Otherwise both take it.
	Side string

	Locked []string // areas that keep their number of rolls
	Bounds []ShareBound
}

// Changes returns what makes a scenario the case of one size.
func (tt TableTuning) Changes(size int32) []scenarios.Change {
	side := tt.Side
	if side == "" {
		side = "both"
	}
	return []scenarios.Change{{Key: side + ".size", Value: fmt.Sprint(size), Place: rules.Place{File: "--sizes"}}}
}

func (t *tuner) tuneTable() (*Tuned, error) {
	search, err := newTableSearch(t)
	if err != nil {
		return nil, err
	}
	t.expected = uint64(len(search.sizes)) * (3*t.fresh.duels/2 + 4*t.fine.duels + 25*t.rough.duels)
	if err := search.run(); err != nil {
		return nil, err
	}
	table := t.given.SzTable()
	for _, sz := range table.Sizes() {
		table[sz] = table.Row(sz) // so that no run warns of a row left out
	}
	for i, s := range search.sizes {
		table[s.size] = hitloc.Row(search.rows[i])
	}
	tuned, err := t.result(table.Change())
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(search.sizes, func(s *sizeSearch) bool { return s.responds }) {
		tuned.Idle = []string{"table"}
	}
	tuned.Cases, err = search.confirm(table)
	return tuned, err
}

// confirm fights each size with the new table. The old table and the reference row, on which no verdict rests,
// get the first quarter of those duels.
func (ts *tableSearch) confirm(table scenarios.SzTable) (cases []Case, err error) {
	old, fewer := ts.given.SzTable(), dice{ts.fresh.seed, min(ts.fresh.duels, max(ts.fresh.duels/4, 100_000))}
	after, err := ts.fightEach(ts.fresh, table, table.Row)
	if err != nil {
		return nil, err
	}
	before, err := ts.fightEach(fewer, old, old.Row)
	if err != nil {
		return nil, err
	}
	sameBands, err := ts.fightEach(fewer, old, func(int32) hitloc.Row { return old.Row(ReferenceSize) })
	if err != nil {
		return nil, err
	}
	for i, s := range ts.sizes {
		c := ts.confirmed(s.size, s.brief, s.result(ts.rows[i]).figures, before[i], after[i])
		for g, figure := range ts.figures(sameBands[i]) {
			c.Goals[g].SameBands = figure
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// fightEach fights each size with a row of its own, against an opponent who has theirs from the table.
func (ts *tableSearch) fightEach(d dice, table scenarios.SzTable, rowAt func(size int32) hitloc.Row) ([][]*sim.Tally, error) {
	var trials []trial
	for _, s := range ts.sizes {
		trials = append(trials, trial{s, bands.Row(rowAt(s.size))})
	}
	fights, err := ts.scenariosOf(trials, table.Row(ts.opponent))
	if err != nil {
		return nil, err
	}
	return ts.fight(d, fights...)
}

// A tableSearch holds a row for each size, which always keep to the constraints, and improves them together.
type tableSearch struct {
	*tuner
	sizes []*sizeSearch
	rows  []bands.Row

	opponent     int32 // the Sz of a fixed opponent, or 0
	opponentsRow hitloc.Row
}

func newTableSearch(t *tuner) (*tableSearch, error) {
	if err := t.Table.check(); err != nil {
		return nil, err
	}
	ts, table := &tableSearch{tuner: t}, t.given.SzTable()
	if err := ts.findOpponent(); err != nil {
		return nil, err
	}
	ts.opponentsRow = table.Row(ts.opponent)
	for _, size := range t.Table.Sizes {
		s := &sizeSearch{size: size, start: bands.Row(table.Row(size))}
		var err error
		if s.widths, err = t.Table.widths(size, s.start); err != nil {
			return nil, err
		}
		if s.scenario, err = t.narrowed.With(t.Table.Changes(size)...); err != nil {
			return nil, err
		}
		ts.sizes = append(ts.sizes, s)
	}
	return ts, ts.findAllowedRows()
}

func (ts *tableSearch) findOpponent() error {
	other := map[string]string{"a": "b", "b": "a"}[ts.Table.Side]
	for _, setting := range ts.narrowed.Settings() {
		switch {
		case setting.Key == other+".hitloc.sz":
			ts.opponent, _ = parseSize(setting.Value) // Sz 0 has no row
		case setting.Given && (setting.Key == "a.hitloc.sz" || setting.Key == "b.hitloc.sz"):
			return badFlag("--sizes", setting.Key+" is set, so the fighter's size would not pick their row", "remove that key")
		}
	}
	return nil
}

// run first settles the row of a fixed opponent who is of a tuned size, since every other size fights against it.
func (ts *tableSearch) run() error {
	if err := ts.readBriefs(); err != nil {
		return err
	}
	i := slices.Index(ts.Table.Sizes, ts.opponent)
	if i < 0 {
		return ts.improve(ts.sizes)
	}
	if err := ts.improve(ts.sizes[i : i+1]); err != nil {
		return err
	}
	ts.sizes[i].pin(ts.rows[i])
	ts.opponentsRow = hitloc.Row(ts.rows[i])
	return ts.improve(slices.Delete(slices.Clone(ts.sizes), i, i+1))
}
