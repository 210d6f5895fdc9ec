package tables

import (
	"time"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
)

// Steps answers for one fighter, where a wave's loops could not. A [Learner] follows links, learns an entry that is
// missing, or runs the rule. [Live] always runs the rule.
type Steps interface {
	// Wound returns what a harm makes of a fighter.
	Wound(who Who, harm uint32, pair luck.Pair, half int) Word

	// Fate returns how the aftermath goes for a side's fighter, or false if their duel must leave the wave.
	Fate(who Who, pair luck.Pair, side int) (Fate, bool)

	// Injuries returns, by location, what the last step did through the open wounds; or nil if it left them shut.
	Injuries() []rules.Injury

	// Fighter returns a combatant who has that fighter's core, until the next step.
	Fighter(who Who) rules.Combatant

	// Enter gives a duel's fighter the core and the parts of a veteran, and returns their word.
	Enter(who Who, cores rules.Cores, parts []rules.Part) Word

	// Exit gives a living veteran the core and the parts with which their duel ended.
	Exit(who Who, cores rules.Cores, parts []rules.Part)
}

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

// Wound is as in [Steps].
func (l *Learner) Wound(who Who, harm uint32, pair luck.Pair, half int) Word {
	if harm == failedHarm {
		l.opened = false
		return Leaves
	}
	q := question{kind: woundStep, Who: who, harm: harm, pair: pair, half: half}
	if place := l.Wounds().place(who.Word, harm); place != nil {
		return Word(l.answer(&q, place))
	}
	if l.starved.Load() {
		l.Starved++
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

// Fate is as in [Steps].
func (l *Learner) Fate(who Who, pair luck.Pair, side int) (Fate, bool) {
	q := question{kind: aftermathStep, Who: who, pair: pair, half: side}
	fate := Fate(l.answer(&q, &l.States().Fates[who.Word.State()]))
	return fate, fate != noFate
}

// Injuries is as in [Steps].
func (l *Learner) Injuries() []rules.Injury {
	if !l.opened {
		return nil
	}
	return l.injuries
}

// answer looks a step up at its place in a table, and learns it there if it must.
func (l *Learner) answer(q *question, place *Entry) Entry {
	l.opened = false
	entry := Load(place)
	switch entry {
	case Unknown:
		answer := l.run(q)
		if l.dice.Certain(luck.Span) && !l.opened && answer.Answered() {
			store(place, answer)
		} else {
			store(place, seenOnce)
		}
		return answer
	case seenOnce:
		surveyed := *q
		surveyed.Columns = nil
		entry = l.entry(l.survey(mostRunsPerRow, func(d *rules.Dice) Entry { return l.step(&surveyed, d) }))
		store(place, entry)
	}
	number, _ := q.pair.Half(q.half)
	if answer := l.follow(entry, number); answer.Answered() {
		return answer
	}
	return l.run(q)
}

// run runs the rule with the duel's own dice and parts.
func (l *Learner) run(q *question) Entry {
	l.opened = false
	if l.side.WholeBody {
		l.readParts(l.wounds.Parts, &q.Who)
		clear(l.wounds.Injuries)
	}
	return l.step(q, duel.Read(&l.dice, q.pair, q.half))
}

// failed is the answer, by kind, of a step whose rule fails.
var failed = [...]Entry{turnStep: Entry(newTurn(Leaves, Idle)), woundStep: Entry(Leaves), aftermathStep: Entry(noFate)}

func (l *Learner) step(q *question, d *rules.Dice) Entry {
	l.census.Load(q.Word.State())
	l.wounds.Opened = false
	answer := failed[q.kind]
	ended := l.try(func() { answer = l.rule(q, d) })
	if !ended && l.side.WholeBody && q.Columns == nil { // the parts that it may have failed on were no duel's
		return runRule
	}
	return answer
}

func (l *Learner) rule(q *question, d *rules.Dice) Entry {
	var action rules.Action
	var injury rules.Injury
	var sequel rules.Sequel
	switch q.kind {
	case turnStep:
		action = l.fighter.Turn(d, q.tick)
	case woundStep:
		injury = l.fighter.Wound(d, l.harms.value(q.harm))
	case aftermathStep:
		sequel = l.fighter.Aftermath(d, l.first.Frame.AidMinutes)
	}
	injuries := injury
	if l.wounds.Opened {
		if q.Columns == nil {
			return runRule
		}
		injuries |= l.shutWounds(&q.Who)
	}
	if q.kind == aftermathStep {
		return Entry(newFate(l.Cause(q.Word), false, sequel))
	}
	w := l.word(injuries&l.first.Frame.Until != 0)
	switch {
	case q.kind == woundStep:
		return Entry(w.withLimbs(injury))
	case w.Out() == 1:
		return Entry(newTurn(w, Idle))
	}
	return Entry(newTurn(w, l.actionNumber(action)))
}

// shutWounds takes in what a step did to the open wounds, and returns all the injuries that it added.
func (l *Learner) shutWounds(who *Who) rules.Injury {
	l.writeParts(who, l.wounds.Parts)
	l.opened, l.injuries = true, append(l.injuries[:0], l.wounds.Injuries...)
	return duel.AllOf(l.injuries)
}

// Fighter is as in [Steps].
func (l *Learner) Fighter(who Who) rules.Combatant {
	l.census.Load(who.Word.State())
	return l.fighter
}

// Prefetch asks for a state's core, so that the waits for several can overlap.
func (l *Learner) Prefetch(w Word) { l.census.Load(w.State()) }
