package tables

import (
	"slices"
	"sync/atomic"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
)

// A Strike is the number of a [Blow]. With [AskStrike] set, the top bits of the strike's number cannot tell which,
// and the rest is the first stretch that it may lie in.
type Strike uint16

// The layout of the table of strikes.
const (
	AskStrike     = 1 << 15
	StrikeTopBits = 13
)

// An aim is a way in which attacks get through, with the stretches of its strike.
type aim struct {
	rules.Aim
	stretches []stretch // nil until a blow needs them
}

// A Blow is a strike, with all that a wave needs to deal it. Blow 0 stands for one that the tables cannot hold.
type Blow struct {
	Harms        []Harm // by the number of the part's value; a copy that may be out of date
	Home, Column uint8
	Keep, Add    Cell // column 0 becomes cell&Keep + Add

	Dealt Dealt

	row *harmRow
}

// Harm returns what the blow does to the part in a cell, or 0 if its copy of the harms cannot tell.
func (b *Blow) Harm(home Cell) Harm {
	if part := uint(home.Part()); part < uint(len(b.Harms)) {
		return Load(&b.Harms[part])
	}
	return 0
}

// Dealt counts the blows of one kind in a wave. One addition costs less than two.
//
//	bits 0-37   the hits that their locations had taken before them
//	bits 38-63  the blows
type Dealt uint64

// OneBlow is what a blow adds to Dealt, with the earlier hits.
const OneBlow = 1 << 38

// Blows returns the number of blows.
func (d Dealt) Blows() uint64 { return uint64(d / OneBlow) }

// Earlier returns the sum of the earlier hits.
func (d Dealt) Earlier() uint64 { return uint64(d % OneBlow) }

// A harmRow is what one strike does to each value of the part that it hits.
type harmRow struct {
	strike rules.Strike
	harms  atomic.Pointer[[]Harm]
}

func (o *Offence) resetStrikes() {
	clear(o.Blows)
	o.SharesParts = false
	o.aims = append(o.aims[:0], aim{}, aim{})
	o.Strikes, o.Blows, o.blowNumbers = o.Strikes[:0], append(o.Blows[:0], Blow{}), emptied(o.blowNumbers)
}

// Aim returns an aim's number. Its strikes are learnt when the first blow asks for one.
func (o *Offence) Aim(a rules.Aim) uint32 {
	if a == rules.Miss {
		return Missed
	}
	number := slices.IndexFunc(o.aims, func(known aim) bool { return known.Aim == a })
	if number >= 0 {
		return uint32(number)
	}
	number, o.aims = len(o.aims), append(o.aims, aim{Aim: a})
	if number <= ManyAims {
		length := (number + 1) << StrikeTopBits
		o.Strikes = slices.Grow(o.Strikes, length-len(o.Strikes))[:length]
		Fill(o.Strikes[number<<StrikeTopBits:], AskStrike)
	}
	return uint32(number)
}

// Strike returns the number of the blow that an aim comes to. asked is what the table held for it.
func (o *Offence) Strike(aim uint32, asked Strike, pair luck.Pair) uint32 {
	if o.aims[aim].stretches == nil {
		o.learnStrikes(aim)
	}
	stretches := o.aims[aim].stretches[asked&^AskStrike:]
	if len(stretches) > 2 && pair.First() < stretches[1].end {
		stretches = stretches[:2]
	}
	answer := search(stretches, pair.First())
	if !answer.Answered() {
		answer = o.runStrike(duel.Read(&o.Attacker.dice, pair, 0), aim)
	}
	return uint32(answer &^ IsAnswer)
}

func (o *Offence) learnStrikes(aim uint32) {
	stretches := o.keep(o.Attacker.survey(mostRunsPerOffence, func(d *rules.Dice) Entry { return o.runStrike(d, aim) }))
	o.aims[aim].stretches = stretches
	if aim >= ManyAims {
		return
	}
	ask := func(i int) Strike { return AskStrike | Strike(i) }
	spread(o.Strikes[aim<<StrikeTopBits:][:1<<StrikeTopBits], stretches, func(i int) Strike {
		if !stretches[i].answer.Answered() {
			return ask(i)
		}
		return Strike(stretches[i].answer)
	}, ask)
}

// mostBlows bounds the memory of a game whose strikes all differ.
const mostBlows = 1 << 13

func (o *Offence) runStrike(d *rules.Dice, aim uint32) Entry {
	var number uint32
	o.Attacker.try(func() { number = o.blowNumber(o.rules.Strike(d, o.aims[aim].Aim)) })
	return IsAnswer | Entry(number)
}

func (o *Offence) blowNumber(s rules.Strike) uint32 {
	if number, known := o.blowNumbers[s]; known {
		return number
	}
	if len(o.Blows) == mostBlows {
		panic(rules.Failure{Err: errOutgrown})
	}
	location := &o.Victim.side.Locations[s.Location]
	b := Blow{Home: o.Victim.homes[location.Part], Column: uint8(s.Location + 1), Keep: ^Cell(0), row: o.Victim.harmRow(s)}
	b.Harms, o.SharesParts = *b.row.harms.Load(), o.SharesParts || b.Home != b.Column
	if !location.OffBody {
		b.Keep, b.Add = ^Cell(PartMask), OneHit+Cell(b.Column)
	}
	o.blowNumbers[s], o.Blows = uint32(len(o.Blows)), append(o.Blows, b)
	return uint32(len(o.Blows) - 1)
}

var noHarms []Harm

func (b *Body) harmRow(s rules.Strike) *harmRow {
	b.adding.Lock()
	defer b.adding.Unlock()
	row := b.harmRows[s]
	if row == nil {
		row = &harmRow{strike: s}
		row.harms.Store(&noHarms)
		b.harmRows[s] = row
		const rowSize = 96
		b.charge(rowSize)
	}
	return row
}

// Harm returns what a blow does to a part with that number, and brings the blow's copy of its harms up to date.
func (l *Learner) Harm(b *Blow, part uint32) Harm {
	harm := Harm(failedHarm << HarmShift)
	if b.row == nil {
		return harm
	}
	b.Harms = *b.row.harms.Load()
	if int(part) >= len(b.Harms) {
		b.Harms = l.lengthen(b.row)
	}
	if int(part) < len(b.Harms) && Load(&b.Harms[part]) != 0 {
		return Load(&b.Harms[part])
	}
	l.try(func() {
		if l.Regrowing != nil { // no part of theirs is shut yet
			l.census.Load(l.Start.State())
		}
		l.part = l.parts.value(part)
		number := numberIn(&l.harms, l.fighter.Harm(nil, &l.part, b.row.strike), l.Body)
		harm = Harm(number<<HarmShift | part ^ numberIn(&l.parts, l.part, l.Body))
	})
	if int(part) < len(b.Harms) {
		store(&b.Harms[part], harm)
	}
	return harm
}

// lengthen gives a row a place for every value of a part, if there is memory for it.
func (b *Body) lengthen(row *harmRow) []Harm {
	old, length := *row.harms.Load(), b.parts.end()*3/2+4
	if length <= len(old) || !b.grant(4*(length-len(old)), true) {
		return old
	}
	harms := make([]Harm, length)
	copyEntries(harms, old)
	row.harms.Store(&harms)
	return harms
}
