package engine

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/sim/internal/tables"
)

// WaveSize is how many duels advance together.
const WaveSize = tables.WaveSize

// last returns the index of the last of n entries. A loop that counts down from it needs one register fewer.
func last(n uint32) int { return int(min(n, WaveSize)) - 1 }

// A list holds something for each lane, blow or duel of a wave. Kernels may use the room past its end.
type list[T any] [listLength]T

const listLength = WaveSize + 80 // whole cache lines of 32-bit entries

// at wraps an index, which costs less than checking it.
func at(i uint32) uint32 { return i % WaveSize }

// A wave is the working state of the duels in flight. A lane holds a duel that is still going; lanes are kept dense.
// It has no pointers, so that a kernel reaches every list from one register.
type wave struct {
	// By lane.
	tickets list[ticket]
	words   [2]list[tables.Word]

	// The lanes whose attacker needs more than a calm swing in this turn.
	busy list[ticket]

	// By blow of this attack.
	hits  list[ticket]
	blows list[uint32] // a [tables.Strike], and then the blow's number
	harms list[tables.Harm]

	// By busy lane in a turn, and by blow in a wound.
	answers list[tables.Entry]
	//lint:ignore U1000 the vector kernels use it
	firsts  list[uint32] // the numbers drawn, doubled
	seconds list[uint32]

	pending list[query]
	links   list[tables.Entry] // beside pending
	//lint:ignore U1000 the vector kernels use it
	places list[uint32] // indexes, from one of a kernel's passes to the next
	slow   list[uint32] // indexes of busy lanes or of blows, for ordinary Go

	ended   list[uint32] // the lanes whose duel has stopped in this turn
	waiting list[ticket] // the duels in which b goes first, until that turn

	// The duels that are done, in the order in which they stopped.
	done    list[ticket]
	rounds  list[uint32]
	ends    [2]ends
	records records

	// What follows comes last so that each list above starts a cache line, and no vector in it lies across two.

	// The draw that the next loop makes is at key + (ticket & keyMask) × Gamma.
	key     luck.Duel
	keyMask ticket

	aims list[uint8] // by lane, an aim's number less ManyAims, where a ticket has no room for it

	portableScratch
}

// ends is how one side stands in each duel that is done.
type ends struct {
	words  list[tables.Word]
	fates  list[tables.Fate]
	wholes list[tables.Cell] // column 0
}

// A ticket says which duel a lane holds.
//
//	bits 0-5    of a hit, the number of its aim
//	bit  6      a goes first
//	bits 8-18   the lane
//	bits 20-30  the duel, from the wave's first
//
// The duel and bit 6 lie so that, times Gamma, they are the distance to that duel's luck and to its next round.
type ticket uint32

const (
	aimMask    = tables.ManyAims
	leadsShift = 6
	leads      = 1 << leadsShift
	laneShift  = 8
	laneMask   = (WaveSize - 1) << laneShift
	duelShift  = 20
	duelMask   = (WaveSize - 1) << duelShift
)

func (t ticket) inLane(lane uint32) ticket { return t&^laneMask | ticket(lane)<<laneShift }
func (t ticket) aim() uint32               { return uint32(t & aimMask) }
func (t ticket) leads() uint32             { return uint32(t) / leads % 2 }
func (t ticket) lane() uint32              { return at(uint32(t >> laneShift)) }
func (t ticket) duel() uint32              { return at(uint32(t >> duelShift)) }

// luck returns where a ticket's next draw is.
func (w *wave) luck(t ticket) luck.Duel { return w.key + luck.Duel(t&w.keyMask)*luck.Gamma }

// draw returns the numbers that are there. It is written flat, since each inlined call would cost a loop an instruction.
func (w *wave) draw(t ticket) luck.Pair {
	return luck.Pair(luck.Mix(uint64(w.key) + uint64(t&w.keyMask)*luck.Gamma))
}

// A query is a step that waits for its answer.
//
//	bits 0-10   its index among the busy lanes, or the blows
//	bits 16-31  the top bits of its number, which pick from a row
type query uint32

const topShift = 16

func (q query) index() uint32 { return at(uint32(q)) }

func newQuery(index uint, doubled uint32) query {
	return query(doubled>>topShift<<topShift | uint32(index))
}
