package duel

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// A Reference fights a match's duels by running its rules directly. It is the frame that all games share,
// and what every faster path must equal.
type Reference struct {
	match    *rules.Match
	fighters [2]fighter
	dice     rules.Dice
	luck     luck.Duel
	narrator *narrator // nil except in a replay
}

type fighter struct {
	rules.Combatant
	*rules.Side
	wounds  *rules.Wounds
	offence rules.Offence
	resumer rules.Resumer // the same fighter, or nil
	met     bool          // their offence may change either fighter without the frame's knowledge
	plain   bool          // an attack of theirs is the game's rolls, and at most a blow

	// Of this duel:
	hits     []uint32 // by location
	blows    uint32
	last     uint8
	suffered Suffered
	yielded  bool
}

// NewReference returns a reference for one goroutine's use.
func NewReference(m *rules.Match) *Reference {
	r := &Reference{match: m}
	for i := range r.fighters {
		side := &m.Sides[i]
		combatant, _ := side.Enter()
		r.fighters[i] = fighter{Combatant: combatant, Side: side, wounds: side.NewWounds(), hits: make([]uint32, len(side.Locations))}
	}
	return r
}

// Duel fights one duel between fresh fighters.
func (r *Reference) Duel(l luck.Duel) Record {
	for side := range r.fighters {
		Start(r.fighters[side].Combatant, r.fighters[side].wounds)
	}
	return r.fight(l)
}

// Against fights one duel between a fighter as they are, who takes a's place, and a fresh b.
func (r *Reference) Against(a rules.Combatant, w *rules.Wounds, l luck.Duel) Record {
	r.fighters[0].Combatant, r.fighters[0].wounds = a, w
	Start(r.fighters[1].Combatant, r.fighters[1].wounds)
	return r.fight(l)
}

// Start makes a fighter fresh.
func Start(f rules.Combatant, w *rules.Wounds) {
	clear(w.Parts)
	f.Start(w)
}

// fight fights one duel, and its aftermath, between the fighters as they are. Neither may be out.
func (r *Reference) fight(l luck.Duel) Record {
	r.luck = l
	for i := range r.fighters {
		f := &r.fighters[i]
		clear(f.hits)
		clear(f.wounds.Injuries)
		f.blows, f.last, f.suffered, f.yielded = 0, 0, 0, false
		f.resumer, _ = f.Combatant.(rules.Resumer)
		f.offence = f.Offence
		if meeter, ok := f.Combatant.(rules.Meeter); ok {
			foe := &r.fighters[1-i]
			f.offence, f.met = meeter.Meet(f.wounds, foe.Combatant, foe.wounds), true
		}
		_, exchanges := f.offence.(rules.Exchanger)
		f.plain = !exchanges && !f.met && r.match.Frame.LandChance == rules.Off
	}
	first := FirstMover(&r.match.Frame, l)
	r.narrator.opening(first)
	for round := int32(1); round <= r.match.Frame.MaxRounds; round++ {
		for _, side := range [2]int{first, 1 - first} {
			loser, over := r.turn(round, side)
			if over {
				r.finishOff(loser)
				return r.aftermath(first, loser, round)
			}
		}
	}
	return r.aftermath(first, 0, r.match.Frame.MaxRounds)
}

// FirstMover returns the side that takes the first turn of every round.
func FirstMover(frame *rules.Frame, l luck.Duel) int {
	switch frame.First {
	case "a":
		return 0
	case "b":
		return 1
	}
	return Toss(l)
}

// Toss returns the side that wins the toss.
func Toss(l luck.Duel) int { return int(l.Draw(luck.Opening).First() / (luck.Span / 2)) }

// Read points the dice at one half of a draw.
func Read(d *rules.Dice, p luck.Pair, half int) *rules.Dice {
	number, spare := p.Half(half)
	d.Reset(uint64(number), luck.Span, spare)
	return d
}

// Ticks reports whether a round is one of every so many.
func Ticks(every, round int32) bool { return every > 0 && round >= every && round%every == 0 }

func (f *fighter) cause() rules.Cause {
	cause := f.Out()
	if cause == 0 && f.yielded {
		return f.Yield
	}
	return cause
}

// noteInjuries takes in what a whole-body fighter has suffered away from the location of a blow.
func (f *fighter) noteInjuries(until rules.Injury) {
	if f.WholeBody || f.met {
		all := AllOf(f.wounds.Injuries)
		f.suffered |= LimbsOf(all)
		f.yielded = f.yielded || all&until != 0
	}
}

// finishOff deals the winner's finishing blows, at their leisure: no upkeep, and no defence.
func (r *Reference) finishOff(loser int) {
	victim := &r.fighters[loser]
	r.narrator.out(loser, victim.cause())
	for i := range r.match.Frame.FinishingBlows {
		before := victim.Out()
		if before == 0 || victim.Endings[before].State == rules.Dead {
			return
		}
		r.narrator.finishingBlow(1 - loser)
		if aim := r.fighters[1-loser].offence.Aim(rules.Action{Attacks: 1}, victim.Guard()); aim != rules.Miss {
			r.blow(1-loser, aim, r.luck.Draw(luck.Finishing+luck.Slot(i)))
		}
		if after := victim.Out(); after != before {
			r.narrator.out(loser, after)
		}
	}
}

func (r *Reference) aftermath(first, loser int, round int32) Record {
	record := Record{Round: uint16(round), Blows: r.fighters[0].blows + r.fighters[1].blows}
	cause := r.fighters[loser].cause()
	dead := r.fighters[loser].Endings[cause].State == rules.Dead
	if cause != 0 {
		record.Last = r.fighters[loser].last
	}
	var suffered [2]Suffered
	pair := r.luck.Draw(luck.Aftermath)
	for side := range r.fighters {
		f := &r.fighters[side]
		sequel := rules.Sequel{Dies: true}
		if !dead || side != loser {
			r.narrator.aftermath(side)
			sequel = f.Aftermath(Read(&r.dice, pair, side), r.match.Frame.AidMinutes)
			r.narrator.sequel(side, sequel)
		}
		suffered[side], record.Marks[side] = f.suffered, sequel.Marks
		if sequel.Dies {
			suffered[side] |= DeadUnaided
		}
	}
	record.Outcome = NewOutcome(first, loser, cause, dead, suffered)
	return record
}

// CountHits adds the last duel's blows to the counts by location.
func (r *Reference) CountHits(c *Counts) {
	for side := range r.fighters {
		f := &r.fighters[side]
		for i, hits := range f.hits {
			if suffered := LimbsOf(f.wounds.Injuries[i]); hits != 0 || suffered != 0 {
				l := &c.Sides[side].Locations[i]
				l.Hits.Add(uint64(hits), uint64(hits)*uint64(hits))
				l.Crippled += uint64(suffered & Crippled)
				l.Severed += uint64(suffered & Severed >> 1)
			}
		}
	}
}
