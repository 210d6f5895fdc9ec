package exact

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// A Target is a fighter who stands and takes the other's blows, with no time between them. Workers share it.
type Target struct {
	match *rules.Match
	side  int
	aims  [256]func() []landing
}

// A landing is a strike that reaches the body.
type landing struct {
	rules.Strike
	chance float64 // among those of its aim
	upTo   uint64  // the dice's numbers that give it or an earlier one
}

// NewTarget returns one side of a match as a target.
func NewTarget(m *rules.Match, side int) *Target {
	t := &Target{match: m, side: side}
	for aim := range t.aims {
		t.aims[aim] = sync.OnceValue(func() []landing { return t.landings(rules.Aim(aim)) })
	}
	return t
}

func (t *Target) offence() rules.Offence { return t.match.Sides[1-t.side].Offence }

func (t *Target) landings(aim rules.Aim) []landing {
	if aim == rules.Miss {
		return nil
	}
	var all []landing
	rules.EveryWay(func(d *rules.Dice) {
		if s := t.offence().Strike(d, aim); !t.match.Sides[t.side].Locations[s.Location].OffBody {
			numbers, _ := d.Stretch()
			all = append(all, landing{Strike: s, upTo: numbers})
		}
	})
	slices.SortFunc(all, func(a, b landing) int {
		return cmp.Or(cmp.Compare(a.Location, b.Location), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Damage, b.Damage))
	})
	merged, total := all[:0], uint64(0)
	for _, l := range all {
		if total += l.upTo; len(merged) == 0 || merged[len(merged)-1].Strike != l.Strike {
			merged = append(merged, l)
		}
		merged[len(merged)-1].upTo = total
	}
	from := uint64(0)
	for i, l := range merged {
		merged[i].chance, from = float64(l.upTo-from)/float64(total), l.upTo
	}
	return merged
}

// A Dummy is a target for one goroutine to strike.
type Dummy struct {
	*Target
	fighter rules.Combatant
	cores   rules.Cores
	wounds  *rules.Wounds
	dice    rules.Dice
}

// Dummy returns the target, unhurt.
func (t *Target) Dummy() *Dummy {
	side := &t.match.Sides[t.side]
	d := &Dummy{Target: t, wounds: side.NewWounds()}
	d.fighter, d.cores = side.Enter()
	d.Reset()
	return d
}

// Reset undoes every blow.
func (d *Dummy) Reset() {
	clear(d.wounds.Parts)
	clear(d.wounds.Injuries)
	d.fighter.Start(d.wounds)
}

// State returns how the dummy stands.
func (d *Dummy) State() rules.State { return d.match.Sides[d.side].Endings[d.fighter.Out()].State }

// undefended is the action of a blow that needs no roll.
var undefended = rules.Action{Attacks: 1}

// next returns what the next blow may be. That is nothing if the attacker's strikes never reach the body.
func (d *Dummy) next() []landing { return d.aims[d.offence().Aim(undefended, d.fighter.Guard())]() }

func (d *Dummy) take(dice *rules.Dice, s rules.Strike) rules.Injury {
	part := &d.wounds.Parts[d.match.Sides[d.side].Locations[s.Location].Part]
	return d.fighter.Wound(dice, d.fighter.Harm(nil, part, s))
}

// Strike lands a random blow, the one of that number in a series. It reports false if none can land.
func (d *Dummy) Strike(series luck.Duel, blow int) (location int32, injury rules.Injury, landed bool) {
	landings := d.next()
	if len(landings) == 0 {
		return 0, 0, false
	}
	pick, _ := bits.Mul64(uint64(series.Draw(luck.Slot(2*blow))), landings[len(landings)-1].upTo)
	i, _ := slices.BinarySearchFunc(landings, pick+1, func(l landing, n uint64) int { return cmp.Compare(l.upTo, n) })
	number, spare := series.Draw(luck.Slot(2*blow + 1)).Half(0)
	d.dice.Reset(uint64(number), luck.Span, spare)
	return landings[i].Location, d.take(&d.dice, landings[i].Strike), true
}
