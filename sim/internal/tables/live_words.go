package tables

import (
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
)

// A stance is all that a live fighter's state says.
type stance struct {
	guard rules.Guard
	cause rules.Cause
}

type recent[K stance | rules.Action, V Word | uint32] struct {
	key   K
	value V
}

const recentBits = 8

// recentPlace hashes small numbers, of which the first varies most.
func recentPlace(a, b, c, d int32) uint8 { return uint8(a + 37*b + 101*c + 59*d) }

func (v *Live) actionNumber(a rules.Action) uint32 {
	known := &v.actions[recentPlace(a.Skill, a.Attacks, a.Kind, a.Extra)]
	if known.value == 0 || known.key != a {
		known.key, known.value = a, v.learner.actionNumber(a)
	}
	return known.value
}

// word returns a fighter's word after a step that has done that injury, and takes in those that it added to the wounds.
func (v *Live) word(f rules.Combatant, injury rules.Injury) Word {
	l := v.learner
	if v.findInjuries() {
		injury |= v.takeInjuries()
	}
	s := stance{cause: f.Out()}
	if injury&v.until != 0 && s.cause == 0 {
		s.cause = l.side.Yield
	}
	if s.cause == 0 || l.key.keepsFallen && !l.dead(s.cause) {
		s.guard = f.Guard()
	}
	known := &v.words[recentPlace(s.guard.Defence, s.guard.Kind+s.guard.Shield, int32(s.cause), s.guard.Gap)]
	if known.value == 0 || known.key != s {
		known.key, known.value = s, l.stanceWord(s)
	}
	return known.value
}

func (v *Live) findInjuries() bool {
	var some uint64
	for _, word := range v.injuryWords {
		some |= word
	}
	v.injured = some != 0
	return v.injured
}

func (v *Live) takeInjuries() rules.Injury {
	v.done = append(v.done[:0], v.injuries...)
	clear(v.injuryWords)
	return duel.AllOf(v.done)
}

// stanceWord returns the word of a live fighter. It is called within try.
func (l *Learner) stanceWord(s stance) Word {
	c := coreless{about{uint16(numberIn(&l.guards, s.guard, l.Body)), s.cause}, noFate}
	if l.dead(s.cause) {
		c.fate = fateOfTheDead(s.cause)
	}
	w := l.corelessWord(c)
	if w == Leaves {
		panic(rules.Failure{Err: errOutgrown})
	}
	return w
}
