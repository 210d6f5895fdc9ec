package tables

import (
	"time"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// Who is one fighter in one duel of a wave.
type Who struct {
	Duel    uint32
	Word    Word
	Columns []Column // of their side
}

// Cell returns one of the fighter's cells.
func (w *Who) Cell(column uint8) *Cell { return &w.Columns[column][w.Duel] }

// A question is one step of one fighter in one duel.
type question struct {
	kind stepKind
	Who         // with no columns while the step is being surveyed
	tick bool   // of a turn
	harm uint32 // of a wound
	pair luck.Pair
	half int

	numbers bool // a new core that comes of it is numbered, not held
}

type stepKind uint8

const (
	turnStep stepKind = iota
	woundStep
	aftermathStep
)

// Turn returns what a fighter's turn comes to. tick is 0 or 1.
func (l *Learner) Turn(who Who, tick int, pair luck.Pair) Turn {
	q := question{kind: turnStep, Who: who, tick: tick == 1, pair: pair}
	return Turn(l.answer(&q, &l.States().Turns[tick][who.Word.State()]))
}

// Wound returns what a harm makes of a fighter.
func (l *Learner) Wound(who Who, harm uint32, pair luck.Pair, half int) Word {
	if harm == failedHarm {
		l.opened = false
		return Leaves
	}
	q := question{kind: woundStep, Who: who, harm: harm, pair: pair, half: half}
	held := l.held(who.Word)
	if place := l.Wounds().place(who.Word, harm); place != nil && !held {
		return Word(l.answer(&q, place))
	}
	if l.starved.Load() {
		l.Starved++
	}
	if held { // a larger table would not have it either
		return Word(l.run(&q))
	}
	// Reading the clock costs half as much as a built-in game's rule, so one run stands for several.
	const timedEvery = 16
	l.reruns++
	if l.reruns%timedEvery != 0 {
		return Word(l.run(&q))
	}
	began := time.Now()
	answer := l.run(&q)
	l.owe(timedEvery * time.Since(began))
	return Word(answer)
}

// Fate returns how the aftermath goes for a side's fighter, or false if their duel must leave the wave.
func (l *Learner) Fate(who Who, pair luck.Pair, side int) (Fate, bool) {
	q := question{kind: aftermathStep, Who: who, pair: pair, half: side}
	fate := Fate(l.answer(&q, &l.States().Fates[who.Word.State()]))
	return fate, fate != noFate
}

// Injuries returns, by location, what the last step did through the open wounds, if it did anything.
func (l *Learner) Injuries() []rules.Injury {
	if !l.opened {
		return nil
	}
	return l.injuries
}

// answer looks a step up at its place in a table, and learns it there if it must.
func (l *Learner) answer(q *question, place *Entry) Entry {
	if l.held(q.Word) {
		return l.run(q)
	}
	l.opened = false
	entry := Load(place)
	if entry < runRule {
		sights, room := l.sights()
		if entry < sights || !room {
			return l.sight(q, place, min(entry+1, sights))
		}
		surveyed := *q
		surveyed.Columns, surveyed.numbers = nil, true
		entry = l.entry(l.survey(mostRunsPerRow, func(d *rules.Dice) Entry { return l.step(&surveyed, d) }))
		store(place, entry)
	}
	number, _ := q.pair.Half(q.half)
	if answer := l.follow(entry, number); answer.Answered() {
		return answer
	}
	q.numbers = l.Regrowing == nil
	return l.run(q)
}

// sight runs a step that has no row. It keeps the answer if that is the only one, and else the count of sights.
func (l *Learner) sight(q *question, place *Entry, count Entry) Entry {
	answer := l.run(q)
	if l.dice.Certain(luck.Span) && !l.opened && answer.Answered() && (q.kind == aftermathStep || !l.held(Word(answer))) {
		store(place, answer)
	} else {
		store(place, count)
	}
	return answer
}

// Prefetch asks for a state's core, so that the waits for several can overlap.
func (l *Learner) Prefetch(w Word) {
	if !l.held(w) {
		l.census.Load(w.State())
	}
}
