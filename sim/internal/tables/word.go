package tables

import (
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
)

// An Entry is what a table holds for a step. With bit 31 set it is the step's answer: a [Word], [Turn] or [Fate].
// Otherwise it is a link to a [Row] of several answers, or one of the values below [FirstLink].
type Entry uint32

// The entries that are neither answers nor links.
const (
	Unknown   Entry = 0  // 1 and up count the sights of a step that needs a row, which most never come to deserve
	runRule   Entry = 15 // no table can answer: the step needs a fresh number, or opens the wounds
	FirstLink       = runRule + 1
)

// IsAnswer is the bit that every answer has.
const IsAnswer = 1 << 31

// Answered reports whether the entry is an answer.
func (e Entry) Answered() bool { return e&IsAnswer != 0 }

// Pending returns 1 for an entry that is no answer, and else 0, for counting without a branch.
func (e Entry) Pending() uint32 { return uint32(^e >> 31) }

// A Word is a fighter as a wave carries them, and what a wound answers with.
//
//	bits 0-16   the state: the number of their core, which indexes their tables
//	bits 17-22  the number of their guard, or ManyGuards
//	bits 23-27  the number of their next action if the state is calm, and else 0
//	bits 28-29  from a wound, what it did to a limb
//	bit  30     they are out
//	bit  31     set
//
// A calm state's turn rolls no dice and changes nothing, so most turns need no lookup.
type Word uint32

// The layout of a Word.
const (
	StateBits   = 17
	GuardShift  = StateBits
	GuardBits   = 6
	ActionShift = GuardShift + GuardBits
	ActionBits  = 5
	LimbsShift  = ActionShift + ActionBits
	OutShift    = 30

	StateMask  = 1<<StateBits - 1
	GuardMask  = ManyGuards << GuardShift
	ActionMask = ManyActions << ActionShift
	LimbsMask  = 3 << LimbsShift
	IsOut      = 1 << OutShift

	// These stand for every higher number too. Numbers go to what comes up first, so the rest are rare.
	ManyGuards  = 1<<GuardBits - 1
	ManyActions = 1<<ActionBits - 1
)

// Leaves is the word of a fighter whom the tables cannot hold any longer, since their numbers have run out or a rule
// has failed. It ends the duel's time in the wave, and the reference fights that duel again from its start.
const Leaves Word = IsAnswer | IsOut

// State returns the number of the fighter's core.
func (w Word) State() uint32 { return uint32(w & StateMask) }

// Guard returns the number of the fighter's guard, or [ManyGuards].
func (w Word) Guard() uint32 { return uint32(w&GuardMask) >> GuardShift }

// Limbs returns what the wound that gave this word did to a limb.
func (w Word) Limbs() duel.Suffered { return duel.Suffered(w & LimbsMask >> LimbsShift) }

func (w Word) withLimbs(i rules.Injury) Word { return w | Word(duel.LimbsOf(i))<<LimbsShift }

// Out returns 1 for a fighter who is out, and else 0.
func (w Word) Out() uint32 { return uint32(w>>OutShift) & 1 }

// Left reports whether the word is [Leaves].
func (w Word) Left() bool { return w&StateMask == 0 }

// A Turn is what a turn answers with.
//
//	bits 0-16   the new state
//	bits 17-30  the number of this turn's action
//	bit  31     set
type Turn uint32

// Idle is the number of the action that makes no attack.
const Idle = 1

const mostActions = 1 << (31 - StateBits)

func newTurn(w Word, action uint32) Turn { return IsAnswer | Turn(action<<StateBits|w.State()) }

// State returns the number of the fighter's core after the turn.
func (t Turn) State() uint32 { return uint32(t & StateMask) }

// Action returns the number of the turn's action.
func (t Turn) Action() uint32 { return uint32(t&^IsAnswer) >> StateBits }

// A Fate is what an aftermath answers with.
//
//	bits 0-14   the fighter's share of an Outcome, set as if they were both a and b
//	bits 16-23  their marks
//	bit  31     set
type Fate uint32

// The layout of a Fate, and what to keep of it for each side.
const (
	MarksShift = 16

	FateOfA = duel.Outcomes - 1 - 1<<duel.EndingShift - Fate(duel.DeadUnaided)<<(duel.SufferedShift+duel.SufferedBits)
	FateOfB = duel.Outcomes - 1 - Fate(duel.DeadUnaided)<<duel.SufferedShift
)

// noFate is what [Learner.Fate] gives for a duel that must leave the wave.
const noFate Fate = 0

func newFate(cause rules.Cause, dead bool, s rules.Sequel) Fate {
	var suffered [2]duel.Suffered
	if s.Dies {
		suffered = [2]duel.Suffered{duel.DeadUnaided, duel.DeadUnaided}
	}
	return IsAnswer | Fate(s.Marks)<<MarksShift | Fate(duel.NewOutcome(0, 1, cause, dead, suffered))
}

// Lost returns 1 for the fate of a loser, and else 0.
func (f Fate) Lost() uint32 { return uint32(f>>duel.EndingShift) & 1 }

// Marks returns the fighter's lasting effects.
func (f Fate) Marks() uint8 { return uint8(f >> MarksShift) }

// A Harm is what a blow does to the part that it hits, or 0 if that is not learnt yet.
//
//	bits 0-15   the part's old number XOR its new one
//	bits 16-31  the number of the rules.Harm
type Harm uint32

// HarmShift is where a Harm's number starts.
const HarmShift = 16

// Number returns the number of the harm, which indexes the wound table.
func (h Harm) Number() uint32 { return uint32(h >> HarmShift) }

// Change returns what turns the part's old cell into its new one, by XOR.
func (h Harm) Change() Cell { return Cell(uint16(h)) }

// A Cell is one location of one fighter in one duel. Location i has column i+1. A part is kept in the column of the
// first location that has it, which is its home.
//
//	bits 0-15   the number of the part's value, if this is its home
//	bits 16-17  what was done to the limb here
//	bits 18-31  the hits
//
// Column 0 sums up the whole body, with the column of the last blow to land in place of a part.
type Cell uint32

// The layout of a Cell.
const (
	PartMask       = 1<<16 - 1
	CellLimbsShift = 16
	HitsShift      = 18
	OneHit         = 1 << HitsShift
	MostHits       = 1<<(32-HitsShift) - 1
)

// WaveSize is how many duels advance together.
const WaveSize = 2048

// A Column is one cell of each duel in a wave. Kept so, column 0 stays in the processor's nearest cache, and one that
// is never struck takes no room there. The line to spare spreads a duel's cells over that cache's sets.
type Column [WaveSize + 16]Cell

// MostColumns is how many a side can have.
const MostColumns = 256

// Part returns the number of the part's value.
func (c Cell) Part() uint32 { return uint32(c & PartMask) }

// Limbs returns what was done to the limb.
func (c Cell) Limbs() duel.Suffered { return duel.Suffered(c >> CellLimbsShift & 3) }

// Hits returns the number of blows.
func (c Cell) Hits() uint32 { return uint32(c >> HitsShift) }
