package tables

import (
	"unsafe"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
)

// Live runs the steps of a side that is [rules.Profile.Live]. Each duel of a wave has a fighter of its own. A state
// of theirs is only a guard and a cause, which is all that the attacks, the strikes and the other side need, and those
// stay on tables.
type Live struct {
	learner  *Learner
	fighters []liveFighter // by duel
	dice     rules.Dice
	until    rules.Injury
	next     int // of the calls

	// The fighters share these, which are clear before each step. The words are the same memory, quicker to test.
	injuries    []rules.Injury
	injuryWords []uint64

	injured bool // by the last step, which then did these injuries
	done    []rules.Injury

	// These remember what the body would have to be locked for. An empty entry is 0.
	words   [1 << recentBits]recent[stance, Word]
	actions [1 << recentBits]recent[rules.Action, uint32]
}

type liveFighter struct {
	rules.Combatant
	wounds *rules.Wounds
	cores  rules.Cores
}

func newLive(l *Learner) *Live {
	words := make([]uint64, (len(l.side.Locations)+7)/8)
	injuries := unsafe.Slice((*rules.Injury)(unsafe.Pointer(unsafe.SliceData(words))), len(l.side.Locations))
	return &Live{learner: l, until: l.first.Frame.Until, injuries: injuries, injuryWords: words}
}

// Begin makes the fighters of so many duels fresh.
func (v *Live) Begin(duels uint32) {
	if more := int(duels) - len(v.fighters); more > 0 {
		v.addFighters(more)
	}
	if v.learner.Start.Left() { // they would fail to start
		return
	}
	for i := range v.fighters[:duels] {
		duel.Start(v.fighters[i].Combatant, v.fighters[i].wounds)
	}
	clear(v.injuryWords)
}

// addFighters lays their wounds side by side, so that a wave's stay in the processor's cache.
func (v *Live) addFighters(n int) {
	side := v.learner.side
	width := side.Parts()
	wounds, parts := make([]rules.Wounds, n), make([]rules.Part, n*width)
	for i := range wounds {
		wounds[i] = rules.Wounds{Parts: parts[i*width:][:width:width], Injuries: v.injuries}
		fighter, cores := side.Enter()
		v.fighters = append(v.fighters, liveFighter{Combatant: fighter, wounds: &wounds[i], cores: cores})
	}
}

// try runs steps, and reports whether they got to their end. If not, the duel that was in the last must leave the wave.
func (v *Live) try(steps func()) bool {
	ended := v.learner.try(steps)
	if !ended {
		clear(v.injuryWords)
		v.injured = false
	}
	return ended
}

// A Call is a step that one duel's fighter is to take.
type Call struct {
	Pair luck.Pair
	Duel uint32
	Blow uint16 // its number, for a wound
	Tick bool   // for a turn
}

// Turns gives each call the answer of its turn. It tells of those that have added to [Live.Injuries].
func (v *Live) Turns(calls []Call, answers []Entry, injured func(call int)) {
	v.each(answers, failed[turnStep], func() {
		for ; v.next < len(calls); v.next++ {
			call := &calls[v.next]
			f := v.fighters[call.Duel].Combatant
			action := v.actionNumber(f.Turn(duel.Read(&v.dice, call.Pair, 0), call.Tick))
			w := v.word(f, 0)
			if w.Out() == 1 {
				action = Idle
			}
			answers[v.next] = Entry(newTurn(w, action))
			if v.injured {
				injured(v.next)
			}
		}
	})
}

// Blows is like [Live.Turns], for the harm and the wound of each call's blow.
func (v *Live) Blows(calls []Call, blows []Blow, answers []Entry, injured func(call int)) {
	v.each(answers, failed[woundStep], func() {
		for ; v.next < len(calls); v.next++ {
			call := &calls[v.next]
			f, row := &v.fighters[call.Duel], blows[call.Blow].row
			if row == nil {
				answers[v.next] = failed[woundStep]
				continue
			}
			harm := f.Harm(nil, &f.wounds.Parts[row.part], row.strike)
			injury := f.Wound(duel.Read(&v.dice, call.Pair, 1), harm)
			answers[v.next] = Entry(v.word(f.Combatant, injury).withLimbs(injury))
			if v.injured {
				injured(v.next)
			}
		}
	})
}

// each has steps fill in the answers from the next on, and goes on after one whose rule fails.
func (v *Live) each(answers []Entry, failed Entry, steps func()) {
	for v.next = 0; !v.try(steps); v.next++ {
		answers[v.next] = failed
	}
}

// Wound is as in [Steps].
func (v *Live) Wound(who Who, harm uint32, pair luck.Pair, half int) Word {
	w := Leaves
	v.injured = false
	if harm != failedHarm {
		v.try(func() {
			f := v.fighters[who.Duel].Combatant
			injury := f.Wound(duel.Read(&v.dice, pair, half), v.learner.harms.value(harm))
			w = v.word(f, injury).withLimbs(injury)
		})
	}
	return w
}

// Fate is as in [Steps].
func (v *Live) Fate(who Who, pair luck.Pair, side int) (fate Fate, stays bool) {
	stays = v.try(func() {
		sequel := v.fighters[who.Duel].Aftermath(duel.Read(&v.dice, pair, side), v.learner.first.Frame.AidMinutes)
		fate = newFate(v.learner.Cause(who.Word), false, sequel)
		if v.findInjuries() {
			v.takeInjuries()
		}
	})
	return fate, stays
}

// Injuries is as in [Steps].
func (v *Live) Injuries() []rules.Injury {
	if !v.injured {
		return nil
	}
	return v.done
}

// Fighter is as in [Steps].
func (v *Live) Fighter(who Who) rules.Combatant { return v.fighters[who.Duel].Combatant }

// Enter is as in [Steps].
func (v *Live) Enter(who Who, cores rules.Cores, parts []rules.Part) Word {
	w, f := Leaves, &v.fighters[who.Duel]
	f.cores.Copy(cores)
	copy(f.wounds.Parts, parts)
	v.try(func() { w = v.word(f.Combatant, 0) })
	return w
}

// Exit is as in [Steps].
func (v *Live) Exit(who Who, cores rules.Cores, parts []rules.Part) {
	cores.Copy(v.fighters[who.Duel].cores)
	copy(parts, v.fighters[who.Duel].wounds.Parts)
}
