package study

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// A tuner fights the duels of one tuning.
type tuner struct {
	Tuning
	ctx  context.Context
	pool *sim.Pool

	given    *scenarios.Scenario
	narrowed *scenarios.Scenario // to the targets' rulesets
	rulesets []string
	goals    []Goal

	rough, fine, fresh dice

	stage            string
	fought, expected uint64
}

// Dice are a stretch of duels. Every trial on the same dice has the same luck, so that trials differ by little else
// than what was changed.
type dice struct{ seed, duels uint64 }

func newTuner(ctx context.Context, s *scenarios.Scenario, tuning Tuning, o sim.Options) (*tuner, error) {
	switch limit := tuning.MaxStalemates; {
	case (tuning.Table != nil) == (len(tuning.Keys) > 0):
		return nil, badFlag("--adjust", "a tuning adjusts either the table or some keys", "give `table`, or ranges such as a.skill=8..20")
	case limit != nil && !(*limit >= 0 && *limit <= 1):
		return nil, badFlag("--max-stalemates", fmt.Sprintf("%g is not a share", *limit), "write it like 5% or 0.05")
	case tuning.Duels > scenarios.MaxDuels:
		return nil, badFlag("--duels", fmt.Sprint(tuning.Duels, " is past the limit"), "give at most 1e12")
	}
	goals, err := goalsOf(s, tuning)
	if err != nil {
		return nil, err
	}
	t := &tuner{Tuning: tuning, ctx: ctx, given: s, goals: goals, stage: "searching"}
	for _, g := range goals {
		if !slices.Contains(t.rulesets, g.Ruleset) {
			t.rulesets = append(t.rulesets, g.Ruleset)
		}
	}
	if t.narrowed, err = s.With(scenarios.Change{Key: "rulesets", Value: strings.Join(t.rulesets, ",")}); err != nil {
		return nil, err
	}
	t.chooseDice()
	t.pool, err = sim.NewPool(t.watched(o))
	return t, err
}

// chooseDice keeps the scenario's seed for the confirmation, so that a plain run of the result repeats it.
func (t *tuner) chooseDice() {
	const least, most = 100_000, 100_000_000
	precision := 1.0
	for i, target := range t.Targets {
		g := t.goals[i]
		if g.Metric.Unit == sim.Share {
			precision = min(precision, g.Tolerance/5)
		} else {
			// The spread of a duel's length is about its mean, and that of a share at most a half.
			precision = min(precision, cmp.Or(g.Tolerance/target.Values[0].Value, 0.01)/10)
		}
	}
	needed := roundUp(min(max(sim.DuelsFor(precision), least), most))
	t.fresh = dice{t.given.Seed(), cmp.Or(t.Duels, needed)}
	searched, seed := min(needed, max(t.fresh.duels, least)), luck.Mix(^t.given.Seed())
	t.rough, t.fine = dice{seed, max(searched/20, least/10)}, dice{seed, searched / 2}
}

// roundUp returns n rounded up to one figure.
func roundUp(n uint64) uint64 {
	unit := uint64(1)
	for n/unit >= 10 {
		unit *= 10
	}
	return (n + unit - 1) / unit * unit
}

// watched counts the duels. Nobody knows how many a search will take, so progress slows as it nears the end.
func (t *tuner) watched(o sim.Options) sim.Options {
	counted := o.Progress
	o.Progress = func(duels uint64) {
		if t.fought += duels; counted != nil {
			counted(duels)
		}
		if t.Progress != nil {
			t.Progress(t.stage, math.Tanh(1.3*float64(t.fought)/float64(max(t.expected, 1))))
		}
	}
	return o
}

// fight returns, for each scenario, a tally for each of the targets' rulesets.
func (t *tuner) fight(d dice, trials ...*scenarios.Scenario) ([][]*sim.Tally, error) {
	if err := t.ctx.Err(); err != nil {
		return nil, err
	}
	var jobs []sim.Job
	for _, s := range trials {
		for _, m := range s.Matches() {
			jobs = append(jobs, sim.Job{Match: m, Seed: d.seed, Duels: d.duels})
		}
	}
	tallies, err := t.pool.Count(t.ctx, jobs...)
	return slices.Collect(slices.Chunk(tallies, len(t.rulesets))), err
}

// measure returns, for each scenario, a figure for each goal.
func (t *tuner) measure(d dice, trials ...*scenarios.Scenario) (figures [][]sim.Estimate, err error) {
	tallies, err := t.fight(d, trials...)
	for _, trial := range tallies {
		figures = append(figures, t.figures(trial))
	}
	return figures, err
}

func (t *tuner) figures(tallies []*sim.Tally) []sim.Estimate {
	figures := make([]sim.Estimate, len(t.goals))
	for i, g := range t.goals {
		f, _ := tallies[slices.Index(t.rulesets, g.Ruleset)].Figure(g.Metric.String())
		figures[i] = f.Estimate
	}
	return figures
}

// result ends the search, and starts the result that has those changes.
func (t *tuner) result(changes ...scenarios.Change) (*Tuned, error) {
	t.stage = "confirming on fresh dice"
	after, err := t.given.With(append(changes, scenarios.Change{Key: "duels", Value: strconv.FormatUint(t.fresh.duels, 10)})...)
	return &Tuned{Tuning: t.Tuning, Before: t.given, After: after, Searched: t.fought}, err
}

// differ reports whether two figures are further apart than the dice can explain: by over three standard errors.
func differ(a, b sim.Estimate) bool {
	return math.Abs(a.Value-b.Value) > 0.8*math.Hypot(a.High-a.Low, b.High-b.Low)
}
