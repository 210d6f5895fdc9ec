package tables

import (
	"container/list"
	"sync"
	"sync/atomic"

	"example.com/duelsim/internal/census"
	"example.com/duelsim/rules"
)

// A Body holds the tables of one fighter's own steps: turn, harm, wound and aftermath.
type Body struct {
	key   bodyKey
	first *rules.Match // that it was made for
	side  *rules.Side
	homes []uint8 // by part: its column, or 0 if no location has it

	library   *Library
	borrowers int           // under the library's lock,
	place     *list.Element // as is its place in the order of use
	bytes     atomic.Int64
	starved   atomic.Bool // it has been refused memory

	guards  numbering[rules.Guard]
	actions numbering[rules.Action]
	parts   numbering[rules.Part]
	harms   numbering[rules.Harm]

	adding    sync.Mutex // held to add to what follows, and never while a rule runs
	census    census.Census
	states    atomic.Pointer[States]
	count     uint32 // of states
	coreless  map[coreless]Word
	rows      growing[Row]
	rowByHash []Entry
	harmRows  map[rules.Strike]*harmRow
	wounds    atomic.Pointer[Wounds]
	debt      atomic.Int64 // nanoseconds spent on wounds for which that table had no place
}

// States holds what is indexed by a fighter's state.
type States struct {
	Words []Word
	Turns [2][]Entry // without and with the tick
	Fates []Entry

	// Of a regrower: the part that gets the points, and bit i if the one of rank i is shut.
	Takers []Rank
	Shuts  []uint64

	about []about
}

// about is what a state's word has no room for.
type about struct {
	guard uint16
	cause rules.Cause
	held  bool
}

// word returns the guard and the out bit of such a state's word.
func (a about) word() Word {
	w := Word(min(a.guard, ManyGuards)) << GuardShift
	if a.cause != 0 {
		w |= IsOut
	}
	return w
}

// The numbers of harms. A wound table is at most as wide as the last, which keeps its indexes below 2^31.
const (
	failedHarm = 1 // stands for one that the tables cannot hold
	mostHarms  = 1 << 13
)

func newBody(l *Library, key bodyKey, m *rules.Match, side int) *Body {
	b := &Body{library: l, key: key, first: m, side: &m.Sides[side]}
	b.homes = make([]uint8, b.side.Parts())
	for i, location := range b.side.Locations {
		if b.homes[location.Part] == 0 {
			b.homes[location.Part] = uint8(i + 1)
		}
	}
	_, cores := b.side.Enter()
	b.census = censusOf(cores)
	b.empty()
	const overhead = 32 << 10 // with the match, which it keeps alive
	b.charge(overhead)
	b.parts.number(0, b)
	for part := rules.Part(1); part < PlainParts && b.regrows(); part++ {
		b.parts.number(part, b)
	}
	b.actions.number(rules.Action{}, b)
	return b
}

func censusOf(c rules.Cores) census.Census { return c.(interface{ Census() census.Census }).Census() }

func (b *Body) empty() {
	b.guards.start(0, 1<<16)
	b.actions.start(Idle, mostActions)
	b.parts.start(0, PartMask+1)
	b.harms.start(failedHarm+1, mostHarms)
	b.census.Empty()
	b.states.Store(b.newStates(64))
	b.States().Words[0], b.count = Leaves, 1
	b.coreless, b.harmRows = map[coreless]Word{}, map[rules.Strike]*harmRow{}
	b.rows.start(int(FirstLink))
	b.rowByHash = nil
	b.wounds.Store(&Wounds{make([]Entry, 1), 1})
}

// States returns the tables that are indexed by state.
func (b *Body) States() *States { return b.states.Load() }

// Inherited reports whether the body was made for another match than this one.
func (b *Body) Inherited(m *rules.Match) bool { return b.first != m }

// Cause returns what has put a fighter out, or 0.
func (b *Body) Cause(w Word) rules.Cause { return b.States().about[w.State()].cause }

// mayBeStruck reports whether a fighter with that cause, or none, still needs a guard.
func (b *Body) mayBeStruck(c rules.Cause) bool { return c == 0 || b.key.keepsFallen }

// guard returns the number of a fighter's guard.
func (b *Body) guard(w Word) uint32 {
	if w.Guard() == ManyGuards {
		return uint32(b.States().about[w.State()].guard)
	}
	return w.Guard()
}

func (b *Body) regrows() bool { return b.side.Regrows.Points > 0 }

func (b *Body) newStates(n int) *States {
	s := &States{Words: make([]Word, n), Turns: [2][]Entry{make([]Entry, n), make([]Entry, n)}, Fates: make([]Entry, n), about: make([]about, n)}
	if b.regrows() {
		s.Takers, s.Shuts = make([]Rank, n), make([]uint64, n)
	}
	return s
}

// addState numbers a new state, and returns its word. The caller holds the lock.
func (b *Body) addState(w Word, a about, r regrowth) Word {
	if int(b.count) == len(b.States().Words) && !b.moreStates() {
		return Leaves
	}
	s := b.States()
	w |= IsAnswer | Word(b.count)
	s.Words[b.count], s.about[b.count] = w, a
	if b.regrows() {
		s.Takers[b.count], s.Shuts[b.count] = r.taker, r.shut
	}
	b.count++
	return w
}

// A coreless state stands for every fighter who shows no more than this: one whose fate is settled, or a held one.
type coreless struct {
	about
	regrowth
	fate Fate // noFate if the aftermath has to be run
}

// corelessWord returns the word of such a state, or [Leaves] if there is no room for it.
func (b *Body) corelessWord(c coreless) Word {
	b.adding.Lock()
	defer b.adding.Unlock()
	w := b.coreless[c]
	if w != 0 {
		return w
	}
	w = b.addState(c.word(), c.about, c.regrowth)
	if w != Leaves {
		store(&b.States().Fates[w.State()], Entry(c.fate))
		b.coreless[c] = w
	}
	return w
}

func (b *Body) moreStates() bool {
	const stateSize = 5 * 4 // a regrower's few take 9 more
	n := int(b.count)
	if n > StateMask || !b.grant(n*stateSize+b.census.Bytes(n), true) {
		return false
	}
	old, s := b.States(), b.newStates(2*n)
	copy(s.Words, old.Words)
	copy(s.about, old.about)
	copy(s.Takers, old.Takers)
	copy(s.Shuts, old.Shuts)
	copyEntries(s.Turns[0], old.Turns[0])
	copyEntries(s.Turns[1], old.Turns[1])
	copyEntries(s.Fates, old.Fates)
	b.states.Store(s)
	return true
}
