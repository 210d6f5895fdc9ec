package study

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// In suddenDeath a goes first, and the first blow to land ends the duel. If each lands with chance p, a wins with
// chance 1/(2 − p), and the rounds are geometric with mean 1/(p(2 − p)).
const suddenDeath = `rulesets=larp duel.first=a both.larp.body_hits=1 duel.max_rounds=1000
	rules.larp.shares={body=1,right_arm=0,left_arm=0,right_leg=0,left_leg=0} `

func suddenDeathFigure(metric string, p float64) float64 {
	if metric == "a.win" {
		return 1 / (2 - p)
	}
	return 1 / (p * (2 - p))
}

func comparisonOf(t *testing.T, pool *sim.Pool, base, variant *scenarios.Scenario) *Comparison {
	c := must(NewComparison(base, variant))
	return must(c, c.Run(t.Context(), pool))
}

func shiftIn(shifts []Shift, metric string) Shift {
	return shifts[slices.IndexFunc(shifts, func(s Shift) bool { return s.Metric.String() == metric })]
}

// With 1,000 seeds, a true coverage of 95% is seen within ± 2.5 points, 3.6 standard errors, but for one chance in
// 3,000 for each of the six intervals. One that is a fifth too wide or too narrow fails.
func TestIntervalsCoverTheExactValue(t *testing.T) {
	const seeds, duels, before, after = 1000, 600, 0.3, 0.4
	base := scenarioWith(t, "", suddenDeath+"duel.land_chance=30%").Matches()[0]
	variant := scenarioWith(t, "", suddenDeath+"duel.land_chance=40%").Matches()[0]
	pairs := make([]sim.Pair, seeds)
	for seed := range pairs {
		pairs[seed] = sim.Pair{Job: sim.Job{Match: base, Seed: uint64(seed), Duels: duels}, Variant: variant}
	}
	covered := map[string]float64{}
	for _, pairing := range must(poolOf(2).Compare(t.Context(), pairs...)) {
		for _, d := range pairing.Differences() {
			metric := d.Metric.String()
			if metric != "a.win" && metric != "duel.rounds_mean" {
				continue
			}
			count := func(name string, e sim.Estimate, exact float64) {
				if e.Low <= exact && exact <= e.High {
					covered[metric+" "+name] += 1.0 / seeds
				}
			}
			count("base", d.Base, suddenDeathFigure(metric, before))
			count("variant", d.Variant, suddenDeathFigure(metric, after))
			count("paired", d.Estimate, suddenDeathFigure(metric, after)-suddenDeathFigure(metric, before))
		}
	}
	for name, share := range covered {
		if t.Logf("%s: %.1f%%", name, 100*share); math.Abs(share-0.95) > 0.025 {
			t.Errorf("the %s interval covers the exact value for %.1f%% of seeds", name, 100*share)
		}
	}
	if len(covered) != 6 {
		t.Errorf("some never cover it: %v", covered)
	}
}

// A sure swing that is parried half the time lands as often as a flat half does, but on other dice.
func TestTheVerdictAllowsForManyFigures(t *testing.T) {
	const seeds, changes = 300, suddenDeath + "duels=500 "
	pool, alarms, plain := poolOf(2), 0, 0
	base := scenarioWith(t, "", changes+"duel.land_chance=50%")
	variant := scenarioWith(t, "", changes+"rules.larp.most_hit=100 both.larp.hit=100 both.larp.parry=50")
	for seed := range seeds {
		shifts := comparisonOf(t, pool, must(base.With(scenarios.Change{Key: "seed", Value: fmt.Sprint(seed)})), variant).Shifts()
		if slices.ContainsFunc(shifts, Shift.Clear) {
			alarms++
		}
		if slices.ContainsFunc(shifts, func(s Shift) bool { return s.Low > 0 || s.High < 0 }) {
			plain++
		}
	}
	if alarms > seeds/20 || plain <= seeds/20 {
		t.Errorf("of %d seeds, %d give a false verdict, and %d would with plain intervals", seeds, alarms, plain)
	}
}

func TestWhatDoesNothingDiffersByExactlyZero(t *testing.T) {
	base := scenarioWith(t, "knight-ogre", "duels=3000")
	for _, changes := range []string{"", "a.name=Kay campaign.rest_days=3", "rules.hitloc.healing.knit_days=1 weapons.dagger.larp.damage=9"} {
		shifts := comparisonOf(t, poolOf(2), base, scenarioWith(t, "knight-ogre", "duels=3000 "+changes)).Shifts()
		for _, s := range shifts {
			if s.Estimate != (sim.Estimate{}) || s.Clear() || s.Changed != 0 {
				t.Errorf("%q moves %s.%s by %v", changes, s.Ruleset, s.Metric, s.Estimate)
			}
		}
		if len(shifts) < 4*29 {
			t.Errorf("only %d shifts", len(shifts))
		}
	}
}

func TestTheNamedDuelIsTheFirstThatFlipped(t *testing.T) {
	const changes = "rulesets=hitloc seed=4 "
	wins := func(duels uint64, more string) float64 {
		if duels == 0 {
			return 0
		}
		f, _ := must(sim.Run(t.Context(), scenarioWith(t, "", fmt.Sprint(changes, more, " duels=", duels)), sim.Options{})).Tallies[0].Figure("a.win")
		return f.Value
	}
	c := comparisonOf(t, poolOf(2), scenarioWith(t, "", changes+"duels=5000"), scenarioWith(t, "", changes+"duels=5000 a.skill=13"))
	s := shiftIn(c.Shifts(), "a.win")
	if !s.Clear() || wins(s.Example, "") != wins(s.Example, "a.skill=13") || wins(s.Example+1, "") == wins(s.Example+1, "a.skill=13") {
		t.Errorf("duel %d is not the first with another winner, or %v is not clear", s.Example, s.Joint)
	}
}

func TestAVariantTakesTheBasesDiceAndRulesets(t *testing.T) {
	base := scenarioWith(t, "", "duels=50 seed=3 rulesets=larp,hitloc")
	c := comparisonOf(t, poolOf(1), base, scenarioWith(t, "", "rulesets=gurps,larp"))
	if len(c.Pairings) != 1 || !c.Pairings[0].Same() || c.Variant.Seed() != 3 || len(c.Warnings()) != 3 || c.Partial() {
		t.Errorf("%d pairings, seed %d, warnings %v", len(c.Pairings), c.Variant.Seed(), c.Warnings())
	}
	_, err := NewComparison(base, scenarioWith(t, "", "rulesets=gurps"))
	wantFault(t, err, "no ruleset in common")
}
