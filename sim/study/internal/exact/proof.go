package exact

import "example.com/duelsim/rules"

// Outcomes is a set of things that may befall one fighter.
type Outcomes uint64

// The outcomes beside the causes.
const (
	Crippled Outcomes = 1 << iota
	Severed
	Dead
	DeadUnaided
	firstCause
)

// OutBy returns the outcome of going out by a cause. A cause too high for the set gives the empty one, which
// is never proved impossible.
func OutBy(c rules.Cause) Outcomes { return firstCause << c }

// Impossible returns those of each side's suspects that no duel of the match can have. It may miss some, and misses
// all if the proof takes more than so many steps. It takes up to extra more while a death or a lost limb is still
// in doubt, since those matter more than any one cause.
//
// The proof lets any harm that a blow can do befall any core that the fighter can have, in any order and for
// ever. That covers every real duel and more, so what it never reaches is impossible.
func Impossible(m *rules.Match, suspects [2]Outcomes, steps, extra int) (impossible [2]Outcomes) {
	if m.Sides[0].WholeBody || m.Sides[1].WholeBody {
		return impossible
	}
	b := &budget{left: steps + extra}
	var sides [2]*closure
	for i := range sides {
		if i == 1 && m.Sides[0].Signature == m.Sides[1].Signature {
			sides[1] = sides[0] // one body that takes the blows of both is half the work
		} else {
			sides[i] = newClosure(&m.Sides[i], b, m.Frame.Until, m.Frame.FinishingBlows > 0)
		}
		sides[i].suspects |= suspects[i]
	}
	attacks := [2]*attacks{newAttacks(m, 0, sides), newAttacks(m, 1, sides)}
	for before := b.left + 1; b.left < before; { // until a pass finds nothing to do
		before = b.left
		for i, c := range sides {
			if (sides[0].doubts()|sides[1].doubts())%firstCause == 0 {
				b.left, extra = b.left-extra, 0
			}
			c.takeTurns()
			attacks[1-i].aim()
			c.takeStrikes()
			c.takeHarms()
			if !b.sawAll() || sides[0].doubts()|sides[1].doubts() == 0 {
				return impossible
			}
		}
	}
	for i, c := range sides {
		c.awaitHelp(m.Frame.AidMinutes)
		impossible[i] = suspects[i] &^ c.reached
	}
	return impossible
}

// Immortal reports whether it can be proved, in so many steps, that no number of blows kills the target.
func (t *Target) Immortal(steps int) bool {
	side, b := &t.match.Sides[t.side], &budget{left: steps}
	if side.WholeBody {
		return false
	}
	c := newClosure(side, b, 0, true)
	a := attacks{offence: t.offence(), victim: c}
	for before := b.left + 1; b.left < before; {
		before = b.left
		for _, g := range c.guards.list {
			a.strike(a.offence.Aim(undefended, g))
		}
		c.takeStrikes()
		if c.takeHarms(); !b.sawAll() || c.reached&Dead != 0 {
			return false
		}
	}
	return true
}

// attacks turns one side's actions, and the other's guards, into strikes.
type attacks struct {
	offence          rules.Offence
	attacker, victim *closure
	flat             bool  // the frame's chance to land takes the place of the rolls
	tried            []int // by action: how many of the guards
	aimed            [256]bool
}

func newAttacks(m *rules.Match, side int, sides [2]*closure) *attacks {
	return &attacks{offence: m.Sides[side].Offence, attacker: sides[side], victim: sides[1-side], flat: m.Frame.LandChance != rules.Off}
}

func (a *attacks) aim() {
	b, guards := a.victim.budget, a.victim.guards.list
	for i, action := range a.attacker.actions.list {
		if i == len(a.tried) {
			a.tried = append(a.tried, 0)
		}
		for ; a.tried[i] < len(guards) && !b.spent(); a.tried[i]++ {
			b.everyWay(func(d *rules.Dice) {
				if g := guards[a.tried[i]]; a.flat {
					a.strike(a.offence.Aim(action, g))
				} else {
					a.strike(a.offence.Attack(d, action, g))
				}
			})
		}
	}
	if a.victim.finished {
		for _, g := range guards {
			a.strike(a.offence.Aim(undefended, g))
		}
	}
}

func (a *attacks) strike(aim rules.Aim) {
	if aim == rules.Miss || a.aimed[aim] {
		return
	}
	a.aimed[aim] = true
	a.victim.everyWay(func(d *rules.Dice) {
		s := a.offence.Strike(d, aim)
		a.victim.strikes[a.victim.side.Locations[s.Location].Part].add(s)
	})
}
