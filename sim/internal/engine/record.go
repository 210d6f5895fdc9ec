// Package engine fights duels. It names no ruleset.
//
// The [Reference] runs the rules directly, one duel at a time. An [Engine] keeps the rules' answers in tables and
// moves a wave of duels through them a turn at a time. Both give the same [Record] for every duel.
package engine

import "example.com/duelsim/rules"

// A Record is what is kept of one duel. The vector kernels write it as three 32-bit words.
type Record struct {
	Outcome Outcome
	Marks   [2]uint8
	Blows   uint32 // landed by both
	Round   uint16 // in which it stopped
	Last    uint8  // one more than the location of the last blow that landed on the loser, or 0
}

// An Outcome is how a duel ended.
//
//	bit  0      the loser was dead when it stopped
//	bit  1      b went first
//	bits 2-4    a's Harms
//	bits 5-7    b's Harms
//	bit  8      b lost
//	bits 9-14   the loser's cause, or 0 for a stalemate
type Outcome uint16

const (
	killed       Outcome = 1
	firstShift           = 1
	harmsShift           = 2
	harmsBits            = 3
	endingShift          = 8
	outcomeCount         = 1 << 15
	endingCount          = outcomeCount >> endingShift
)

// Harms is what a fighter had suffered by the time help came.
type Harms uint8

// The bits of Harms.
const (
	Crippled    = Harms(rules.Crippled)
	Severed     = Harms(rules.Severed)
	DeadUnaided = Severed << 1
)

// NewOutcome packs an outcome. A stalemate has cause 0, and no loser.
func NewOutcome(first, loser int, cause rules.Cause, dead bool, harms [2]Harms) Outcome {
	o := Outcome(first)<<firstShift | (Outcome(harms[0])|Outcome(harms[1])<<harmsBits)<<harmsShift
	if cause != 0 {
		o |= (Outcome(cause)<<1 | Outcome(loser)) << endingShift
	}
	if dead {
		o |= killed
	}
	return o
}

// Killed reports whether a fighter was dead when the duel stopped.
func (o Outcome) Killed() bool { return o&killed != 0 }

// First returns the side that went first.
func (o Outcome) First() int { return int(o >> firstShift & 1) }

// Harms returns what a side suffered.
func (o Outcome) Harms(side int) Harms {
	return Harms(o >> (harmsShift + harmsBits*side) & (1<<harmsBits - 1))
}

// Stalemate reports whether nobody went out.
func (o Outcome) Stalemate() bool { return o.Cause() == 0 }

// Loser returns the side that went out, unless the duel was a stalemate.
func (o Outcome) Loser() int { return int(o >> endingShift & 1) }

// Lost reports whether that side went out.
func (o Outcome) Lost(side int) bool { return !o.Stalemate() && o.Loser() == side }

// Cause returns what put the loser out.
func (o Outcome) Cause() rules.Cause { return rules.Cause(o >> (endingShift + 1)) }

// Ending returns the outcome with only its loser and cause left.
func (o Outcome) Ending() Outcome { return o >> endingShift << endingShift }

// limbs returns the harms that an injury adds. A severed limb counts as crippled.
func limbs(i rules.Injury) Harms {
	h := Harms(i) & (Crippled | Severed)
	return h | h>>1
}
