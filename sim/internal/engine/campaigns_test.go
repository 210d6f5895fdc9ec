package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim/internal/engine"
	"example.com/duelsim/sim/internal/tables"
)

type fought struct {
	fight, veteran int
	won, died      bool
	rest           rules.Recovery
}

// campaign returns every fight of n campaigns, and how many after the first went through tables.
func campaign(c *engine.Campaigns, m *rules.Match, care rules.Care, seed uint64, n int) (all []fought, tabled int) {
	veterans := c.Begin(m, n)
	for fight := range 5 {
		l := luck.Of(seed, 0).Fight(fight)
		c.Fight(l, func(int) {})
		for i := range veterans {
			v := &veterans[i]
			if v.Gone {
				continue
			}
			f := fought{fight: fight, veteran: i, won: v.Won, died: v.Died}
			if !v.Died {
				var d rules.Dice
				d.Reset(uint64(l.Plus(uint64(i)).Draw(luck.Rest).First()), luck.Span, seed)
				f.rest = v.Rest(&d, care)
			}
			if fight > 0 && c.Tabled(i) {
				tabled++
			}
			all, v.Gone = append(all, f), f.died || f.rest.Dead || f.rest.Unfit
		}
	}
	return all, tabled
}

// sameCampaigns holds some workers against the reference, and returns how many later fights the first had on tables.
func sameCampaigns(t rapid.TB, m *rules.Match, care rules.Care, seed uint64, n int, workers []*engine.Campaigns) (tabled int) {
	t.Helper()
	want, _ := campaign(engine.NewCampaigns(engine.NoKernel, tables.NewLibrary(0)), m, care, seed, n)
	for which, c := range slices.Backward(workers) {
		var got []fought
		got, tabled = campaign(c, m, care, seed, n)
		for i := range want {
			if got[i] != want[i] {
				t.Fatalf("worker %d has %+v, and the reference %+v", which, got[i], want[i])
			}
		}
	}
	return tabled
}

func everyWorker(budgets ...int) (workers []*engine.Campaigns) {
	for _, k := range engine.Kernels() {
		for _, budget := range budgets {
			workers = append(workers, engine.NewCampaigns(k, tables.NewLibrary(budget)))
		}
	}
	return workers
}

func TestCampaignsOnEveryKernelEqualTheReference(t *testing.T) {
	for _, ruleset := range scenarios.Rulesets() {
		t.Run(ruleset.ID, func(t *testing.T) {
			t.Parallel()
			start := load(t, "", "rulesets="+ruleset.ID, "duel.max_rounds=60")
			workers, tabled := everyWorker(ample, 0), 0
			rapid.Check(t, func(t *rapid.T) {
				m := randomScenario(t, start).Matches()[0]
				care := rules.Care{Days: rapid.SampledFrom([]int32{0, 3, 12, 40, 400}).Draw(t, "days"), Skilled: rapid.Bool().Draw(t, "skilled")}
				tabled += sameCampaigns(t, m, care, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 200).Draw(t, "campaigns"), workers)
			})
			if tabled == 0 {
				t.Errorf("%d later fights went through tables", tabled)
			}
		})
	}
}

func TestCampaignsOfAGameThatIsHardOnTables(t *testing.T) {
	workers := everyWorker(ample)
	for _, c := range []struct {
		keys     []string
		onTables bool
	}{
		{nil, true},
		{[]string{"duel.until=first-crippling", "a.keys.chain=1", "duel.max_rounds=3"}, true},
		{[]string{"a.keys.locations=40", "b.keys.sides=1000"}, false},
		{[]string{"both.keys.opens=4", "both.keys.events=3", "a.attacks=2", "duel.finishing_blows=1"}, true},
		{[]string{"both.keys.regrows=2", "both.keys.opens=4", "both.keys.events=3", "duel.finishing_blows=1"}, true},
		{nil, true},
	} {
		t.Run(fmt.Sprint(c.keys), func(t *testing.T) {
			tabled := sameCampaigns(t, rulestest.Match(t, oddGame, c.keys...), rules.Care{}, 5, engine.WaveSize, workers)
			if tabled > 0 != c.onTables {
				t.Errorf("%d later fights went through tables", tabled)
			}
		})
	}
}
