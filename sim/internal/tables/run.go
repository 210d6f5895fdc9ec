package tables

import (
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
)

// run runs the rule with the duel's own dice and parts.
func (l *Learner) run(q *question) Entry {
	l.opened = false
	return l.step(q, duel.Read(&l.dice, q.pair, q.half))
}

// failed is the answer, by kind, of a step whose rule fails.
var failed = [...]Entry{turnStep: Entry(newTurn(Leaves, Idle)), woundStep: Entry(Leaves), aftermathStep: Entry(noFate)}

func (l *Learner) step(q *question, d *rules.Dice) Entry {
	l.load(&q.Who)
	l.wounds.Regrown = l.Regrowing != nil && l.States().Takers[q.Word.State()] != NoRank
	l.wounds.Opened, l.fetchFor = false, q.Who
	answer := failed[q.kind]
	ended := l.try(func() { answer = l.rule(q, d) })
	if !ended && l.wounds.Opened && q.Columns == nil { // the parts that it may have failed on were no duel's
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
	holder := &q.Who
	if q.numbers {
		holder = nil
	}
	w := l.word(holder, injuries&l.first.Frame.Until != 0)
	switch {
	case q.kind == woundStep:
		return Entry(w.withLimbs(injury))
	case w.Out() == 1:
		return Entry(newTurn(w, Idle))
	}
	return Entry(newTurn(w, l.actionNumber(action)))
}

// fetchWounds gives a step that opens the wounds its duel's own.
func (l *Learner) fetchWounds() {
	if l.fetchFor.Columns != nil {
		l.readParts(l.wounds.Parts, &l.fetchFor)
		copy(l.fetched, l.wounds.Parts)
		clear(l.wounds.Injuries)
	}
}

// shutWounds takes in what a step did to the open wounds, and returns all the injuries that it added.
func (l *Learner) shutWounds(who *Who) rules.Injury {
	l.writeParts(who, l.wounds.Parts)
	all := duel.AllOf(l.wounds.Injuries)
	l.opened, l.injuries = true, l.injuries[:0]
	if all != 0 {
		l.injuries = append(l.injuries, l.wounds.Injuries...)
	}
	return all
}
