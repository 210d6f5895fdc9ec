package engine_test

import (
	"fmt"
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/engine"
)

// awkward is a game made to be hard on tables. Every step may ask a long chain of questions, and its settings say
// how many different things of each kind it comes up with.
var awkward = rules.Define[int32](rules.Definition[struct{}, oddball]{
	Game:         rules.Game{ID: "awkward"},
	RoundSeconds: 1,
	House:        func(*rules.Sheet) struct{} { return struct{}{} },
	Derive: func(_ struct{}, who rules.Entrant) oddball {
		n := func(key string, fallback int32) int32 {
			return who.Keys.Int(key, fallback, rules.Between(0, 1_000_000), rules.Assumed, "")
		}
		return oddball{chain: n("chain", 0), guards: n("guards", 3), actions: n("actions", 3), aims: n("aims", 2), parts: n("parts", 9),
			sides: n("sides", 6), harms: n("harms", 20), states: n("states", 500), locations: n("locations", 5), from: n("from", 0)}
	},
	Offence: func(attacker, victim *oddball, _ rules.Entrant) rules.Offence {
		return oddOffence{*attacker, victim.locations}
	},
})

type oddball struct {
	chain, guards, actions, aims, parts, sides, harms, states, locations, from int32

	core int32 // below 0 when out
}

var d100 = rules.D(1, 100)

// luck asks the chain's questions, and answers with what the last of them said.
func (o *oddball) luck(d *rules.Dice) (n int32) {
	for range o.chain {
		n = d.Grade("", d100, 30, 50, 90)
	}
	return n
}

func (o *oddball) Core() *int32          { return &o.core }
func (o *oddball) Start(w *rules.Wounds) { o.core, w.Parts[1] = 0, 2 }
func (o *oddball) Guard() rules.Guard    { return rules.Guard{Defence: max(o.core, 0) % o.guards} }
func (o *oddball) Out() rules.Cause      { return rules.Cause(max(-o.core, 0)) }

func (o *oddball) Profile() rules.Profile {
	p := rules.Profile{Tick: 3, Marks: []rules.Mark{{Name: "one"}, {Name: "two"}},
		Endings: rules.Endings{1: {Name: "dead", State: rules.Dead}, 2: {Name: "asleep", State: rules.Unconscious}}}
	for i := range o.locations {
		p.Locations = append(p.Locations, rules.Location{Name: fmt.Sprint(i), Part: i % 3, OffBody: i == 3})
	}
	return p
}

func (o *oddball) Turn(d *rules.Dice, tick bool) rules.Action {
	if o.core = (o.core + o.luck(d)) % o.states; tick && o.core%7 == 6 {
		o.core = -2
		return rules.Action{}
	}
	return rules.Action{Attacks: min((o.core+1)%5, 1), Skill: o.core % o.actions}
}

func (o *oddball) Harm(_ *rules.Log, part *rules.Part, s rules.Strike) rules.Harm {
	*part = (*part + rules.Part(s.Damage)) % rules.Part(o.parts)
	return rules.Harm{Damage: (int32(*part)*31 + s.Damage*7 + s.Location) % o.harms}
}

func (o *oddball) Wound(d *rules.Dice, h rules.Harm) rules.Injury {
	o.core = (o.core*37 + h.Damage + o.luck(d)) % o.states
	injury := rules.Injury(o.core % 16)
	if grade := d.Grade("", d100, 5, 12); grade < 2 {
		o.core = -1 - grade
	}
	return injury
}

func (o *oddball) Aftermath(d *rules.Dice, _ int32) rules.Sequel {
	luck := o.luck(d)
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

func (o oddOffence) Strike(d *rules.Dice, aim rules.Aim) rules.Strike {
	return rules.Strike{Location: (d.Roll("", rules.D(1, o.targets)) + int32(aim)) % o.targets, Damage: o.from + d.Roll("", rules.D(1, o.sides)) + o.luck(d)}
}

func TestAGameThatIsHardOnTables(t *testing.T) {
	engines := everyKernel(ample)
	for _, c := range []struct {
		keys     []string
		onTables bool
	}{
		{nil, true},
		{[]string{"duel.until=first-crippling", "a.keys.chain=1"}, true},
		{[]string{"both.keys.chain=2", "both.keys.locations=63"}, true},
		{[]string{"duel.max_rounds=2"}, true},
		{[]string{"a.keys.chain=14", "a.keys.states=20"}, true}, // most of a's steps need a fresh number

		// b's tables are inherited, and a's new strikes crowd them until they are begun afresh.
		{[]string{"a.keys.sides=150"}, true},
		{[]string{"a.keys.sides=150", "a.keys.from=200"}, true},

		// Each kind of number runs out, in the middle of a wave.
		{[]string{"b.keys.guards=200"}, false},
		{[]string{"a.keys.actions=50"}, false},
		{[]string{"b.keys.aims=9", "b.keys.actions=9"}, false},
		{[]string{"b.keys.parts=400", "a.keys.sides=100"}, false},
		{[]string{"a.keys.sides=300"}, false},
		{[]string{"b.keys.harms=5000", "b.keys.parts=200", "a.keys.sides=100"}, false},
		{[]string{"b.keys.locations=64"}, false},
		{nil, true},
	} {
		t.Run(fmt.Sprint(c.keys), func(t *testing.T) {
			equal(t, rulestest.Match(t, awkward, c.keys...), 5, 0, engine.WaveSize+301, engines...)
			if engines[0].OnTables() != c.onTables {
				t.Errorf("on tables is %v", !c.onTables)
			}
		})
	}
}
