package benchmarks

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"strconv"
	"testing"
	"time"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// plainGo is what a duel costs in plain Go, in rolls: the same rules, one duel at a time, with no allocation and
// every die from math/rand/v2. The first two scenarios are the eight cases, and the third is the stress case.
var plainGo = []struct {
	scenario string
	rolls    map[string]float64
}{
	{"01-average", map[string]float64{"hitloc": 195, "traveller": 50, "larp": 145, "gurps": 150}},
	{"02-knight-ogre", map[string]float64{"hitloc": 305, "traveller": 105, "larp": 535, "gurps": 290}},
	{"06-attrition", map[string]float64{"hitloc": 900, "traveller": 105, "larp": 200, "gurps": 1400}},
}

const yardstickDuels = 5_000_000

// A ratio of two times is only as good as the machine is steady, so each is the best of the benchmark's iterations.
const forever = time.Duration(math.MaxInt64)

var (
	die  = rand.New(rand.NewPCG(1, 2))
	pips int
)

// rollTime returns the nanoseconds that one roll of a die takes. It takes the best of several tries, since a
// slow roll would flatter the engines.
func rollTime() float64 {
	const rolls = 2_000_000
	best := forever
	for range 10 {
		began := time.Now()
		for range rolls {
			pips += die.IntN(6)
		}
		best = min(best, time.Since(began))
	}
	return float64(best) / rolls
}

func figureScenario(b *testing.B, name, ruleset string, duels int) *scenarios.Scenario {
	s, err := scenarios.Load("../sim/testdata/figures/"+name+".toml",
		scenarios.Change{Key: "rulesets", Value: ruleset}, scenarios.Change{Key: "duels", Value: strconv.Itoa(duels)})
	if err != nil {
		b.Fatal(err)
	}
	return s
}

// timeRun returns how long a whole run takes, from empty tables to estimates.
func timeRun(b *testing.B, s *scenarios.Scenario, o sim.Options) time.Duration {
	runtime.GC()
	began := time.Now()
	r, err := sim.Run(b.Context(), s, o)
	if err != nil {
		b.Fatal(err)
	}
	for _, t := range r.Tallies {
		if len(t.Summary()) == 0 || len(t.Locations()) == 0 || len(t.Causes()) == 0 {
			b.Fatal("no figures")
		}
	}
	return time.Since(began)
}

// BenchmarkYardstick runs five million duels on one worker, and reports the speed-up over plain Go.
func BenchmarkYardstick(b *testing.B) {
	for _, engine := range sim.Engines() {
		for _, row := range plainGo {
			for _, ruleset := range scenarios.Rulesets() {
				b.Run(fmt.Sprintf("engine=%s/scenario=%s/ruleset=%s", engine, row.scenario, ruleset.ID), func(b *testing.B) {
					s, roll, best := figureScenario(b, row.scenario, ruleset.ID, yardstickDuels), math.Inf(1), forever
					for b.Loop() {
						roll, best = min(roll, rollTime()), min(best, timeRun(b, s, sim.Options{Workers: 1, Engine: engine}))
					}
					duel := float64(best) / yardstickDuels
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(duel, "ns/duel")
					b.ReportMetric(duel/roll, "rolls/duel")
					b.ReportMetric(row.rolls[ruleset.ID]/(duel/roll), "x-plain-Go")
				})
			}
		}
	}
}

// BenchmarkWorkers reports how much faster two workers are than one, at five million duels in each ruleset.
func BenchmarkWorkers(b *testing.B) {
	for _, engine := range sim.Engines()[1:] {
		for _, row := range plainGo[:2] {
			for _, ruleset := range []string{"all", "hitloc", "traveller", "larp", "gurps"} {
				b.Run(fmt.Sprintf("engine=%s/scenario=%s/ruleset=%s", engine, row.scenario, ruleset), func(b *testing.B) {
					if ruleset == "all" {
						ruleset = "hitloc,traveller,larp,gurps"
					}
					s := figureScenario(b, row.scenario, ruleset, yardstickDuels)
					one, two := forever, forever
					for b.Loop() {
						one = min(one, timeRun(b, s, sim.Options{Workers: 1, Engine: engine}))
						two = min(two, timeRun(b, s, sim.Options{Workers: 2, Engine: engine}))
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(float64(one)/float64(two), "x-one-worker")
				})
			}
		}
	}
}
