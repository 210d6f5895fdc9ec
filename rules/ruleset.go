package rules

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"unsafe"

	"example.com/duelsim/internal/text"
)

// A Game names a ruleset and its authors.
type Game struct {
	ID     string // the name in scenario keys and metrics
	Name   string
	Credit string
}

// A Ruleset is a game's rules with their state type hidden. [Define] makes one.
type Ruleset struct {
	Game
	match func(m *Match, house *Sheet, entrants [2]Entrant)
}

// A Definition is a game's rules: H holds its house rules, and F is its fighter.
type Definition[H, F any] struct {
	Game

	// RoundSeconds is the length of a round, and RoundOrigin where that comes from.
	RoundSeconds int32
	RoundOrigin  Origin

	// House reads [rules.GAME].
	House func(s *Sheet) H

	// Derive makes the game's fighter. Whatever it takes from the general description, the weapon or the armour
	// passes through a key of who.Keys, so that users can see it and replace it. It is also called on sheets
	// with faults, whose bad values read as their defaults.
	Derive func(house H, who Entrant) F

	// Offence returns how attacker, who was derived from who, attacks victim.
	Offence func(attacker, victim *F, who Entrant) Offence
}

// A Cored combatant keeps all that their steps change in one small comparable value, the core.
type Cored[C comparable, F any] interface {
	*F
	Combatant
	Core() *C
}

// Define makes a ruleset. Each worker gets a copy of the fighter F, so what F points to must not change.
func Define[C comparable, H, F any, P Cored[C, F]](def Definition[H, F]) Ruleset {
	return Ruleset{def.Game, func(m *Match, sheet *Sheet, entrants [2]Entrant) {
		m.RoundSeconds = sheet.Int("round_seconds", def.RoundSeconds, Between(1, 3600), def.RoundOrigin,
			"seconds that a round lasts, for seconds_mean")
		house := def.House(sheet)
		fighters := [2]F{def.Derive(house, entrants[0]), def.Derive(house, entrants[1])}
		for i, who := range entrants {
			m.Sides[i] = Side{
				Fighter: who.Fighter,
				Profile: P(&fighters[i]).Profile(),
				Offence: def.Offence(&fighters[i], &fighters[1-i], who),
				enter: func() (Combatant, Cores) {
					own := fighters[i]
					return P(&own), &cores[C]{core: P(&own).Core()}
				},
			}
		}
	}}
}

// Match derives two fighters and sets them against each other. The match is sound only if no sheet has faults.
func (r Ruleset) Match(frame Frame, house *Sheet, a, b Entrant) *Match {
	m := &Match{Game: r.Game, Frame: frame}
	entrants := [2]Entrant{a, b}
	r.match(m, house, entrants)
	for i, who := range entrants {
		side := &m.Sides[i]
		side.Yield = Cause(len(side.Endings))
		side.Endings = append(slices.Clip(side.Endings),
			Ending{Name: "yielded", State: Yielded, Help: "yielding", Optional: frame.Until == 0})

		fighter, _ := side.Enter()
		fighter.Start(side.NewWounds())
		if cause := fighter.Out(); cause != 0 {
			who.Keys.Refuse("", text.Quote(who.Name)+" is out before the duel starts, by "+side.Endings[cause].Help,
				"start them less wounded")
		}

		who.Name = ""
		all := fmt.Appendf(nil, "%p %s %d %d %v", r.match, r.ID, frame.Until, frame.AidMinutes, who.Fighter)
		for _, s := range []*Sheet{house, who.Keys, who.WeaponKeys, who.ArmourKeys} {
			all = append(s.given.appendTo(all), ';')
		}
		side.Signature = sha256.Sum256(all)
	}
	return m
}

// A Match is two fighters under one game's rules, ready for an engine. It does not change, and workers share it.
type Match struct {
	Game         Game
	Frame        Frame
	RoundSeconds int32
	Sides        [2]Side // a, then b
}

// A Side is one fighter of a match.
type Side struct {
	Fighter Fighter
	Profile
	Offence Offence // against the other side

	// Yield is the cause that the frame adds to the game's own, for [Frame.Until].
	Yield Cause

	// Signature is equal, within one process, for sides whose [Combatant] steps give the same answers.
	Signature [32]byte

	enter func() (Combatant, Cores)
}

// Enter is for engines. It returns a fighter for one worker's own use, and the means to number their cores.
func (s *Side) Enter() (Combatant, Cores) { return s.enter() }

// Cores is for engines. It numbers the cores of one combatant, from 0, in the order in which they are first saved.
type Cores interface {
	// Save returns the number of the core that the combatant has now.
	Save() uint32

	// Load gives the combatant a saved core.
	Load(number uint32)

	// Keep copies the core aside, without numbering it, and Restore puts that copy back.
	Keep()
	Restore()

	// Bytes returns roughly how much memory the saved cores take.
	Bytes() int
}

type cores[C comparable] struct {
	core    *C
	kept    C
	saved   []C
	numbers map[C]uint32
}

func (c *cores[C]) Save() uint32 {
	number, known := c.numbers[*c.core]
	if !known {
		if c.numbers == nil {
			c.numbers = map[C]uint32{}
		}
		number = uint32(len(c.saved))
		c.numbers[*c.core], c.saved = number, append(c.saved, *c.core)
	}
	return number
}

func (c *cores[C]) Load(number uint32) { *c.core = c.saved[number] }

func (c *cores[C]) Keep() { c.kept = *c.core }

func (c *cores[C]) Restore() { *c.core = c.kept }

func (c *cores[C]) Bytes() int { return cap(c.saved) * (3*int(unsafe.Sizeof(*c.core)) + 8) }
