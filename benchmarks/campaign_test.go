package benchmarks

import (
	"testing"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// BenchmarkCampaign plays 100,000 campaigns of 20 fights in every ruleset, on every core. The target is under five
// seconds on two. The later cases are harder, since more of their campaigns run the full length.
func BenchmarkCampaign(b *testing.B) {
	for _, name := range []string{"default", "veteran", "knight-ogre"} {
		b.Run("scenario="+name, func(b *testing.B) {
			s, err := scenarios.Load(name, scenarios.Change{Key: "duels", Value: "100000"}, scenarios.Change{Key: "campaign.fights", Value: "20"})
			if err != nil {
				b.Fatal(err)
			}
			var fights float64
			for b.Loop() {
				r, err := study.Campaign(b.Context(), s, sim.Options{})
				if err != nil {
					b.Fatal(err)
				}
				for _, t := range r.Tallies {
					fights += t.Standings()[19].Fought.Value * float64(t.Campaigns())
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/study")
			b.ReportMetric(float64(b.Elapsed())/fights, "ns/fight")
		})
	}
}

// BenchmarkZeros is what explaining its zeros adds to the default run, in each ruleset. A report proves them side by
// side, and the target is about 30 ms in all.
func BenchmarkZeros(b *testing.B) {
	s, err := scenarios.Load("")
	if err != nil {
		b.Fatal(err)
	}
	r, err := sim.Run(b.Context(), s, sim.Options{})
	if err != nil {
		b.Fatal(err)
	}
	for _, t := range r.Tallies {
		b.Run("ruleset="+t.Match().Game.ID, func(b *testing.B) {
			for b.Loop() {
				study.Zeros(t)
			}
		})
	}
}
