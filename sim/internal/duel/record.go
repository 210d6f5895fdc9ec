// Package duel defines a duel: the frame that all games share, what is kept of each duel, and how those records add
// up. It names no game.
//
// The [Reference] runs the rules directly, one duel at a time. Every faster engine must give its [Record].
package duel

import "example.com/duelsim/rules"

// A Record is what is kept of one duel.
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
//	bits 2-4    what a Suffered
//	bits 5-7    what b Suffered
//	bit  8      b lost
//	bits 9-14   the loser's cause, or 0 for a stalemate
type Outcome uint16

// The layout of an Outcome.
const (
	KilledBit     Outcome = 1
	FirstShift            = 1
	SufferedShift         = 2
	SufferedBits          = 3
	EndingShift           = 8
	Outcomes              = 1 << 15
	Endings               = Outcomes >> EndingShift
)

// Suffered is what a fighter had suffered by the time help came.
type Suffered uint8

// The bits of Suffered.
const (
	Crippled    = Suffered(rules.Crippled)
	Severed     = Suffered(rules.Severed)
	DeadUnaided = Severed << 1
)

// NewOutcome packs an outcome. A stalemate has cause 0, and no loser.
func NewOutcome(first, loser int, cause rules.Cause, dead bool, suffered [2]Suffered) Outcome {
	o := Outcome(first)<<FirstShift | (Outcome(suffered[0])|Outcome(suffered[1])<<SufferedBits)<<SufferedShift
	if cause != 0 {
		o |= (Outcome(cause)<<1 | Outcome(loser)) << EndingShift
	}
	if dead {
		o |= KilledBit
	}
	return o
}

// Killed reports whether a fighter was dead when the duel stopped.
func (o Outcome) Killed() bool { return o&KilledBit != 0 }

// First returns the side that went first.
func (o Outcome) First() int { return int(o >> FirstShift & 1) }

// Suffered returns what a side suffered.
func (o Outcome) Suffered(side int) Suffered {
	return Suffered(o >> (SufferedShift + SufferedBits*side) & (1<<SufferedBits - 1))
}

// Stalemate reports whether nobody went out.
func (o Outcome) Stalemate() bool { return o.Cause() == 0 }

// Loser returns the side that went out, unless the duel was a stalemate.
func (o Outcome) Loser() int { return int(o >> EndingShift & 1) }

// Lost reports whether that side went out.
func (o Outcome) Lost(side int) bool { return !o.Stalemate() && o.Loser() == side }

// Cause returns what put the loser out.
func (o Outcome) Cause() rules.Cause { return rules.Cause(o >> (EndingShift + 1)) }

// Ending returns the outcome with only its loser and cause left.
func (o Outcome) Ending() Outcome { return o >> EndingShift << EndingShift }

// LimbsOf returns what an injury adds to what was suffered. A severed limb counts as crippled.
func LimbsOf(i rules.Injury) Suffered {
	h := Suffered(i) & (Crippled | Severed)
	return h | h>>1
}

// AllOf returns those injuries as one.
func AllOf(injuries []rules.Injury) (all rules.Injury) {
	for _, injury := range injuries {
		all |= injury
	}
	return all
}
