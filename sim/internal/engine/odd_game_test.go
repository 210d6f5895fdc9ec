package engine_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/engine"
	"example.com/duelsim/sim/internal/tables"
)

// oddGame is a game made to be hard on tables. Every step may ask a long chain of questions, and its settings say
// how many different things of each kind it comes up with.
var oddGame = rules.Define[int32](rules.Definition[struct{}, oddball]{
	Game:         rules.Game{ID: "odd"},
	RoundSeconds: 1,
	House:        func(*rules.Sheet) struct{} { return struct{}{} },
	Derive: func(_ struct{}, who rules.Entrant) oddball {
		n := func(key string, fallback int32) int32 {
			return who.Keys.Int(key, fallback, rules.Between(0, 1_000_000), rules.Assumed, "")
		}
		return oddball{chain: n("chain", 0), guards: n("guards", 3), actions: n("actions", 3), aims: n("aims", 2), parts: n("parts", 9),
			sides: n("sides", 6), harms: n("harms", 20), states: n("states", 500), locations: n("locations", 5), from: n("from", 0),
			attacks: n("attacks", 1), events: n("events", 0), opens: n("opens", 0), fails: n("fails", 0), calm: n("calm", 0), frail: n("frail", 1),
			regrows: n("regrows", 0), pries: n("pries", 0), failsIn: n("fails_in", 0)}
	},
	Offence: func(attacker, victim *oddball, _ rules.Entrant) rules.Offence {
		return oddOffence{*attacker, victim.locations}
	},
})

type oddball struct {
	chain, guards, actions, aims, parts, sides, harms, states, locations, from int32

	attacks int32 // the most in a turn
	events  int32 // in one exchange of so many, more comes of it than a blow
	opens   int32 // one core in so many opens the wounds
	pries   int32 // 1 for a fighter who makes no promise to open them
	regrows int32 // points a turn
	fails   int32 // the core on which a step may fail, if it is not 0
	failsIn int32 // that step: 0 for a wound, 1 for a turn and 2 for the aftermath
	calm    int32 // 1 for a turn that does nothing
	frail   int32 // 0 for a fighter whom no wound puts out
	wounds  *rules.Wounds

	core int32 // below 0 when out
}

var errOdd = errors.New("an odd failure")

var d100 = rules.D(1, 100)

// luck asks the chain's questions, and answers with what the last of them said.
func (o *oddball) luck(d *rules.Dice) (n int32) {
	for range o.chain {
		n = d.Grade("", d100, 30, 50, 90)
	}
	return n
}

func (o *oddball) Core() *int32          { return &o.core }
func (o *oddball) Start(w *rules.Wounds) { o.core, w.Parts[1], o.wounds = 0, 2, w }
func (o *oddball) Guard() rules.Guard    { return rules.Guard{Defence: max(o.core, 0) % o.guards} }
func (o *oddball) Out() rules.Cause      { return rules.Cause(max(-o.core, 0)) }

func (o *oddball) Profile() rules.Profile {
	p := rules.Profile{Tick: 3, WholeBody: o.opens+o.regrows > 0, Opens: o.pries == 0, Regrows: rules.Regrows{Points: o.regrows, Order: regrowing},
		Marks:   []rules.Mark{{Name: "one"}, {Name: "two"}},
		Endings: rules.Endings{1: {Name: "dead", State: rules.Dead}, 2: {Name: "asleep", State: rules.Unconscious}}}
	for i := range o.locations {
		p.Locations = append(p.Locations, rules.Location{Name: fmt.Sprint(i), Part: i % 3, OffBody: i == 3})
	}
	return p
}

func (o *oddball) Turn(d *rules.Dice, tick bool) rules.Action {
	o.regrow()
	o.core = (o.core + o.luck(d) + (1-o.calm)*o.core%2) % o.states
	o.open()
	o.mayFail(d, 1)
	if tick && o.core%7 == 6 && o.frail > 0 {
		o.core = -2
		return rules.Action{}
	}
	return rules.Action{Attacks: min((o.core+1)%5, 1), Skill: o.core % o.actions, Extra: o.core % o.attacks}
}

var regrowing = []int32{2, 0, 1}

func (o *oddball) Regrowth() rules.Regrowth {
	n := max(o.core, -o.core)
	return rules.Regrowth{Taker: []int32{rules.InOrder, 0, rules.InOrder, 2, rules.ByRule, rules.InOrder, 1}[n%7], Shut: uint64(n % 3 * (n % 4))}
}

// regrow changes the core in just those turns that are left to the rule.
func (o *oddball) regrow() {
	if o.regrows == 0 || o.wounds.Regrown {
		return
	}
	parts, points := o.wounds.Open().Parts, rules.Part(o.regrows)
	switch taker := o.Regrowth().Taker; {
	case taker >= 0 && parts[taker] > points:
		parts[taker] -= points
	case taker == rules.InOrder:
		for _, part := range regrowing {
			given := min(points, parts[part])
			parts[part], points = parts[part]-given, points-given
		}
	default:
		o.core, parts[1] = (o.core+int32(parts[0]+parts[1]+2*parts[2]))%o.states, 0
	}
}

func (o *oddball) Resume(a rules.Action) rules.Action {
	return rules.Action{Attacks: o.core % 4, Skill: (a.Skill + o.core) % o.actions}
}

func (o *oddball) mayFail(d *rules.Dice, step int32) {
	if o.fails > 0 && o.core == o.fails && step == o.failsIn && d.AtMost("", d100, 1) {
		panic(rules.Failure{Err: errOdd})
	}
}

// open now and then mixes the parts into the core, changes one, and does an injury.
func (o *oddball) open() {
	if o.opens == 0 || o.core < 0 || o.core%o.opens != 1 {
		return
	}
	w := o.wounds
	if o.pries == 0 {
		w.Open()
	}
	o.core = (o.core + int32(w.Parts[0]+3*w.Parts[2])) % o.states
	w.Parts[1] = (w.Parts[1] + 1) % rules.Part(o.parts)
	w.Injuries[o.core%o.locations] |= rules.Injury(o.core % 23 % 16)
}

func (o *oddball) Harm(_ *rules.Log, part *rules.Part, s rules.Strike) rules.Harm {
	if o.regrows > 0 && o.Regrowth().Shut>>(s.Location%3)&1 != 0 {
		return rules.Harm{}
	}
	*part = (*part + rules.Part(s.Damage)) % rules.Part(o.parts)
	return rules.Harm{Damage: (int32(*part)*31 + s.Damage*7 + s.Location) % o.harms}
}

func (o *oddball) Wound(d *rules.Dice, h rules.Harm) rules.Injury {
	if o.core < 0 { // a finishing blow
		o.core = min(o.core+d.Grade("", d100, 70), -1)
		return rules.Injury(h.Damage % 4)
	}
	o.core = (o.core*37 + h.Damage + o.luck(d)) % o.states
	o.mayFail(d, 0)
	o.open()
	injury := rules.Injury(o.core % 16)
	if grade := d.Grade("", d100, 5*o.frail, 12*o.frail); grade < 2 {
		o.core = -1 - grade
	}
	return injury
}

func (o *oddball) Aftermath(d *rules.Dice, _ int32) rules.Sequel {
	luck := o.luck(d)
	o.open()
	o.mayFail(d, 2)
	return rules.Sequel{Dies: luck == 3, Marks: uint8(luck+o.core) & 3}
}

type oddOffence struct {
	oddball
	targets int32
}

func (oddOffence) Aim(rules.Action, rules.Guard) rules.Aim { return rules.Hit }

func (o oddOffence) Attack(d *rules.Dice, a rules.Action, g rules.Guard) rules.Aim {
	return rules.Aim((o.luck(d) + d.Grade("", d100, 40, 77) + a.Skill + g.Defence) % (o.aims + 1))
}

func (o oddOffence) Exchange(d *rules.Dice, a rules.Action, g rules.Guard, used int32) rules.Exchange {
	a.Skill += used
	x := rules.Exchange{Aim: o.Attack(d, a, g)}
	x.Used = (used + int32(x.Aim)) % 3
	if o.events > 0 && d.AtMost("", rules.D(1, o.events), 1) {
		n := d.Roll("", rules.D(1, 7))
		x.OnVictim.Damage, x.OnAttacker.Damage, x.Riposte = n&1, n&2, rules.Aim(n/4)
	}
	return x
}

func (o oddOffence) Strike(d *rules.Dice, aim rules.Aim) rules.Strike {
	return rules.Strike{Location: (d.Roll("", rules.D(1, o.targets)) + int32(aim)) % o.targets, Damage: o.from + d.Roll("", rules.D(1, o.sides)) + o.luck(d)}
}

// How a match fares on tables.
const (
	allStay   = "every duel stays in the wave"
	someLeave = "some duels leave the wave"
	untabled  = "the match leaves the tables"
)

func fared(e *engine.Engine) string {
	switch {
	case !onTables(e):
		return untabled
	case e.Left() > 0:
		return someLeave
	}
	return allStay
}

func TestAGameThatIsHardOnTables(t *testing.T) {
	engines := everyKernel(ample)
	for _, c := range []struct{ keys, want string }{
		{"", allStay},
		{"both.keys.calm=1", allStay},
		{"duel.until=first-crippling a.keys.chain=1", allStay},
		{"both.keys.chain=2 both.keys.locations=255", allStay},
		{"duel.max_rounds=1", allStay},
		{"duel.max_rounds=2 duel.first=b", allStay},
		{"duel.max_rounds=3 duel.first=a duel.land_chance=40%", allStay},
		{"a.keys.chain=14 a.keys.states=20", allStay}, // most of a's steps need a fresh number

		{"a.attacks=16 b.keys.attacks=3", allStay},
		{"both.keys.events=3", allStay},
		{"both.keys.events=2 both.keys.attacks=4 duel.until=weapon-arm", allStay},
		{"both.keys.opens=4", allStay},
		{"both.keys.opens=3 b.keys.events=4 a.attacks=2 duel.until=first-crippling", allStay},
		{"duel.finishing_blows=3 b.keys.opens=5", allStay},
		{"duel.finishing_blows=2 duel.until=weapon-arm duel.max_rounds=4", allStay},

		// Fighters who regrow.
		{"a.keys.regrows=1 a.keys.states=20", allStay},
		{"both.keys.regrows=4 both.keys.states=30 both.keys.calm=1 a.keys.chain=1", allStay},
		{"a.keys.regrows=30 a.keys.parts=700 b.keys.sides=200", allStay},
		{"a.keys.regrows=2 a.keys.opens=3", allStay},
		{"both.keys.regrows=2 both.keys.opens=2 both.keys.events=2 both.keys.attacks=4 duel.until=weapon-arm", allStay},
		{"b.keys.regrows=2 b.keys.opens=5 b.keys.locations=255 duel.finishing_blows=3 duel.max_rounds=4", allStay},
		{"a.keys.regrows=2 a.keys.guards=700 a.keys.actions=700 a.keys.states=100000", allStay},
		{"a.keys.sides=1000 b.keys.locations=9 b.keys.regrows=2", someLeave},
		{"a.keys.pries=1 a.keys.opens=3", untabled},

		// Numbers that a word or a ticket has no room for.
		{"b.keys.guards=200 b.keys.calm=1", allStay},
		{"a.keys.actions=50 a.keys.calm=1", allStay},
		{"b.keys.aims=250 b.keys.actions=250 a.keys.events=9", allStay},
		{"b.keys.parts=400 a.keys.sides=100", allStay},

		// Numbers that run out, in the middle of a wave.
		{"a.keys.sides=1000 b.keys.locations=9", someLeave},
		{"a.keys.sides=1000 b.keys.locations=40", untabled},
		{"", allStay},
	} {
		t.Run(c.keys, func(t *testing.T) {
			equal(t, rulestest.Match(t, oddGame, strings.Fields(c.keys)...), 5, 0, engine.WaveSize+301, engines...)
			if got := fared(engines[0]); got != c.want {
				t.Errorf("%s, but want that %s", got, c.want)
			}
		})
	}
}

// Cores that come up once are held, and take no room. Their stances do, and so do the cores of steps that recur.
func TestStatesThatMemoryCannotHold(t *testing.T) {
	for _, c := range []struct {
		keys  string
		duels uint64
		want  string
	}{
		{"a.keys.harms=1000", 2000, allStay},
		{"a.keys.harms=1000 a.keys.guards=30000", 2000, someLeave},
		{"a.keys.chain=1 a.keys.opens=2", 60_000, someLeave},
	} {
		m := rulestest.Match(t, oddGame, strings.Fields("a.keys.states=30000 "+c.keys)...)
		e := engine.New(engine.Best(), tables.NewLibrary(200<<10))
		equal(t, m, 1, 0, c.duels, e)
		if got := fared(e); got != c.want {
			t.Errorf("with %s, %s", c.keys, got)
		}
	}
}

func TestCoresThatNeverRecurLeaveTheTables(t *testing.T) {
	m := rulestest.Match(t, oddGame, "both.keys.states=1000000", "both.keys.harms=1000", "both.keys.sides=60", "both.keys.frail=0", "duel.max_rounds=20")
	e := engine.New(engine.Best(), tables.NewLibrary(ample))
	equal(t, m, 1, 0, 17*engine.WaveSize, e)
	if !strings.Contains(e.Untabled(), "few come up twice") {
		t.Errorf("the reason is %q", e.Untabled())
	}
}

func TestDuelsWithMoreBlowsThanACellCanCount(t *testing.T) {
	m := rulestest.Match(t, oddGame, "both.keys.frail=0", "a.attacks=16", "duel.max_rounds=2000", "duel.land_chance=100%")
	e := engine.New(engine.Best(), tables.NewLibrary(ample))
	equal(t, m, 1, 0, 3, e)
	if e.Left() != 3 {
		t.Errorf("%d duels left the wave", e.Left())
	}
}

// Tables meet the failure while they learn, long before any duel does.
func TestAFailureIsOfTheFirstDuelThatComesToIt(t *testing.T) {
	for _, keys := range []string{
		"a.keys.fails=7",
		"a.keys.fails=11 a.keys.regrows=2",
		"a.keys.fails=11 a.keys.regrows=2 a.keys.opens=2 b.keys.events=2",
		"a.keys.fails=8 a.keys.regrows=2 a.keys.fails_in=1",
		"a.keys.fails=8 a.keys.regrows=2 a.keys.fails_in=2",
	} {
		t.Run(keys, func(t *testing.T) {
			failsAlike(t, rulestest.Match(t, oddGame, strings.Fields("a.keys.states=200 "+keys)...))
		})
	}
}

func failsAlike(t *testing.T, m *rules.Match) {
	fail := func(e *engine.Engine, n uint64) *engine.Failure { return e.Count(m, 3, 0, n, duel.NewCounts(m), nil) }
	want := fail(engine.New(engine.NoKernel, nil), 1e6)
	if want == nil || want.Err != errOdd || want.Number < 100 {
		t.Fatalf("the reference gives %v", want)
	}
	for which, e := range everyKernel(ample) {
		if got := fail(e, 1e6); got == nil || *got != *want {
			t.Errorf("engine %d gives %v, and the reference %v", which, got, want)
		}
		equal(t, m, 3, 0, want.Number, e)
	}
}

func TestWorkersThatShareTablesEqualTheReference(t *testing.T) {
	for _, more := range []string{"b.keys.states=3000", "b.keys.regrows=2"} {
		m, library := rulestest.Match(t, oddGame, "both.keys.chain=1", "a.keys.opens=9", more), tables.NewLibrary(ample)
		for worker := range uint64(4) {
			t.Run(fmt.Sprint(more, worker), func(t *testing.T) {
				t.Parallel()
				equal(t, m, worker, 0, 3*engine.WaveSize, engine.New(engine.Kernels()[int(worker)%len(engine.Kernels())], library))
			})
		}
	}
}
