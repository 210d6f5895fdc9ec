package study

import (
	"context"
	"math"
	"slices"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study/internal/exact"
)

// A BlowResult is what landed blows do to a scenario's fighters.
type BlowResult struct {
	Scenario *scenarios.Scenario
	Victims  []*Victim // a and then b, for each of the scenario's matches
	Aims     []AimRanking

	// Partial is true if the study was stopped. Victims may be missing, and samples small or empty.
	Partial bool
}

// A Victim is one fighter, unhurt, under the other's blows. Neither attack nor defence is rolled, and no time passes.
type Victim struct {
	Match *rules.Match
	Side  string // "a" or "b"

	// Locations holds the odds of one landed blow, and All sums them up. Its chance is 0 if no blow can land.
	Locations []BlowOdds
	All       BlowOdds

	// Samples is 0 if those odds are exact. Otherwise the dice can fall in too many ways, and this many blows were tried.
	Samples uint64

	ToStop, ToKill BlowCount
}

// BlowOdds is what a landed blow does at one location. Chance is the location's share of the blows. The rest are
// given that location, and are NaN where no blow lands.
type BlowOdds struct {
	Location string
	Chance   float64

	Dead, Unconscious, Incapacitated, Disabled float64
	Stopped                                    float64 // any of those four
	Crippled, Severed                          float64 // crippled includes severed
	Harmless                                   float64 // does no damage
}

var blowSides = [2]string{"a", "b"}

// The steps after which exact odds give way to sampling, and the most blows then tried for the odds of one.
const (
	firstBlowSteps   = 5_000_000
	chainSteps       = 400_000
	firstBlowSamples = 200_000
)

// Blow works out what one landed blow does to each fighter, how many it takes to stop and to kill them, and, in a
// game whose fighters have an aim, which aim wins most duels. Whatever is sampled gets as many tries as the scenario
// has duels.
//
// If ctx ends first, Blow soon returns its error with a partial result.
func Blow(ctx context.Context, s *scenarios.Scenario, o sim.Options) (*BlowResult, error) {
	pool, err := sim.NewPool(o)
	if err != nil {
		return nil, err
	}
	still, err := standingStill(s)
	if err != nil {
		return nil, err
	}
	r := &BlowResult{Scenario: s}
	var counts []*blowCounter
	for _, m := range still.Matches() {
		if ctx.Err() != nil {
			break
		}
		for side := range m.Sides {
			if side == 0 || m.Sides[0].Signature != m.Sides[1].Signature {
				target := exact.NewTarget(m, side)
				counts = append(counts, newBlowCounter(target, firstBlow(target, m, side, s)))
			} else {
				counts[len(counts)-1].twin = true
			}
		}
	}
	err = sampleBlows(ctx, pool, s, counts)
	for _, c := range counts {
		if r.Victims = append(r.Victims, c.victim); c.twin {
			twin := *c.victim
			twin.Side = blowSides[1]
			r.Victims = append(r.Victims, &twin)
		}
	}
	if err == nil {
		r.Aims, err = rankAims(ctx, pool, s)
	}
	r.Partial = err != nil
	return r, err
}

// standingStill returns the scenario with unhurt fighters. A game whose fallen get some rounds to rise again gives
// them none here, since those rounds would never pass and hide what the blow did.
func standingStill(s *scenarios.Scenario) (*scenarios.Scenario, error) {
	changes := []scenarios.Change{{Key: "both.wounded", Value: "0"}}
	for _, setting := range s.Settings() {
		if slices.ContainsFunc(s.Matches(), func(m *rules.Match) bool { return setting.Key == "rules."+m.Game.ID+".rise_rounds" }) {
			changes = append(changes, scenarios.Change{Key: setting.Key, Value: "0"})
		}
	}
	return s.With(changes...)
}

func firstBlow(target *exact.Target, m *rules.Match, side int, s *scenarios.Scenario) *Victim {
	v := &Victim{Match: m, Side: blowSides[side]}
	odds, isExact := target.FirstBlow(firstBlowSteps)
	if !isExact {
		v.Samples = min(s.Duels(), firstBlowSamples)
		odds = target.SampleFirstBlow(s.Seed(), v.Samples)
	}
	var all exact.Odds
	for i, l := range m.Sides[side].Locations {
		if all.Add(odds[i]); !l.OffBody && (!l.Optional || odds[i].Struck > 0) {
			v.Locations = append(v.Locations, blowOddsOf(l.Name, odds[i]))
		}
	}
	v.All = blowOddsOf("all", all)
	return v
}

func blowOddsOf(location string, o exact.Odds) BlowOdds {
	given := func(chance float64) float64 {
		if o.Struck == 0 {
			return math.NaN()
		}
		return tidyChance(chance / o.Struck)
	}
	dead, unconscious, incapacitated, disabled := o.States[rules.Dead], o.States[rules.Unconscious], o.States[rules.Incapacitated], o.States[rules.Disabled]
	return BlowOdds{
		Location: location, Chance: tidyChance(o.Struck),
		Dead: given(dead), Unconscious: given(unconscious), Incapacitated: given(incapacitated), Disabled: given(disabled),
		Stopped:  given(dead + unconscious + incapacitated + disabled),
		Crippled: given(o.Crippled), Severed: given(o.Severed), Harmless: given(o.Harmless),
	}
}

// tidyChance takes the rounding of a long sum off a certainty.
func tidyChance(p float64) float64 {
	if p > 1-1e-11 {
		return 1
	}
	return p
}
