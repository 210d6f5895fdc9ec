package study

import (
	"context"
	"math"
	"slices"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// DefaultTolerance is half a percentage point.
const DefaultTolerance = 0.005

// A Tuning asks which Sz table, or which values of some keys, meet some targets. It has either Table or Keys.
type Tuning struct {
	Targets []Target
	Table   *TableTuning
	Keys    []scenarios.Axis // with numbers for values; see [ParseRange]

	// Tolerance is how near a share must come to its target; 0 is [DefaultTolerance]. A metric that is no share
	// must come within 1% of its target, unless no target is a share and Tolerance is given.
	Tolerance float64

	// MaxStalemates is the share of duels that may end in a stalemate. If it is nil, they may rise by one point.
	MaxStalemates *float64

	// Duels is how many fresh duels confirm each figure. If it is 0, enough for an interval a fifth as wide
	// as the tolerance.
	Duels uint64

	// Progress, if set, is told what the tuning is doing and roughly how much of it is done, from 0 to 1.
	// Calls come one at a time, from any goroutine.
	Progress func(stage string, done float64)
}

// Tuned is the result of a tuning: what meets the targets or else comes closest, and its figures on fresh dice.
type Tuned struct {
	Tuning Tuning

	// Before is the scenario as it was given. After has the tuned table or values, and the duels and the seed that
	// give the figures in Cases.
	Before, After *scenarios.Scenario

	Cases []Case     // one for each size, or a single one for keys
	Keys  []TunedKey // in the order of [Tuning.Keys]

	// Idle names the keys that have no effect on any target, or holds "table".
	Idle []string

	// Skipped is why some values of the keys could not be tried, if any could not.
	Skipped rules.Faults

	Searched uint64 // the duels fought before the fresh ones
}

// Met reports whether every target is met in every case, and all that was adjusted has an effect.
func (t *Tuned) Met() bool {
	return len(t.Idle) == 0 && !slices.ContainsFunc(t.Cases, func(c Case) bool { return !c.Met() })
}

// A Case is one duel before and after a tuning.
type Case struct {
	Size int32 // or 0 for keys

	// Goals has one for each target, and then one for the stalemates of each of their rulesets.
	Goals []Goal

	// Before and After have a tally for each of the targets' rulesets. For a table, Before may have fewer duels.
	Before, After []*sim.Tally

	// Stalls says that the search came closer to the targets, but only with too many stalemates.
	Stalls bool
}

// Met reports whether every goal is.
func (c Case) Met() bool { return !slices.ContainsFunc(c.Goals, func(g Goal) bool { return !g.Met() }) }

// A Goal is a target in one case, or a limit on stalemates, with its figures.
type Goal struct {
	Ruleset string
	Metric  sim.Metric

	Value, Tolerance float64
	Limit            bool // the figure is to be at most Value

	Before, After sim.Estimate

	// Unconfirmed says that the target was met on the search's dice, but not on the fresh ones.
	Unconfirmed bool

	// SameBands is the figure at this size with the untuned row of [ReferenceSize] in place of its own. What
	// is left of size's effect there is not the table's. It is zero for keys.
	SameBands sim.Estimate
}

// Name returns RULESET.SIDE.METRIC.
func (g Goal) Name() string { return g.Ruleset + "." + g.Metric.String() }

// Met reports whether the figure on fresh dice is within the tolerance, or the limit.
func (g Goal) Met() bool {
	const rounding = 1e-12
	if g.Limit {
		return g.After.Value <= g.Value+rounding
	}
	return math.Abs(g.After.Value-g.Value) <= g.Tolerance+rounding
}

// Tune searches on dice of its own, which every candidate shares, and then confirms what it found on the
// scenario's dice. Targets that it cannot meet are no error: see [Tuned.Met]. Bad input is a [rules.Faults].
func Tune(ctx context.Context, s *scenarios.Scenario, tuning Tuning, o sim.Options) (*Tuned, error) {
	t, err := newTuner(ctx, s, tuning, o)
	if err != nil {
		return nil, err
	}
	if tuning.Table != nil {
		return t.tuneTable()
	}
	return t.tuneKeys()
}

// Check returns the bad input that [Tune] would refuse, without fighting a duel.
func (tuning Tuning) Check(s *scenarios.Scenario) error {
	t, err := newTuner(context.Background(), s, tuning, sim.Options{})
	switch {
	case err != nil:
	case tuning.Table != nil:
		_, err = newTableSearch(t)
	default:
		_, err = keyRanges(s, tuning.Keys)
	}
	return err
}
