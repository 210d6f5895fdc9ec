package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// How far a figure is from its target is counted in tolerances.
const (
	// wellWithin leaves room for the dice: the search's figure and the fresh one differ by about 0.17 tolerances.
	wellWithin = 0.2

	// safelyWithin is near enough to leave alone what already meets its target.
	safelyWithin = 0.5
)

// off returns how many tolerances a figure is from the goal. Under a limit, it aims one tolerance clear.
func (g *Goal) off(figure float64) float64 {
	if g.Limit {
		return max(0, (figure-g.Value)/g.Tolerance+1)
	}
	return math.Abs(figure-g.Value) / g.Tolerance
}

// price is what being so far off costs, in the squared points by which a row differs from the current one. Near the
// aim it is gentle, so that a trifle cannot call for a far larger change; further out it outweighs any change, and
// stalemates outweigh any target.
func (g *Goal) price(off float64) float64 {
	risky := max(0, off-safelyWithin)
	if g.Limit {
		return 1e3*max(0, off-wellWithin) + 1e12*max(0, off-0.9)
	}
	return 300*max(0, off-wellWithin) + 1e4*risky*(1+risky)
}

// A brief is the goals of one case, and what the search has learnt of stalemates there.
type brief struct {
	goals []Goal

	// stalled is the least that the targets cost among trials with too many stalemates.
	stalled float64
}

// judge returns what the figures of a trial cost.
func (b *brief) judge(figures []sim.Estimate) (cost float64) {
	stalls := false
	for i := range b.goals {
		g := &b.goals[i]
		cost += g.price(g.off(figures[i].Value))
		stalls = stalls || g.Limit && figures[i].Value > g.Value
	}
	if stalls {
		b.stalled = min(b.stalled, b.targetsCost(figures))
	}
	return cost
}

func (b *brief) targetsCost(figures []sim.Estimate) (cost float64) {
	for i, g := range b.goals {
		if !g.Limit {
			cost += g.price(g.off(figures[i].Value))
		}
	}
	return cost
}

// brief returns the goals at a size, or at 0 for keys, given the figures that the scenario has there now.
func (t *tuner) brief(size int32, sizes []int32, now []sim.Estimate) brief {
	goals := slices.Clone(t.goals)
	for i := range goals {
		g := &goals[i]
		switch {
		case !g.Limit:
			g.Value = t.Targets[i].at(size, sizes)
		case t.MaxStalemates != nil:
			g.Value = *t.MaxStalemates
		default:
			g.Value = min(1, math.Round(1000*now[i].Value+10)/1000)
		}
		if g.Limit {
			g.Tolerance = min(max(g.Value/2, 1e-6), DefaultTolerance)
		} else if g.Tolerance == 0 {
			g.Tolerance = g.Value / 100
		}
	}
	return brief{goals, math.Inf(1)}
}

// confirmed returns the case with its figures on fresh dice.
func (t *tuner) confirmed(size int32, b brief, searched []sim.Estimate, before, after []*sim.Tally) Case {
	c := Case{Size: size, Goals: slices.Clone(b.goals), Before: before, After: after}
	was, is := t.figures(before), t.figures(after)
	for i := range c.Goals {
		g := &c.Goals[i]
		g.Before, g.After = was[i], is[i]
		g.Unconfirmed = !g.Limit && !g.Met() && g.off(searched[i].Value) <= 1
	}
	c.Stalls = !c.Met() && b.stalled < b.targetsCost(is)
	return c
}

// goalsOf checks the targets. The goals lack their values, and a tolerance that depends on the value.
func goalsOf(s *scenarios.Scenario, tuning Tuning) (goals []Goal, err error) {
	const most = 16
	if len(tuning.Targets) == 0 || len(tuning.Targets) > most {
		return nil, badFlag("--target", fmt.Sprintf("there are %d targets", len(tuning.Targets)),
			fmt.Sprintf("give from 1 to %d, such as hitloc.duel.lethality=40%%", most))
	}
	for _, target := range tuning.Targets {
		g, err := goalNamed(s, target.Metric)
		if err != nil {
			return nil, err
		}
		if slices.Contains(goals, g) {
			return nil, badFlag("--target", text.Quote(target.Metric)+" has two targets", "keep one of them")
		}
		goals = append(goals, g)
	}
	anyShare := slices.ContainsFunc(goals, func(g Goal) bool { return g.Metric.Unit == sim.Share })
	for i, target := range tuning.Targets {
		g := &goals[i]
		if g.Tolerance = target.Tolerance; g.Metric.Unit == sim.Share {
			g.Tolerance = cmp.Or(g.Tolerance, tuning.Tolerance, DefaultTolerance)
		} else if !anyShare {
			g.Tolerance = cmp.Or(g.Tolerance, tuning.Tolerance)
		}
		if err := checkTarget(target, *g, tuning.Table != nil); err != nil {
			return nil, err
		}
	}
	for _, g := range goals {
		limit, _ := goalNamed(s, g.Ruleset+".duel.stalemate") // every ruleset has it
		if limit.Limit = true; !slices.ContainsFunc(goals, func(g Goal) bool { return g.Name() == limit.Name() }) {
			goals = append(goals, limit)
		}
	}
	return goals, nil
}

func goalNamed(s *scenarios.Scenario, name string) (Goal, error) {
	var names []string
	for _, m := range s.Matches() {
		for _, metric := range sim.Metrics(m) {
			g := Goal{Ruleset: m.Game.ID, Metric: metric}
			if g.Name() == name {
				return g, nil
			}
			names = append(names, g.Name())
		}
	}
	ruleset, _, _ := strings.Cut(name, ".")
	known := slices.ContainsFunc(scenarios.Rulesets(), func(r rules.Ruleset) bool { return r.ID == ruleset })
	if known && !slices.Contains(names, ruleset+".duel.stalemate") {
		return Goal{}, badFlag("--target", ruleset+" is not among the scenario's rulesets", "add --ruleset "+ruleset)
	}
	fix := text.Suggest(name, names)
	if i := slices.IndexFunc(names, func(whole string) bool { return strings.HasSuffix(whole, "."+name) }); i >= 0 {
		fix = "did you mean " + text.Quote(names[i]) + "?"
	} else if _, near := text.Nearest(name, names); !near {
		fix = "write RULESET.SIDE.METRIC as in summary.csv, such as " + names[0]
	}
	return Goal{}, badFlag("--target", text.Quote(name)+" is not a metric", fix)
}

func checkTarget(target Target, g Goal, bySize bool) error {
	const finest, coarsest = 1e-4, 0.5
	share := g.Metric.Unit == sim.Share
	switch {
	case !target.ordered():
		return badFlag("--target", g.Name()+" has no value, or two at one size", "give each size once")
	case !bySize && len(target.Values) > 1:
		return badFlag("--target", g.Name()+" changes with size, but only a table is tuned size by size", "give one value")
	case !(g.Tolerance >= 0), share && g.Tolerance < finest:
		return badFlag("--tolerance", fmt.Sprintf("%g is past the limit", g.Tolerance), "give at least 0.01%")
	case share && g.Tolerance >= coarsest:
		return badFlag("--tolerance", fmt.Sprintf("%g means %g percentage points", g.Tolerance, 100*g.Tolerance), "write half a point as 0.5% or 0.005")
	}
	for _, v := range target.Values {
		if share && !(v.Value >= 0 && v.Value <= 1) {
			return badFlag("--target", fmt.Sprintf("%s is a share, and cannot be %g", g.Name(), v.Value), "write it like 40% or 0.4")
		} else if !share && !(v.Value > 0) {
			return badFlag("--target", fmt.Sprintf("%s cannot be %g", g.Name(), v.Value), "give a number above 0")
		}
	}
	return nil
}
