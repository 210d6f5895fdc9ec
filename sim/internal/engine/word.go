package engine

import "example.com/duelsim/rules"

// A word is a fighter as the wave carries them, and what the turn and wound tables answer with.
//
//	bits 0-16   the state: an index into the fighter's tables, from 1
//	bits 17-23  the guard's number
//	bits 24-28  from a turn, the action's number, from 1; from a wound, the limb's Harms
//	bit  30     the fighter is out
//	bit  31     set in every answer
//
// Without bit 31 it is no answer: 0 is not learnt yet, 1 says to run the rule, and the rest link to a row.
type word uint32

const (
	stateBits   = 17
	guardBits   = 7
	actionBits  = 5
	guardShift  = stateBits
	extraShift  = guardShift + guardBits
	outShift    = 30
	answerShift = 31

	stateMask  word = 1<<stateBits - 1
	guardMask  word = (1<<guardBits - 1) << guardShift
	actionMask word = (1<<actionBits - 1) << extraShift
	isOut      word = 1 << outShift
	isAnswer   word = 1 << answerShift

	unknown   word = 0
	runRule   word = 1
	firstLink word = 2
)

func (w word) state() uint32   { return uint32(w & stateMask) }
func (w word) guard() uint32   { return uint32(w&guardMask) >> guardShift }
func (w word) action() uint32  { return uint32(w&actionMask) >> extraShift }
func (w word) limbs() cell     { return cell(w>>(extraShift-limbsShift)) & limbsMask }
func (w word) out() uint32     { return uint32(w>>outShift) & 1 }
func (w word) answered() bool  { return w&isAnswer != 0 }
func (w word) pending() uint32 { return uint32(^w >> answerShift) }

// The aftermath table answers with a fate in place of a fighter.
//
//	bits 0-14   the fighter's share of an Outcome, set as if they were both a and b
//	bits 16-23  their marks
//	bit  31     set
func fate(cause rules.Cause, dead bool, s rules.Sequel) word {
	var harms [2]Harms
	if s.Dies {
		harms = [2]Harms{DeadUnaided, DeadUnaided}
	}
	return isAnswer | word(s.Marks)<<marksShift | word(NewOutcome(0, 1, cause, dead, harms))
}

const (
	marksShift = 16

	// What to keep of a fate for each side.
	fateOfA = outcomeCount - 1 - 1<<endingShift - Outcome(DeadUnaided)<<(harmsShift+harmsBits)
	fateOfB = outcomeCount - 1 - Outcome(DeadUnaided)<<harmsShift
)

// A swing is what the attack table answers with: 0 for "ask Go", 1 for a miss, and from 2 the aims as they were met.
type swing uint8

const (
	missed    swing = 1
	firstAim  swing = 2
	swingBits       = 3
)

// landing returns 1 for a swing that got through, and else 0.
func (s swing) landing() uint32 { return (uint32(s) + 1<<swingBits - uint32(firstAim)) >> swingBits }

// A ticket says which duel a lane holds and, in the list of hits, where and how an attack got through.
//
//	bits 0-12   of a hit, the lane
//	bits 13-15  of a hit, the swing, placed to index the strike table as it stands
//	bits 16-31  the duel, from the wave's first
type ticket uint32

const (
	swingShift = strikeTopBits
	duelShift  = 16
	swingMask  = (1<<swingBits - 1) << swingShift
)

func (t ticket) hit(lane uint32, s swing) ticket { return t | ticket(lane) | ticket(s)<<swingShift }
func (t ticket) lane() uint32                    { return at(uint32(t)) }
func (t ticket) swing() swing                    { return swing(t & swingMask >> swingShift) }
func (t ticket) duel() uint32                    { return at(uint32(t >> duelShift)) }

// A strike is what the strike table answers with, or 0 for "ask Go".
//
//	bits 0-9    the strike's number in the victim's tables, from 1
//	bits 10-15  the column that holds the part it hits
type strike uint16

const strikeBits = 10

func (s strike) number() uint32 { return uint32(s) & (1<<strikeBits - 1) }
func (s strike) home() uint32   { return uint32(s) >> strikeBits }

// A harm is what the harm table answers with, or 0 if it is not learnt yet.
//
//	bits 0-7    the number of the part's new value
//	bits 8-13   the location's column
//	bit  15     the blow landed on the body
//	bits 16-21  the column that holds the part
//	bits 22-31  the harm's number, from 1
type harm uint32

const (
	columnShift = 8
	homeShift   = 16
	harmShift   = 22

	landed harm = 1 << 15
)

func (h harm) part() cell     { return cell(h) & partMask }
func (h harm) column() uint32 { return uint32(h>>columnShift) % columns }
func (h harm) home() uint32   { return uint32(h>>homeShift) % columns }
func (h harm) number() uint32 { return uint32(h >> harmShift) }

// A cell is one location of one fighter in one duel. Location i has column i+1, and column 0 stays empty.
// A part is kept at its home, the first location that has it.
//
//	bits 0-7    the number of the part's value, if this is its home
//	bits 8-9    the Harms done here
//	bits 16-31  the hits; with one attack a turn there are 10,000 at most
//
// A cell for the whole body has the column of the last blow to land in place of a part.
type cell uint32

const (
	partMask   cell = 0xFF
	limbsShift      = 8
	limbsMask  cell = 3 << limbsShift
	hitsShift       = 16
	oneHit     cell = 1 << hitsShift

	columns = 1 << (16 - strikeBits)
)

func (c cell) part() uint32 { return uint32(c & partMask) }
func (c cell) limbs() Harms { return Harms(c & limbsMask >> limbsShift) }
func (c cell) hits() uint32 { return uint32(c >> hitsShift) }
