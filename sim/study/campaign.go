package study

import (
	"context"
	"slices"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/internal/engine"
)

// A CampaignResult is the tallies of a scenario's campaigns.
type CampaignResult struct {
	Scenario *scenarios.Scenario
	Tallies  []*CampaignTally // one for each of the scenario's matches, in order
}

// Partial reports whether some campaigns have not been counted.
func (r *CampaignResult) Partial() bool {
	return slices.ContainsFunc(r.Tallies, func(t *CampaignTally) bool { return t.campaigns < r.Scenario.Duels() })
}

// campaignPass is how many campaigns each ruleset gets in its turn, so that an interrupted study has some of each.
const campaignPass = 1 << 15

// Campaign sends fighter a against a fresh b, fight after fight, with the scenario's rest and care in between. It
// plays as many campaigns as the scenario has duels, and the first fight of each is the duel of that number in
// [sim.Run]. A campaign stops when a is dead, or is not fit to fight after a rest.
//
// [sim.Options.Progress] counts campaigns. If ctx ends first, Campaign soon returns its error with a partial result.
func Campaign(ctx context.Context, s *scenarios.Scenario, o sim.Options) (*CampaignResult, error) {
	pool, err := sim.NewPool(o)
	if err != nil {
		return nil, err
	}
	r, matches := &CampaignResult{Scenario: s}, s.Matches()
	for _, m := range matches {
		r.Tallies = append(r.Tallies, newCampaignTally(m, s.Fights()))
	}
	companies := make([]*engine.Company, pool.Workers())
	pass := campaignPass * uint64(pool.Workers())
	for first := uint64(0); first < s.Duels() && ctx.Err() == nil; first += pass {
		jobs := make([]sim.Job, len(matches))
		for i, m := range matches {
			jobs[i] = sim.Job{Match: m, Seed: s.Seed(), First: first, Duels: min(pass, s.Duels()-first)}
		}
		err = pool.Deal(ctx, jobs, func(worker, job int, first, n uint64) func() {
			if companies[worker] == nil {
				companies[worker] = engine.NewCompany(engine.Named(string(o.Engine)), engine.Budget(pool.Workers()))
			}
			part := playCampaigns(ctx, companies[worker], s, matches[job], first, n)
			return func() { r.Tallies[job].add(part) }
		})
	}
	if r.Partial() {
		return r, ctx.Err()
	}
	return r, err
}

// playCampaigns plays a wave of campaigns side by side, fight by fight. If ctx ends first, it counts none.
func playCampaigns(ctx context.Context, company *engine.Company, s *scenarios.Scenario, m *rules.Match, first, n uint64) *CampaignTally {
	t, care := newCampaignTally(m, s.Fights()), s.Care()
	var dice rules.Dice
	for end := first + n; first < end; first += engine.WaveSize {
		veterans := company.Enlist(m, int(min(end-first, engine.WaveSize)))
		careers := make([]career, len(veterans))
		for fight, going := 0, len(veterans); fight < int(s.Fights()) && going > 0; fight++ {
			if ctx.Err() != nil {
				return newCampaignTally(m, s.Fights())
			}
			l := luck.Of(s.Seed(), first).Fight(fight)
			company.Fight(l)
			for i := range veterans {
				if v, now := &veterans[i], &careers[i]; !v.Gone {
					number, spare := l.Plus(uint64(i)).Draw(luck.Rest).Half(0)
					dice.Reset(uint64(number), luck.Span, spare)
					now.rest(v, &dice, care)
					t.count(fight, *now)
					if v.Gone = now.fate != fightsOn; v.Gone {
						going--
					}
				}
			}
		}
	}
	t.campaigns = n
	return t
}

// A career is how a fighter stands after some fights, and the rest that follows the last.
type career struct {
	fate       careerFate
	maimed     bool
	wins, days uint64
}

type careerFate int

const (
	fightsOn careerFate = iota
	retiredUnfit
	diedFighting // or before help came
	diedResting
	careerFates
)

// rest takes in a veteran's last fight, and readies them for the next.
func (c *career) rest(v *engine.Veteran, d *rules.Dice, care rules.Care) {
	if v.Won {
		c.wins++
	}
	if v.Died {
		c.fate = diedFighting
		return
	}
	rest := v.Rest(d, care)
	c.days, c.maimed = c.days+uint64(rest.Days), c.maimed || rest.Maimed
	if rest.Dead {
		c.fate = diedResting
	} else if rest.Unfit {
		c.fate = retiredUnfit
	}
}
