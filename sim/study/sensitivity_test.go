package study

import (
	"fmt"
	"slices"
	"testing"

	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
)

func trialsIn(trials []*Trial) (names []string) {
	for _, t := range trials {
		names = append(names, t.Key+"="+t.To)
	}
	return names
}

func trialNamed(t *testing.T, s *Sensitivity, name string) *Trial {
	t.Helper()
	i := slices.Index(trialsIn(s.Trials), name)
	if i < 0 {
		t.Fatalf("%s is not among %v", name, trialsIn(s.Trials))
	}
	return s.Trials[i]
}

func TestTrialsComeFromTheDeclarations(t *testing.T) {
	span := rules.Between(0, 900)
	got := trialsIn(assumedTrials([]rules.Setting{
		{Key: "rules.x.whole", Kind: rules.IntKind, Value: "4", Range: span.Plausibly(2, 6)},
		{Key: "rules.x.at_an_end", Kind: rules.IntKind, Value: "2", Range: span.Plausibly(2, 6)},
		{Key: "rules.x.no_range", Kind: rules.IntKind, Value: "4", Range: span},
		{Key: "rules.x.on_the_page", Kind: rules.IntKind, Value: "4", Range: span.Plausibly(2, 6), Origin: rules.Page},
		{Key: "rules.x.decimal", Kind: rules.DecimalKind, Value: "1", Range: span.Plausibly(50, 125)},
		{Key: "rules.x.list", Kind: rules.IntsKind, Value: "[1, 3]", Range: span.Plausibly(1, 5)},
		{Key: "rules.x.reading", Kind: rules.BoolKind, Value: "true"},
		{Key: "a.x.flying", Kind: rules.BoolKind, Value: "false"},
		{Key: "a.x.parry", Kind: rules.IntKind, Value: "1", Range: span.Plausibly(-2, 4)},
		{Key: "b.x.parry", Kind: rules.IntKind, Value: "9", Range: span.Plausibly(6, 12)},
		{Key: "a.x.hit", Kind: rules.IntKind, Value: "20", Range: span.Plausibly(6, 12), Given: true},
		{Key: "b.x.hit", Kind: rules.IntKind, Value: "9", Range: span.Plausibly(9, 12)},
	}))
	want := []string{"rules.x.whole=2", "rules.x.whole=6", "rules.x.at_an_end=6", "rules.x.decimal=0.5", "rules.x.decimal=1.25",
		"rules.x.list.1=5", "rules.x.list.2=1", "rules.x.list.2=5", "rules.x.reading=false",
		"both.x.parry=0 and 6", "both.x.parry=4 and 12", "both.x.hit=20 and 12"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestEveryGamesAttackOrParryIsTried(t *testing.T) {
	s := must(NewSensitivity(scenarioWith(t, "", ""), Nudge{}))
	for _, name := range []string{"both.hitloc.parry=4", "both.hitloc.attack=17", "both.larp.parry=50", "both.larp.hit=55", "both.gurps.parry=10"} {
		trialNamed(t, s, name)
	}
	if s.Skipped != nil {
		t.Error(s.Skipped)
	}
}

func TestAPointOfArmourIsAtEveryLocation(t *testing.T) {
	s := must(NewSensitivity(scenarioWith(t, "", "b.armour=mail"), Nudge{Side: "b", Step: 2}))
	settings := must(s.Scenario.With(trialNamed(t, s, "b.armour=+2").Changes...)).Settings()
	for key, want := range map[string]string{"b.hitloc.armour.head": "5", "b.traveller.armour.chest": "5", "b.larp.armour.left_leg": "4",
		"b.gurps.dr.torso": "6", "b.gurps.dr.face": "2", "b.gurps.dr_against.cr.torso": "4", "a.hitloc.armour.head": "0"} {
		if got := settingOf(settings, key).Value; got != want {
			t.Errorf("%s is %q, want %s", key, got, want)
		}
	}
}

func TestSensitivity(t *testing.T) {
	const changes = "duels=2000 rulesets=larp,gurps "
	s := must(NewSensitivity(scenarioWith(t, "", changes), Nudge{}))
	var counted uint64
	pool := must(sim.NewPool(sim.Options{Progress: func(n uint64) { counted += n }}))
	if err := s.Run(t.Context(), pool); err != nil || s.Partial() || counted != s.Duels() {
		t.Fatalf("%v, with %d of %d duels", err, counted, s.Duels())
	}
	skilled := comparisonOf(t, pool, s.Scenario, scenarioWith(t, "", changes+"a.skill=13"))
	if got, _ := trialNamed(t, s, "a.skill=13").Shift("larp", "a.win"); got.Difference != shiftIn(skilled.Shifts(), "a.win").Difference || got.Value <= 0 {
		t.Errorf("a point of skill is worth %v, which is not what a comparison says", got.Estimate)
	}
	for _, idle := range []string{"a.intelligence=11", "rules.larp.heal_days=7"} {
		shifts := trialNamed(t, s, idle).Shifts
		if len(shifts) == 0 || slices.ContainsFunc(shifts, func(s Shift) bool { return s.Estimate != sim.Estimate{} }) {
			t.Errorf("%s does nothing, but has an effect: %v", idle, shifts)
		}
	}

	// With few blows on the body, larp cripples more often than gurps. With many it does so less, as it did before.
	s = must(NewSensitivity(scenarioWith(t, "", changes+"rules.larp.shares.body=50"), Nudge{}))
	must(0, s.Run(t.Context(), pool))
	var reversals []string
	for _, u := range s.Upsets("duel.crippling") {
		if u.Reversed {
			reversals = append(reversals, fmt.Sprint(u.Trial.Key, "=", u.Trial.To, " ", u.Above, ">", u.Below))
		}
	}
	if !slices.Equal(reversals, []string{"rules.larp.shares.body=25 gurps>larp"}) || s.Upsets("duel.lethality") != nil {
		t.Errorf("reversals %q, and of deaths %v", reversals, s.Upsets("duel.lethality"))
	}
}
