package study

import (
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/internal/engine"
	"example.com/duelsim/sim/study/internal/exact"
)

// MostBlows is the length to which a series of blows is followed.
const MostBlows = 1000

// A BlowCount is how many landed blows it takes to stop a fighter, or to kill one.
type BlowCount struct {
	Exact   bool   // every interval is then a point
	Samples uint64 // the series of blows that were tried, unless it is exact
	Never   bool   // it is proved that no number of blows does it

	// Within[i] is the chance that i+1 blows are enough. It stops after the last blow that adds to it.
	Within []sim.Estimate

	// Mean is NaN if [MostBlows] are not always enough.
	Mean sim.Estimate
}

// Quantile returns the fewest blows that are enough with at least chance p. Past [MostBlows], a figure is NaN.
func (c BlowCount) Quantile(p float64) sim.Estimate {
	first := func(chance func(sim.Estimate) float64) float64 {
		const rounding = 1e-11
		if i := slices.IndexFunc(c.Within, func(e sim.Estimate) bool { return chance(e) >= p-rounding }); i >= 0 {
			return float64(i + 1)
		}
		return math.NaN()
	}
	return sim.Estimate{
		Value: first(func(e sim.Estimate) float64 { return e.Value }),
		Low:   first(func(e sim.Estimate) float64 { return e.High }),
		High:  first(func(e sim.Estimate) float64 { return e.Low }),
	}
}

// blowGoals is the mildest state that stops a fighter, and the state that kills.
var blowGoals = [2]rules.State{rules.Disabled, rules.Dead}

func (v *Victim) counts() [2]*BlowCount { return [2]*BlowCount{&v.ToStop, &v.ToKill} }

// A blowCounter fills in a victim's counts.
type blowCounter struct {
	target *exact.Target
	victim *Victim
	twin   bool // b is the same fighter

	series  uint64
	lengths blowLengths
}

// blowLengths counts series by goal, and by the blow that reached it.
type blowLengths [2][MostBlows]uint64

func exactly(v float64) sim.Estimate { return sim.Estimate{Value: v, Low: v, High: v} }

// newBlowCounter works out the counts that need no sampling.
func newBlowCounter(target *exact.Target, v *Victim) *blowCounter {
	for i, count := range v.counts() {
		count.Mean = exactly(math.NaN())
		chain, small := target.Chain(blowGoals[i], chainSteps)
		switch {
		case small && chain.Never(), !small && blowGoals[i] == rules.Dead && target.Immortal(chainSteps):
			count.Exact, count.Never = true, true
		case small:
			count.follow(chain)
		}
	}
	return &blowCounter{target: target, victim: v}
}

func (c *BlowCount) follow(chain exact.Chain) {
	chances, certain := chain.Lengths(MostBlows)
	for len(chances) > 0 && chances[len(chances)-1] == 0 {
		chances = chances[:len(chances)-1]
	}
	within, mean := 0.0, 0.0
	for i, chance := range chances {
		within, mean = within+chance, mean+float64(float64(i+1)*chance)
		c.Within = append(c.Within, exactly(tidyChance(within)))
	}
	if c.Exact = true; certain {
		c.Mean = exactly(mean)
	}
}

// sampleBlows fills in the counts that are not exact.
func sampleBlows(ctx context.Context, pool *sim.Pool, s *scenarios.Scenario, counters []*blowCounter) error {
	jobs := make([]sim.Job, len(counters))
	for i, c := range counters {
		if jobs[i].Match = c.victim.Match; !c.victim.ToStop.Exact || !c.victim.ToKill.Exact {
			jobs[i].Duels = s.Duels()
		}
	}
	err := pool.Deal(ctx, jobs, func(_, job int, first, n uint64) func() {
		c := counters[job]
		lengths := c.try(s.Seed(), first, n)
		return func() {
			c.series += n
			for goal := range lengths {
				for blow, series := range &lengths[goal] {
					c.lengths[goal][blow] += series
				}
			}
		}
	})
	for _, c := range counters {
		for goal, count := range c.victim.counts() {
			if !count.Exact {
				count.estimate(c.lengths[goal][:], c.series)
			}
		}
	}
	if err != nil {
		return err
	}
	return ctx.Err()
}

func (c *blowCounter) try(seed, first, n uint64) *blowLengths {
	dummy, lengths, goals := c.target.Dummy(), new(blowLengths), len(blowGoals)
	if c.victim.ToKill.Exact {
		goals--
	}
	for number := first; number < first+n; number++ {
		dummy.Reset()
		series := luck.Of(seed, number)
		for blow, goal := 0, 0; blow < MostBlows && goal < goals; blow++ {
			if _, _, landed := dummy.Strike(series, blow); !landed {
				break
			}
			for state := dummy.State(); goal < goals && state >= blowGoals[goal]; goal++ {
				lengths[goal][blow]++
			}
		}
	}
	return lengths
}

func (c *BlowCount) estimate(lengths []uint64, series uint64) {
	c.Samples = series
	for len(lengths) > 0 && lengths[len(lengths)-1] == 0 {
		lengths = lengths[:len(lengths)-1]
	}
	var blows engine.Moments
	var ended uint64
	for i, n := range lengths {
		ended += n
		blows.AddTimes(uint64(i+1), n)
		c.Within = append(c.Within, sim.ShareOf(ended, series))
	}
	if ended == series && series > 0 {
		c.Mean = sim.MeanOf(new(big.Int).SetUint64(blows.Sum), blows.Squares.Int(), series)
	}
}
