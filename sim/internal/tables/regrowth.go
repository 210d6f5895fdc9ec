package tables

import (
	"math/bits"

	"example.com/duelsim/rules"
)

// A Rank is a part's place in the order in which those of a [rules.Regrower] get points back.
type Rank uint8

// The ranks that are no part's.
const (
	NoRank  Rank = 64  // also how many parts a regrower may have
	anyRank Rank = 128 // the taker for [rules.InOrder]
)

// Or returns the rank of the part that gets a turn's points: a state's taker, or for anyRank the first that is damaged.
func (taker Rank) Or(damaged Rank) Rank { return taker%anyRank | damaged&Rank(int8(taker)>>7) }

// PlainParts is how many values of a regrower's part are their own numbers, so that a cell can be counted down.
const PlainParts = 256

// Regrowing is one worker's means to give a [rules.Regrower] their points without running the turn.
type Regrowing struct {
	Points  uint32
	Damaged [WaveSize]Rank // by duel: every part before this one is whole
	Start   Rank           // that of a fresh fighter
	NoHarm  Harm           // of a blow on a part that is shut

	Ranks [MostColumns]Rank // by home
	Homes [NoRank]uint8     // by rank

	parts     []int32 // by rank
	regrower  rules.Regrower
	unregrown Word // a held one, whose turn is left to the rule
}

// beginRegrowing is called within try, once the learner's fighter has started.
func (l *Learner) beginRegrowing() {
	g := &Regrowing{Points: uint32(l.side.Regrows.Points), parts: l.side.Regrows.Order, regrower: l.fighter.(rules.Regrower)}
	l.Regrowing = g
	for rank, part := range g.parts {
		g.Homes[rank], g.Ranks[l.homes[part]] = l.homes[part], Rank(rank)
	}
	g.Start = g.firstDamaged(l.wounds.Parts)
	g.NoHarm = Harm(numberIn(&l.harms, rules.Harm{}, l.Body) << HarmShift)
	g.unregrown = l.heldWord(stance{guard: l.fighter.Guard(), regrowth: rules.Regrowth{Taker: rules.ByRule}})
}

func (g *Regrowing) firstDamaged(parts []rules.Part) Rank {
	for rank, part := range g.parts {
		if parts[part] != 0 {
			return Rank(rank)
		}
	}
	return NoRank
}

// A regrowth is a [rules.Regrowth] by rank.
type regrowth struct {
	shut  uint64
	taker Rank
}

// regrowth returns that of the learner's own fighter. It leaves everything to the rule unless they regrow.
func (l *Learner) regrowth() rules.Regrowth {
	if l.Regrowing == nil {
		return rules.Regrowth{Taker: rules.ByRule}
	}
	return l.Regrowing.regrower.Regrowth()
}

func (l *Learner) ranked(from rules.Regrowth) (r regrowth) {
	switch from.Taker {
	case rules.ByRule:
		r.taker = NoRank
	case rules.InOrder:
		r.taker = anyRank
	default:
		r.taker = l.Regrowing.Ranks[l.homes[from.Taker]]
	}
	for rest := from.Shut; rest != 0; rest &= rest - 1 {
		r.shut |= 1 << l.Regrowing.Ranks[l.homes[bits.TrailingZeros64(rest)]]
	}
	return r
}

// Regrow gives a fighter this turn's points where they would make a part whole, and returns their word. If only the
// rule can give them, the word is one that leaves the turn to it.
func (l *Learner) Regrow(who *Who) Word {
	if l.States().Takers[who.Word.State()] == anyRank && l.Regrowing.spend(who) {
		return who.Word
	}
	l.load(who)
	l.census.Hold(who.Duel)
	return l.Regrowing.unregrown
}

// spend gives the points to one damaged part after another. It gives none, and reports false, if they would reach a
// cell that cannot be counted down.
func (g *Regrowing) spend(who *Who) bool {
	from, points := int(g.Damaged[who.Duel]), g.Points
	rank := from
	for ; rank < len(g.parts); rank++ {
		part := who.Cell(g.Homes[rank]).Part()
		if part >= PlainParts {
			return false
		}
		if part > points {
			*who.Cell(g.Homes[rank]) -= Cell(points)
			break
		}
		points -= part
	}
	for _, home := range g.Homes[from:rank] {
		*who.Cell(home) &^= PartMask
	}
	if rank == len(g.parts) {
		rank = int(NoRank)
	}
	g.Damaged[who.Duel] = Rank(rank)
	return true
}
