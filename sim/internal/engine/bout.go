package engine

import (
	"cmp"

	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/tables"
)

// A bout is a match with one worker's means to fight it.
type bout struct {
	match     *rules.Match
	learners  [2]*tables.Learner // nil while the match is not on tables
	offences  [2]*tables.Offence
	untabled  string // why not, if there is a kernel
	byRules   *duel.Reference
	restarted bool // its tables have had their fresh start

	// Since the tables were begun:
	fought, lost, effort uint64 // duels, those of them that left the wave, and steps
}

func (b *bout) onTables() bool { return b.learners[0] != nil }

func (b *bout) reference() *duel.Reference {
	if b.byRules == nil {
		b.byRules = duel.NewReference(b.match)
	}
	return b.byRules
}

// begin returns a match's bout, with its bodies borrowed until end.
func (e *Engine) begin(m *rules.Match) *bout {
	if e.bouts[0].match != m {
		e.bouts[0], e.bouts[1] = e.bouts[1], e.bouts[0]
	}
	b := e.bouts[0]
	if b.match != m {
		*b = bout{match: m, offences: b.offences}
		if e.kernel != nil {
			b.untabled = cmp.Or(unfit(&m.Sides[0]), unfit(&m.Sides[1]))
		}
	}
	if e.kernel != nil && b.untabled == "" {
		e.borrow(b)
	}
	return b
}

// unfit returns why a side's duels cannot go through a wave at all, if they cannot.
func unfit(s *rules.Side) string {
	if s.WholeBody && !s.Opens {
		return cmp.Or(s.Untabled, "the rules may look at every part of the body in any step")
	}
	if s.Regrows.Points > 0 && s.Parts() > int(tables.NoRank) {
		return cmp.Or(s.Untabled, "more parts of the body grow back than tables can follow")
	}
	return s.Untabled
}

// borrow goes on with the bout's own tables if the library has kept both bodies, and else begins them anew.
func (e *Engine) borrow(b *bout) {
	kept := true
	for side, l := range b.learners {
		body := e.library.Borrow(b.match, side, e.keepsFallen || b.match.Frame.FinishingBlows > 0)
		if l == nil || l.Body != body {
			b.learners[side], kept = tables.NewLearner(body), false
		}
	}
	if kept {
		return
	}
	b.fought, b.lost, b.effort = 0, 0, 0
	for side, l := range b.learners {
		if b.offences[side] == nil {
			b.offences[side] = new(tables.Offence)
		}
		l.Starved, l.Held = 0, 0
		b.offences[side].Reset(b.match, side, l, b.learners[1-side])
	}
}

func (e *Engine) end(b *bout) {
	if b.onTables() {
		e.library.GiveBack(b.learners[0].Body)
		e.library.GiveBack(b.learners[1].Body)
	}
}

// review takes in a wave, and gives up tables that serve so badly that the reference would be quicker. Those that
// other matches have crowded get a fresh start first.
func (e *Engine) review(b *bout, duels, left int, steps uint64) {
	const fewest, fewestHeld = 64, 16 * WaveSize // duels to judge by; at first every core is held
	b.fought, b.lost, b.effort = b.fought+uint64(duels), b.lost+uint64(left), b.effort+steps
	one, other := b.learners[0], b.learners[1]
	var why string
	switch {
	case b.fought < fewest:
		return
	case b.lost > b.fought/2:
		why = cmp.Or(one.Why, other.Why, errLong).Error()
	case one.Starved+other.Starved > b.effort/2:
		why = "its tables would take more memory than is allowed"
	case b.fought >= fewestHeld && one.Held+other.Held > b.effort/2:
		why = "a fighter can be in so many states that few come up twice"
	default:
		return
	}
	inherited := one.Inherited(b.match) || other.Inherited(b.match)
	e.library.Withdraw(one.Body)
	e.library.Withdraw(other.Body)
	e.end(b)
	b.learners = [2]*tables.Learner{}
	if inherited && !b.restarted {
		b.restarted = true
		e.borrow(b)
	} else {
		b.untabled = why
	}
}
