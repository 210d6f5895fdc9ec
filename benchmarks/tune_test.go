package benchmarks

import (
	"math"
	"testing"
	"time"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// BenchmarkTuneTable is the guide's example: 40% lethality at Sz 6 to 23, on every core. The target is 30 seconds
// on two.
func BenchmarkTuneTable(b *testing.B) {
	s, err := scenarios.Load("")
	if err != nil {
		b.Fatal(err)
	}
	target, _ := study.ParseTarget("hitloc.duel.lethality=40%")
	sizes, _ := study.ParseSizes("6..23", "--sizes")
	tuning := study.Tuning{Targets: []study.Target{target}, Table: &study.TableTuning{Sizes: sizes}}
	var tuned *study.Tuned
	for b.Loop() {
		if tuned, err = study.Tune(b.Context(), s, tuning, sim.Options{}); err != nil {
			b.Fatal(err)
		}
	}
	furthest := 0.0
	for _, c := range tuned.Cases {
		furthest = max(furthest, math.Abs(c.Goals[0].After.Value-0.4))
	}
	b.ReportMetric(100*furthest, "points-off")
	b.ReportMetric(float64(tuned.Searched), "duels-searched")
	if len(tuned.Cases) != 18 || furthest > 0.005 {
		b.Errorf("%d sizes, the furthest %.2f points from 40%%", len(tuned.Cases), 100*furthest)
	}
	if took := b.Elapsed() / time.Duration(b.N); took > 30*time.Second {
		b.Errorf("took %v, and the target is 30s", took)
	}
}
