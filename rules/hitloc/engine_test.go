package hitloc_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/internal/rulestest/enginetest"
	"example.com/duelsim/rules"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/sim"
)

func TestEngines(t *testing.T) {
	for name, keys := range map[string]string{
		"core":        "b.size=23 b.strength=19 a.shield=true a.keys.armour=3",
		"small":       "a.size=2 rules.hitloc_die=100 b.wounded=30% duel.finishing_blows=2",
		"Sz 0":        "a.size=0",
		"long wait":   "rules.bleeding.abdomen_per_round=0 both.keys.co=19 duel.aid_minutes=30",
		"spells":      "a.keys.casts=true both.keys.casts_incapacitated=true b.keys.spell_kind=specific",
		"shots":       "a.keys.ranged=true a.keys.shots=2 a.keys.reload_turns=1 b.shield=true duel.range=70",
		"huge":        "both.keys.hp=400 both.keys.damage=20d6",
		"retest":      "rules.retest_on_bleeding=true",
		"regrows":     "b.keys.regeneration=1",
		"trolls":      "both.keys.regeneration=3 a.keys.regeneration_delay=2 a.keys.hp=23 b.keys.casts=true rules.retest_on_bleeding=true duel.finishing_blows=1",
		"spills":      "both.keys.regeneration=7 both.attacks=2 b.wounded=30% rules.pain.severed=0 rules.pain.crippled=4",
		"burnt troll": "b.keys.regeneration=2 b.keys.hp=23 a.keys.casts_incapacitated=true a.keys.regeneration=1 b.keys.casts=true",
		"huge troll":  "b.keys.regeneration=20 both.keys.hp=900 both.keys.damage=30d10 a.keys.casts_incapacitated=true",
		"monster": "b.keys.body.h1=head b.keys.body.h2=head b.keys.body.w=wing b.keys.flying=true " +
			"b.keys.from.front.h1=2 b.keys.from.front.h2=1 b.keys.from.front.w=4",
	} {
		t.Run(name, func(t *testing.T) {
			m := rulestest.Match(t, hitloc.Ruleset(), strings.Fields(keys)...)
			enginetest.SameOnEveryEngine(t, m)
		})
	}
}

func TestARegeneratorWithTheMostLocations(t *testing.T) {
	for locations, want := range map[int]sim.Engine{rules.MaxLocations - 1: sim.Portable, rules.MaxLocations: sim.Reference} {
		keys := []string{"b.keys.regeneration=1"}
		for i := range locations {
			keys = append(keys, fmt.Sprintf("b.keys.body.l%d=%s", i, []string{"head", "tail", "chest"}[i%3]), fmt.Sprintf("b.keys.from.front.l%d=1", i))
		}
		m := rulestest.Match(t, hitloc.Ruleset(), keys...)
		if ran := enginetest.Count(t, m, sim.Portable, 100).Ran(); ran.Engine != want {
			t.Errorf("%d locations ran on %+v", locations, ran)
		}
		if want != sim.Reference {
			enginetest.SameOnEveryEngine(t, m)
		}
	}
}

func TestNoRuleAllocates(t *testing.T) {
	for _, keys := range []string{
		"rules.retest_on_bleeding=true a.keys.ranged=true a.keys.reload_turns=1 b.shield=true b.keys.casts_incapacitated=true",
		"b.keys.regeneration=1 rules.rise_rounds=2",
	} {
		enginetest.NoAllocation(t, rulestest.Match(t, hitloc.Ruleset(), strings.Fields(keys)...))
	}
}
