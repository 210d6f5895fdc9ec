package study

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// An AimRanking is every aim that one fighter may take in one game, from the one that wins most duels down.
// The other fighter keeps the aim that the scenario gives them.
type AimRanking struct {
	Match   *rules.Match
	Side    string        // of the fighter who aims
	Setting rules.Setting // the key that sets the aim, with the scenario's value
	Aims    []RankedAim
}

// A RankedAim is the whole duels that were fought with one aim.
type RankedAim struct {
	Aim  string
	Wins sim.Estimate

	// OnTarget is the share of landed blows that struck the location which the aim names. It is low where the rules
	// send the blow elsewhere, as when the aim is too hard to try, and NaN if the aim is no location or no blow landed.
	OnTarget float64

	Tally *sim.Tally
}

// rankAims fights every aim with the same dice. An aim that it had no time for is left out.
func rankAims(ctx context.Context, pool *sim.Pool, s *scenarios.Scenario) ([]AimRanking, error) {
	var rankings []AimRanking
	settings := s.Settings()
	for _, m := range s.Matches() {
		for _, side := range blowSides {
			i := slices.IndexFunc(settings, func(s rules.Setting) bool { return s.Key == side+"."+m.Game.ID+".aim" })
			sameAsA := side != blowSides[0] && m.Sides[0].Signature == m.Sides[1].Signature && m.Frame.First == "random"
			if i < 0 || settings[i].Kind != rules.ChoiceKind || sameAsA {
				continue
			}
			r := AimRanking{Match: m, Side: side, Setting: settings[i]}
			err := r.fight(ctx, pool, s)
			if len(r.Aims) > 0 {
				rankings = append(rankings, r)
			}
			if err != nil {
				return rankings, err
			}
		}
	}
	return rankings, nil
}

func (r *AimRanking) fight(ctx context.Context, pool *sim.Pool, s *scenarios.Scenario) error {
	var jobs []sim.Job
	var aims []string
	for _, aim := range r.Setting.Choices {
		aimed, refused := s.With(scenarios.Change{Key: "rulesets", Value: r.Match.Game.ID}, scenarios.Change{Key: r.Setting.Key, Value: aim})
		if refused == nil {
			jobs, aims = append(jobs, sim.Job{Match: aimed.Matches()[0], Seed: s.Seed(), Duels: s.Duels()}), append(aims, aim)
		}
	}
	tallies, err := pool.Count(ctx, jobs...)
	for i, t := range tallies {
		if wins, _ := t.Figure(r.Side + ".win"); t.Duels() > 0 {
			r.Aims = append(r.Aims, RankedAim{aims[i], wins.Estimate, r.onTarget(aims[i], t), t})
		}
	}
	slices.SortStableFunc(r.Aims, func(a, b RankedAim) int { return cmp.Compare(b.Wins.Value, a.Wins.Value) })
	return err
}

func (r *AimRanking) onTarget(aim string, t *sim.Tally) float64 {
	victim := 1 - slices.Index(blowSides[:], r.Side)
	if !slices.ContainsFunc(r.Match.Sides[victim].Locations, func(l rules.Location) bool { return l.Name == aim && !l.OffBody }) {
		return math.NaN()
	}
	var there, all float64
	for _, l := range t.Locations() {
		if l.Side != blowSides[victim] {
			continue
		}
		if all += l.Hits.Value; l.Location == aim {
			there = l.Hits.Value
		}
	}
	return there / all
}
