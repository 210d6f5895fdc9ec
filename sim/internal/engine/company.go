package engine

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// A Veteran is fighter a of one campaign, who goes into each fight as the last one and its rest left them.
type Veteran struct {
	Won, Died bool // in the last fight, or before help came
	Gone      bool // set it, and they fight no more

	fighter rules.Combatant
	healer  rules.Healer // the same fighter, or nil
	cores   rules.Cores
	wounds  *rules.Wounds
	tabled  bool // their last fight went through tables
}

// Rest readies a veteran who lived for the next fight.
func (v *Veteran) Rest(d *rules.Dice, c rules.Care) rules.Recovery {
	if v.healer == nil {
		start(v.fighter, v.wounds)
		return rules.Recovery{}
	}
	r := v.healer.Rest(d, v.wounds, c)
	r.Unfit = r.Unfit || v.fighter.Out() != 0
	return r
}

// A Company is one worker's veterans, a wave of them at most, and the engine on which they fight.
type Company struct {
	engine    *Engine
	match     *rules.Match
	reference *Reference
	veterans  []Veteran
	dice      rules.Dice
}

// NewCompany returns a company whose engine is as [New] makes it.
func NewCompany(k Kernel, budget int) *Company {
	e := New(k, budget)
	e.memory.keepsFallen = true
	return &Company{engine: e, veterans: make([]Veteran, 0, WaveSize)}
}

// Enlist returns n fresh veterans of a match, in place of the last ones.
func (c *Company) Enlist(m *rules.Match, n int) []Veteran {
	if m != c.match {
		c.match, c.reference = m, NewReference(m)
		clear(c.veterans[:WaveSize])
	}
	c.veterans = c.veterans[:n]
	for i := range c.veterans {
		v := &c.veterans[i]
		if v.fighter == nil {
			v.fighter, v.cores = m.Sides[0].Enter()
			v.healer, _ = v.fighter.(rules.Healer)
			v.wounds = m.Sides[0].NewWounds()
		}
		v.Gone = false
		start(v.fighter, v.wounds)
	}
	return c.veterans
}

// Fight sends each veteran who is not gone against a fresh b, and runs their aftermath. l is the first one's luck.
func (c *Company) Fight(l luck.Duel) {
	b := c.engine.bout(c.match)
	for b.reference == nil && !c.fightOnTables(driver{c.engine.wave, c.engine.kernel, b, l}) {
		c.engine.retreat(b)
	}
	a, opponent := &c.reference.fighters[0], &c.reference.fighters[1]
	for i := range c.veterans {
		if v := &c.veterans[i]; !v.Gone && (b.reference != nil || !v.tabled) {
			a.Combatant, a.wounds = v.fighter, v.wounds
			start(opponent.Combatant, opponent.wounds)
			outcome := c.reference.fight(l.Plus(uint64(i))).Outcome
			v.Won, v.Died = outcome.Lost(1), outcome.Harms(0)&DeadUnaided != 0
		}
	}
}

// fightOnTables fights with the veterans whom tables can hold. If those are outgrown it returns false, and has
// changed no fighter.
func (c *Company) fightOnTables(d driver) bool {
	duels, firsts := uint32(len(c.veterans)), [2]uint32{}
	for i := range duels {
		v := &c.veterans[i]
		if v.tabled = !v.Gone && (v.healer == nil || v.healer.InCore()); v.tabled {
			first := firstMover(&d.match.Frame, d.luck.Plus(uint64(i)))
			d.firsts[first][firsts[first]] = ticket(i) << duelShift
			firsts[first]++
		}
	}
	if firsts == [2]uint32{} {
		return true
	}
	d.freshFlesh(duels)
	whole := c.fightHalf(&d, 0, firsts[0], 0) && c.fightHalf(&d, 1, firsts[1], firsts[0])
	if whole {
		for i, done := range d.done[:firsts[0]+firsts[1]] {
			c.leave(&d, done, d.ends[0][i], d.ends[1][i])
		}
	}
	for side, b := range d.bodies {
		for column := range uint32(len(b.side.Locations)) {
			d.kernel.tally(d.wave, side, column+1, false, duels) // to empty it
		}
	}
	return whole
}

func (c *Company) fightHalf(d *driver, first int, lanes, done uint32) bool {
	a := d.bodies[0]
	for lane, t := range d.firsts[first][:lanes] {
		v := &c.veterans[t.duel()]
		a.cores.Copy(v.cores)
		d.tickets[lane], d.words[0][lane], d.words[1][lane] = t, a.word(false), d.bodies[1].start
		for i, home := range a.homes {
			if place, part := &d.flesh[0].cells[home][t.duel()], v.wounds.Parts[i]; home != 0 && a.parts.values[place.part()] != part {
				*place = cell(a.partNumber(part))
			}
		}
	}
	return !d.outgrown() && d.fightLanes(first, lanes, done)
}

// leave gives a veteran the core and the parts with which their duel ended, and runs their aftermath.
func (c *Company) leave(d *driver, done ticket, end, opponent word) {
	a, v := d.bodies[0], &c.veterans[done.duel()]
	v.Won, v.Died = opponent.out() == 1, a.side.Endings[a.origins[end.state()].cause].State == rules.Dead
	if v.Died {
		return
	}
	a.load(end)
	v.cores.Copy(a.cores)
	for i, home := range a.homes {
		if home != 0 {
			v.wounds.Parts[i] = a.parts.values[d.flesh[0].cells[home][done.duel()].part()]
		}
	}
	v.Died = v.fighter.Aftermath(read(&c.dice, pairOf(d.luck.At(luck.Aftermath), done), 0), d.match.Frame.AidMinutes).Dies
}
