package rules

// A Regrower is a [Profile.Opens] fighter whose parts count damage, and get some points back in each turn. An engine
// may give those points itself before the turn, and set [Wounds.Regrown], so that the turn need not open the wounds.
type Regrower interface {
	// Regrowth returns what the core says of the parts. It is asked only if [Profile.Regrows] has points.
	Regrowth() Regrowth
}

// Regrows is what is fixed about a [Regrower]. Each of their parts is some location's.
type Regrows struct {
	Points int32   // a turn
	Order  []int32 // every part, for [InOrder]
}

// A Regrowth is how a fighter's parts grow back, while their core stays as it is.
type Regrowth struct {
	// Taker is the part that gets the next turn's points, or [InOrder] or [ByRule]. A turn that would make that part
	// whole is left to the rule.
	Taker int32

	// Shut has bit i set if part i takes no damage now. [Combatant.Harm] then leaves it as it is, and gives the zero
	// Harm. That is all that Harm may read of the core. No part of a fresh fighter is shut.
	Shut uint64
}

// The takers that are no one part.
const (
	InOrder = -1 // the points go to one damaged part after another
	ByRule  = -2 // the turn is left to the rule
)
