package tables

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// A stance is all that a held state says. A regrower has far more cores than tables can hold, and meets most of them
// once. So a duel that comes to a new one holds it for itself, and only a step that keeps coming up numbers its
// cores. A held fighter's own steps run the rules, while the attacks and the strikes stay on tables.
type stance struct {
	guard    rules.Guard
	regrowth rules.Regrowth
	cause    rules.Cause
}

// recentStances remembers words for which the body would have to be locked. An empty entry's is 0.
type recentStances [1 << recentBits]struct {
	stance
	word Word
}

const recentBits = 10

func (s *stance) place() uint64 {
	small := s.guard.Defence + 23*(s.guard.Kind+2*s.guard.Shield+s.guard.Gap) + 97*s.regrowth.Taker + 1009*int32(s.cause)
	return (uint64(small) + s.regrowth.Shut<<16 + s.regrowth.Shut>>48) * luck.Gamma >> (64 - recentBits)
}

// hold keeps the fighter's core for a duel, and returns the word of their stance. It is called within try.
func (l *Learner) hold(duel uint32, cause rules.Cause) Word {
	s := stance{regrowth: l.Regrowing.regrower.Regrowth(), cause: cause}
	if cause == 0 || l.key.keepsFallen {
		s.guard = l.fighter.Guard()
	}
	l.census.Hold(duel)
	known := &l.Regrowing.stances[s.place()]
	if known.word == 0 || known.stance != s {
		known.stance, known.word = s, l.heldWord(s)
	}
	return known.word
}

// heldWord is called within try.
func (l *Learner) heldWord(s stance) Word {
	a := about{guard: uint16(numberIn(&l.guards, s.guard, l.Body)), cause: s.cause, held: true}
	w := l.corelessWord(coreless{about: a, regrowth: l.ranked(s.regrowth)})
	if w == Leaves {
		panic(rules.Failure{Err: errOutgrown})
	}
	return w
}

func (l *Learner) held(w Word) bool { return l.Regrowing != nil && l.States().about[w.State()].held }

// staysHeld reports whether a fighter is held because their core is rare. The next seldom has a number either, and to
// look for it costs more than it saves.
func (l *Learner) staysHeld(w Word) bool {
	return l.held(w) && w.State() != l.Regrowing.unregrown.State()
}

// sights returns how often a step is run before it gets a row, and its cores their numbers, and whether there is room
// for more.
func (l *Learner) sights() (count Entry, room bool) {
	// From 6 to 12 sights are equally quick. More states would fall out of the processor's cache.
	const ofRegrower, enoughStates = 10, 1 << 14
	if l.Regrowing == nil {
		return 1, true
	}
	return ofRegrower, len(l.States().Words) <= enoughStates
}

// load gives the learner's fighter the core of one in a duel.
func (l *Learner) load(who *Who) {
	if l.held(who.Word) {
		l.census.Take(who.Duel)
	} else {
		l.census.Load(who.Word.State())
	}
}
