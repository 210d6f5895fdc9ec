package rules_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/duelsim/internal/rulestest/enginetest"
	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// Brawl is a whole game: a punch lands on 4 or more, and does double damage to the jaw.
func Brawl() rules.Ruleset {
	return rules.Define[int32](rules.Definition[int32, brawler]{
		Game:         rules.Game{ID: "brawl", Name: "Tavern brawl", Credit: "an example"},
		RoundSeconds: 2,
		House: func(s *rules.Sheet) int32 {
			return s.Int("jaw_multiplier", 2, rules.Between(1, 10), rules.Page, "damage to the jaw is this many times as bad")
		},
		Derive: func(jaw int32, who rules.Entrant) brawler {
			return brawler{jaw: jaw, grit: who.Keys.Int("grit", who.Constitution, rules.Between(1, 1000), rules.Assumed, "constitution")}
		},
		Offence: func(_, _ *brawler, _ rules.Entrant) rules.Offence { return fists{} },
	})
}

type brawler struct {
	jaw, grit int32
	hurt      int32 // the core
}

func (b *brawler) Core() *int32                              { return &b.hurt }
func (b *brawler) Start(*rules.Wounds)                       { b.hurt = 0 }
func (b *brawler) Turn(*rules.Dice, bool) rules.Action       { return rules.Action{Attacks: 1} }
func (b *brawler) Guard() rules.Guard                        { return rules.Guard{} }
func (b *brawler) Out() rules.Cause                          { return rules.Cause(b.hurt / b.grit) }
func (b *brawler) Aftermath(*rules.Dice, int32) rules.Sequel { return rules.Sequel{} }

func (b *brawler) Profile() rules.Profile {
	return rules.Profile{
		Locations: []rules.Location{{Name: "jaw"}, {Name: "belly"}},
		Endings:   rules.Endings{1: {Name: "knockout", State: rules.Unconscious, Help: "a knockout"}},
	}
}

func (b *brawler) Harm(_ *rules.Log, _ *rules.Part, s rules.Strike) rules.Harm {
	if s.Location == 0 {
		s.Damage *= b.jaw
	}
	return rules.Harm{Damage: s.Damage}
}

func (b *brawler) Wound(d *rules.Dice, h rules.Harm) rules.Injury {
	b.hurt = min(b.hurt+h.Damage, b.grit)
	d.Tell("{} of {} grit is gone", b.hurt, b.grit)
	return rules.Bloodied
}

type fists struct{}

var d6 = rules.D(1, 6)

func (fists) Aim(rules.Action, rules.Guard) rules.Aim { return rules.Hit }

func (fists) Attack(d *rules.Dice, _ rules.Action, _ rules.Guard) rules.Aim {
	if d.Over("punch", d6, 3) {
		return rules.Hit
	}
	return rules.Miss
}

func (fists) Strike(d *rules.Dice, _ rules.Aim) rules.Strike {
	return rules.Strike{Location: d.Grade("location", d6, 2), Damage: d.Roll("damage", d6)}
}

// A new game gets scenario keys, the fast engines, replays and reports with no more code than its rules.
func ExampleDefine() {
	loader := scenarios.Loader{Rulesets: []rules.Ruleset{Brawl()}}
	s, err := loader.Parse("inn.toml", []byte(`
		rulesets = ["brawl"]
		duels = 100_000
		duel.first = "a"
		both.brawl.grit = 1`))
	if err != nil {
		log.Fatal(err)
	}
	result, err := sim.Run(context.Background(), s, sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	wins, _ := result.Tally("brawl").Figure("a.win")
	fmt.Printf("When one punch is enough, the first to swing wins %.0f%% of the time.\n", 100*wins.Value)
	// Output: When one punch is enough, the first to swing wins 67% of the time.
}

func ExampleEveryWay() {
	var chance float64
	rules.EveryWay(func(d *rules.Dice) {
		if d.AtMost("attack", rules.D(3, 6), 12) && !d.AtMost("parry", rules.D(3, 6), 9) {
			chance += d.Likelihood()
		}
	})
	fmt.Printf("%.4f\n", chance)
	// Output: 0.4630
}

func TestAFifthRulesetGetsEverythingForFree(t *testing.T) {
	s, err := scenarios.Loader{Rulesets: []rules.Ruleset{Brawl()}}.Load("knight-ogre",
		scenarios.Change{Key: "duels", Value: "2000"}, scenarios.Change{Key: "rules.brawl.jaw_multiplier", Value: "3"})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(s.Settings(), func(s rules.Setting) bool { return s.Key == "b.brawl.grit" && s.Value == "14" }) {
		t.Error("its derived key is not among the settings")
	}
	m := s.Matches()[4]
	enginetest.SameOnEveryEngine(t, m)
	enginetest.NoAllocation(t, m)
	if story := fmt.Sprint(sim.Replay(m, 1, 0)); !strings.Contains(story, "punch: 1d6 rolls") || !strings.Contains(story, "by a knockout") {
		t.Error(story)
	}

	result, err := sim.Run(t.Context(), s, sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	folder, err := reports.OpenFolder(dir, reports.CSV|reports.HTML)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	if _, err := folder.Write(reports.Run(result)); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"locations.csv": "brawl,b,jaw,", "causes.csv": "brawl,a,knockout,", "report.html": "Tavern brawl"} {
		if content, _ := os.ReadFile(filepath.Join(dir, name)); !strings.Contains(string(content), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
}
