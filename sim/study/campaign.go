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
	pass := campaignPass * uint64(pool.Workers())
	for first := uint64(0); first < s.Duels() && ctx.Err() == nil; first += pass {
		jobs := make([]sim.Job, len(matches))
		for i, m := range matches {
			jobs[i] = sim.Job{Match: m, Seed: s.Seed(), First: first, Duels: min(pass, s.Duels()-first)}
		}
		err = pool.Deal(ctx, jobs, func(job int, first, n uint64) func() {
			part := playCampaigns(ctx, s, matches[job], first, n)
			return func() { r.Tallies[job].add(part) }
		})
	}
	if r.Partial() {
		return r, ctx.Err()
	}
	return r, err
}

// playCampaigns leaves out a campaign that ctx cuts short, since one alone may take seconds.
func playCampaigns(ctx context.Context, s *scenarios.Scenario, m *rules.Match, first, n uint64) *CampaignTally {
	t := newCampaignTally(m, s.Fights())
	c := &campaigner{Reference: engine.NewReference(m), care: s.Care()}
	careers := make([]career, 0, s.Fights())
	for number := first; number < first+n; number++ {
		c.Start(0)
		l, now := luck.Of(s.Seed(), number), career{}
		for careers = careers[:0]; len(careers) < int(s.Fights()) && now.fate == fightsOn; careers = append(careers, now) {
			if ctx.Err() != nil {
				return t
			}
			c.fightAndRest(l.Fight(len(careers)), &now)
		}
		t.count(careers)
	}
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

type campaigner struct {
	*engine.Reference
	care rules.Care
	dice rules.Dice
}

func (c *campaigner) fightAndRest(l luck.Duel, now *career) {
	c.Start(1)
	outcome := c.Fight(l).Outcome
	if outcome.Lost(1) {
		now.wins++
	}
	fighter, wounds := c.Fighter(0)
	healer, heals := fighter.(rules.Healer)
	switch {
	case outcome.Harms(0)&engine.DeadUnaided != 0:
		now.fate = diedFighting
		return
	case !heals:
		c.Start(0)
		return
	}
	number, spare := l.Draw(luck.Rest).Half(0)
	c.dice.Reset(uint64(number), luck.Span, spare)
	rest := healer.Rest(&c.dice, wounds, c.care)
	now.days, now.maimed = now.days+uint64(rest.Days), now.maimed || rest.Maimed
	if rest.Dead {
		now.fate = diedResting
	} else if rest.Unfit || fighter.Out() != 0 {
		now.fate = retiredUnfit
	}
}
