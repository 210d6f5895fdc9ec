package study

import (
	"math/big"

	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/internal/engine"
)

// A CampaignTally is the whole-number count of some campaigns of one match.
type CampaignTally struct {
	match     *rules.Match
	campaigns uint64

	// By fight, from 0: the careers that went on after it, and those that it ended.
	going, ended []careerCounts
}

type careerCounts struct {
	fates              [careerFates]uint64
	unmaimed           [careerFates]uint64
	fights, wins, days engine.Moments
}

func newCampaignTally(m *rules.Match, fights int32) *CampaignTally {
	return &CampaignTally{match: m, going: make([]careerCounts, fights), ended: make([]careerCounts, fights)}
}

// Match returns the match that was fought.
func (t *CampaignTally) Match() *rules.Match { return t.match }

// Campaigns returns how many campaigns were counted.
func (t *CampaignTally) Campaigns() uint64 { return t.campaigns }

// count adds how one career stands after a fight, counted from 0.
func (t *CampaignTally) count(fight int, c career) {
	counts, fights := &t.going[fight], uint64(fight+1)
	if c.fate != fightsOn {
		counts = &t.ended[fight]
	}
	if counts.fates[c.fate]++; !c.maimed {
		counts.unmaimed[c.fate]++
	}
	counts.fights.Add(fights, fights*fights)
	counts.wins.Add(c.wins, c.wins*c.wins)
	counts.days.Add(c.days, c.days*c.days)
}

func (t *CampaignTally) add(other *CampaignTally) {
	t.campaigns += other.campaigns
	for i := range t.going {
		t.going[i].add(&other.going[i])
		t.ended[i].add(&other.ended[i])
	}
}

func (c *careerCounts) add(other *careerCounts) {
	for fate := range careerFates {
		c.fates[fate] += other.fates[fate]
		c.unmaimed[fate] += other.unmaimed[fate]
	}
	c.fights.Merge(other.fights)
	c.wins.Merge(other.wins)
	c.days.Merge(other.days)
}

// A Standing is how fighter a stands after so many fights and the rest that follows the last. Every figure is over
// all campaigns: one that stopped earlier counts as it stood then.
type Standing struct {
	Fights int

	Alive    sim.Estimate
	Unmaimed sim.Estimate // alive, with no loss for good
	Able     sim.Estimate // alive, and fit for another fight
	Whole    sim.Estimate // unmaimed and able

	// With Able, these add up to 1.
	Retired     sim.Estimate // alive, but was not fit to fight after a rest
	DeadUnaided sim.Estimate // died in a fight, or before help came
	DeadLater   sim.Estimate // died of their wounds during a rest

	// Means per campaign, so far.
	Fought, Won sim.Estimate
	Days        sim.Estimate // spent recovering
}

// Standings returns the standing after one fight, after two, and so on.
func (t *CampaignTally) Standings() []Standing {
	share := func(k uint64) sim.Estimate { return sim.ShareOf(k, t.campaigns) }
	mean := func(m engine.Moments) sim.Estimate {
		return sim.MeanOf(new(big.Int).SetUint64(m.Sum), m.Squares.Int(), t.campaigns)
	}
	standings := make([]Standing, len(t.going))
	var over careerCounts
	for i, c := range t.going {
		over.add(&t.ended[i])
		c.add(&over)
		standings[i] = Standing{
			Fights: i + 1,
			Alive:  share(c.fates[fightsOn] + c.fates[retiredUnfit]), Unmaimed: share(c.unmaimed[fightsOn] + c.unmaimed[retiredUnfit]),
			Able: share(c.fates[fightsOn]), Whole: share(c.unmaimed[fightsOn]),
			Retired: share(c.fates[retiredUnfit]), DeadUnaided: share(c.fates[diedFighting]), DeadLater: share(c.fates[diedResting]),
			Fought: mean(c.fights), Won: mean(c.wins), Days: mean(c.days),
		}
	}
	return standings
}
