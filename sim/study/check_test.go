package study

import (
	"math"
	"testing"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

func TestVerdicts(t *testing.T) {
	open := math.Inf(1)
	for _, c := range []struct {
		least, most float64
		want        Verdict
	}{
		{0.3, 0.5, Met}, {0.39, 0.41, Met}, {-open, 0.5, Met}, {0.3, open, Met},
		{0.42, open, Missed}, {-open, 0.38, Missed},
		{0.395, 0.5, Undecided}, {0.405, 0.5, Undecided}, {0.3, 0.395, Undecided}, {0.399, 0.401, Undecided},
	} {
		if got := verdictOn(sim.Estimate{Value: 0.4, Low: 0.39, High: 0.41}, scenarios.Expectation{AtLeast: c.least, AtMost: c.most}); got != c.want {
			t.Errorf("39%% to 41%% against %v to %v is %s, want %s", c.least, c.most, got, c.want)
		}
	}
}

func TestMoreDuelsDecideATarget(t *testing.T) {
	check := func(duels string) Checked {
		// a wins exactly two duels in three.
		c := must(NewCheck(scenarioWith(t, "", suddenDeath+`duel.land_chance=50% expect=[{metric="larp.a.win",at_least=0.65}] duels=`+duels)))
		must(0, c.Run(t.Context(), poolOf(1)))
		return c.Targets[0]
	}
	if few := check("500"); few.Verdict != Undecided || few.DuelsToDecide() <= 500 {
		t.Errorf("500 duels: %+v", few)
	}
	if many := check("20000"); many.Verdict != Met {
		t.Errorf("20,000 duels: %+v", many)
	}
	near := Checked{Expectation: scenarios.Expectation{AtLeast: 0.395, AtMost: 1}, Duels: 10_000}
	if near.Figure.Estimate = (sim.Estimate{Value: 0.4, Low: 0.39, High: 0.41}); near.DuelsToDecide() != 200_000 {
		t.Errorf("a quarter of the interval needs 16 times the duels, rounded up, not %d", near.DuelsToDecide())
	}
}
