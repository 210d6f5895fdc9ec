package engine_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/engine"
	"example.com/duelsim/sim/internal/tables"
)

const ample = 22 << 20

// The seed is fixed unless -rapid.seed gives another; 0 is a random one.
func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "60")
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func load(t rapid.TB, name string, assignments ...string) *scenarios.Scenario {
	t.Helper()
	var changes []scenarios.Change
	for _, a := range assignments {
		key, value, _ := strings.Cut(a, "=")
		changes = append(changes, scenarios.Change{Key: key, Value: value})
	}
	s, err := scenarios.Load(name, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func count(e *engine.Engine, m *rules.Match, seed, first, n uint64) (*duel.Counts, []duel.Record) {
	counts, records := duel.NewCounts(m), make([]duel.Record, n)
	e.Count(m, seed, first, n, counts, records)
	return counts, records
}

// equal holds some engines against the reference, duel by duel.
func equal(t rapid.TB, m *rules.Match, seed, first, n uint64, engines ...*engine.Engine) {
	t.Helper()
	wantCounts, want := count(engine.New(engine.NoKernel, tables.NewLibrary(0)), m, seed, first, n)
	for which, e := range engines {
		gotCounts, got := count(e, m, seed, first, n)
		for i := range want {
			if got[i] != want[i] {
				t.Fatalf("on engine %d, duel %d is %+v, and on the reference %+v", which, first+uint64(i), got[i], want[i])
			}
		}
		if !reflect.DeepEqual(gotCounts, wantCounts) {
			t.Fatalf("on engine %d, the counts are\n%+v\nand on the reference\n%+v", which, gotCounts, wantCounts)
		}
	}
}

// everyKernel returns an engine for each kernel and budget.
func everyKernel(budgets ...int) (engines []*engine.Engine) {
	for _, k := range engine.Kernels() {
		for _, budget := range budgets {
			engines = append(engines, engine.New(k, tables.NewLibrary(budget)))
		}
	}
	return engines
}

// randomScenario changes the fighters, and then any settings at all, found from their declarations.
func randomScenario(t *rapid.T, s *scenarios.Scenario) *scenarios.Scenario {
	change := func(key, value string) {
		if changed, err := s.With(scenarios.Change{Key: key, Value: value}); err == nil {
			s = changed
			t.Logf("%s=%s", key, value)
		}
	}
	name := func(entries []scenarios.Entry) string { return rapid.SampledFrom(entries).Draw(t, "").Name }
	for _, side := range []string{"a.", "b."} {
		for _, key := range []string{"size", "strength", "dexterity", "constitution", "skill"} {
			change(side+key, strconv.Itoa(rapid.IntRange(4, 24).Draw(t, "")))
		}
		change(side+"weapon", name(builtIn.Weapons))
		change(side+"armour", name(builtIn.Armours))
		change(side+"shield", fmt.Sprint(rapid.Bool().Draw(t, "")))
	}
	var numbers, options []rules.Setting
	for _, setting := range s.Settings() {
		switch setting.Kind {
		case rules.BoolKind, rules.ChoiceKind, rules.ShareKind:
			options = append(options, setting)
		case rules.IntKind:
			numbers = append(numbers, setting)
		}
	}
	for range rapid.IntRange(0, 5).Draw(t, "") {
		setting := rapid.SampledFrom(numbers).Draw(t, "")
		value, _ := strconv.Atoi(setting.Value)
		change(setting.Key, strconv.Itoa(value+rapid.IntRange(-6, 6).Draw(t, "")))
	}
	for range rapid.IntRange(0, 4).Draw(t, "") {
		setting := options[rapid.Uint32().Draw(t, "")*2654435761>>8%uint32(len(options))]
		values := map[rules.Kind][]string{rules.BoolKind: {"true", "false"}, rules.ShareKind: {"20%", "55%"}, rules.ChoiceKind: setting.Choices}
		change(setting.Key, rapid.SampledFrom(values[setting.Kind]).Draw(t, ""))
	}
	return s
}

var builtIn = scenarios.BuiltIn()

// The engines are kept from case to case, so that tables are also inherited, crowded and forgotten.
func TestEveryKernelEqualsTheReference(t *testing.T) {
	for _, ruleset := range scenarios.Rulesets() {
		t.Run(ruleset.ID, func(t *testing.T) {
			t.Parallel()
			start := load(t, "", "rulesets="+ruleset.ID, "duel.max_rounds=60")
			engines := everyKernel(ample, 400<<10, 0)
			cases, tabled := 0, 0
			rapid.Check(t, func(t *rapid.T) {
				m := randomScenario(t, start).Matches()[0]
				seed, first := rapid.Uint64().Draw(t, "seed"), rapid.Uint64Range(0, scenarios.MaxDuels).Draw(t, "first")
				duels := rapid.Uint64Range(1, 400).Draw(t, "duels") + rapid.SampledFrom([]uint64{0, 0, 200, engine.WaveSize}).Draw(t, "")
				equal(t, m, seed, first, duels, engines...)
				cases++
				if onTables(engines[0]) {
					tabled++
				}
			})
			if tabled < cases/2 {
				t.Errorf("only %d of %d cases went through tables", tabled, cases)
			}
		})
	}
}

// Enough duels for the common cores to be numbered, with budgets that run out before and after that.
func TestRegeneratorsEqualTheReference(t *testing.T) {
	engines := everyKernel(ample, 1<<20)
	rapid.Check(t, func(t *rapid.T) {
		points := func(side string, least int) string {
			return fmt.Sprint(side, ".hitloc.regeneration=", rapid.IntRange(least, 5).Draw(t, side))
		}
		start := load(t, "", "rulesets=hitloc", "duel.max_rounds=25", points("a", 0), points("b", 1))
		equal(t, randomScenario(t, start).Matches()[0], rapid.Uint64().Draw(t, "seed"), 0, engine.WaveSize+99, engines...)
	})
}

func TestBuiltInScenariosEqualTheReference(t *testing.T) {
	engines := everyKernel(ample)
	for _, entry := range builtIn.Scenarios {
		for _, m := range load(t, entry.Name).Matches() {
			equal(t, m, 7, 0, 2500, engines...)
		}
	}
}

// Whatever the budget, the tables fill up or run out at some point, and the duels must not notice.
func TestStarvedTables(t *testing.T) {
	for _, m := range load(t, "../../testdata/figures/06-attrition.toml").Matches() {
		equal(t, m, 1, 0, 2*engine.WaveSize+17, everyKernel(128<<10, 400<<10, 1<<20, 3<<20)...)
	}
}

func TestTheLongestDuelsFitTheirCells(t *testing.T) {
	s := load(t, "", "rulesets=hitloc", "duel.max_rounds=10000", "duel.land_chance=100%", "both.hitloc.armour=100", "both.size=1",
		`rules.hitloc.table={ "1" = [1, 2, 997, 998, 999] }`)
	for _, k := range engine.Kernels() {
		e := engine.New(k, tables.NewLibrary(ample))
		equal(t, s.Matches()[0], 1, 0, 20, e)
		if _, records := count(e, s.Matches()[0], 1, 0, 1); records[0].Blows != 20_000 || !onTables(e) {
			t.Errorf("%v: %d blows, on tables: %v", k, records[0].Blows, onTables(e))
		}
	}
}

func TestNoAllocationPerDuel(t *testing.T) {
	for _, m := range load(t, "../../testdata/figures/02-knight-ogre.toml").Matches() {
		for _, k := range append(engine.Kernels(), engine.NoKernel) {
			e, counts := engine.New(k, tables.NewLibrary(ample)), duel.NewCounts(m)
			batch := func() { e.Count(m, 1, 0, 3000, counts, nil) }
			for range 16 { // a duel gets one new core further on tables each second time, and a table grows once it is missed
				batch()
			}
			if n := testing.AllocsPerRun(10, batch); n != 0 {
				t.Errorf("%s on %v: %v allocations once the tables are warm", m.Game.ID, k, n)
			}
			if !onTables(e) {
				t.Errorf("%s on %v: on tables is %v", m.Game.ID, k, onTables(e))
			}
		}
	}
}

func onTables(e *engine.Engine) bool { return e.Untabled() == "" }
