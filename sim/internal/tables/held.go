package tables

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// A stance is all that a held state says. Most cores come up once, so a duel that comes to a new one holds it for
// itself, and only a step that keeps coming up numbers its cores. A held fighter's own steps run the rules, while the
// attacks and the strikes stay on tables.
type stance struct {
	guard    rules.Guard
	regrowth rules.Regrowth
	cause    rules.Cause
}

// A recentStance remembers a word for which the body would have to be locked. An empty one's is 0.
type recentStance struct {
	stance
	word Word
}

// recentStances returns how many a learner remembers, which is a power of two.
func (b *Body) recentStances() int {
	if b.regrows() {
		return 1024
	}
	return 32
}

func (s *stance) hash() uint32 {
	small := s.guard.Defence + 23*(s.guard.Kind+2*s.guard.Shield+s.guard.Gap) + 97*s.regrowth.Taker + 1009*int32(s.cause)
	return uint32((uint64(small) + s.regrowth.Shut<<16 + s.regrowth.Shut>>48) * luck.Gamma >> 48)
}

// hold keeps the fighter's core for a duel, and returns the word of their stance. It is called within try.
func (l *Learner) hold(duel uint32, cause rules.Cause) Word {
	s := stance{regrowth: l.regrowth(), cause: cause}
	if l.mayBeStruck(cause) {
		s.guard = l.fighter.Guard()
	}
	if l.Regrowing == nil {
		l.Held++
	}
	l.census.Hold(duel)
	known := &l.stances[s.hash()&uint32(len(l.stances)-1)]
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

func (b *Body) held(w Word) bool { return b.States().about[w.State()].held }

// staysHeld reports whether a regrower is held because their core is rare. The next seldom has a number either, and to
// look for it costs more than it saves.
func (l *Learner) staysHeld(w Word) bool {
	return l.Regrowing != nil && l.held(w) && w.State() != l.Regrowing.unregrown.State()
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
