package engine

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/tables"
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
		duel.Start(v.fighter, v.wounds)
		return rules.Recovery{}
	}
	r := v.healer.Rest(d, v.wounds, c)
	r.Unfit = r.Unfit || v.fighter.Out() != 0
	return r
}

// Campaigns is one worker's veterans, a wave of them at most, and the engine on which they fight.
type Campaigns struct {
	engine   *Engine
	match    *rules.Match
	veterans []Veteran
	words    list[tables.Word] // by veteran, as they enter a wave
	dice     rules.Dice
}

// NewCampaigns returns campaigns whose engine is as [New] makes it.
func NewCampaigns(k Kernel, library *tables.Library) *Campaigns {
	e := New(k, library)
	e.keepsFallen = true
	return &Campaigns{engine: e, veterans: make([]Veteran, 0, WaveSize)}
}

// Untabled is as [Engine.Untabled], for the last fight.
func (c *Campaigns) Untabled() string { return c.engine.Untabled() }

// Begin returns n fresh veterans of a match, in place of the last ones.
func (c *Campaigns) Begin(m *rules.Match, n int) []Veteran {
	if m != c.match {
		c.match = m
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
		duel.Start(v.fighter, v.wounds)
	}
	return c.veterans
}

// Fight sends each veteran who is not gone against a fresh b, runs their aftermath, and calls after with their
// index. l is the first one's luck. It stops at the first veteran for whom a rule fails, and
// the failure's number is their index.
func (c *Campaigns) Fight(l luck.Duel, after func(veteran int)) *Failure {
	b := c.engine.begin(c.match)
	defer c.engine.end(b)
	d := c.engine.driver(b, l)
	entered := c.enter(&d)
	if entered > 0 {
		defer func() { c.engine.review(b, entered, len(d.left), d.steps) }()
		c.exit(&d)
	}
	return eachDuel(everyDuel[:len(c.veterans)], func(i uint32) {
		switch v := &c.veterans[i]; {
		case v.Gone:
			return
		case !v.tabled:
			outcome := b.reference().Against(v.fighter, v.wounds, l.Plus(uint64(i))).Outcome
			v.Won, v.Died = outcome.Lost(1), outcome.Suffered(0)&duel.DeadUnaided != 0
		case !v.Died:
			pair := l.Plus(uint64(i)).Draw(luck.Aftermath)
			v.Died = v.fighter.Aftermath(duel.Read(&c.dice, pair, 0), c.match.Frame.AidMinutes).Dies
		}
		after(int(i))
	})
}

// enter fights a wave with the veterans whom tables can hold, and returns how many they are. It changes no fighter.
func (c *Campaigns) enter(d *driver) int {
	if d.onTables() {
		d.freshBodies(uint32(len(c.veterans)), true)
	}
	var leading, waiting uint32
	for i := range c.veterans {
		v, t := &c.veterans[i], ticket(i)<<duelShift
		v.tabled = d.onTables() && !v.Gone && (v.healer == nil || v.healer.InCore())
		if !v.tabled {
			continue
		}
		c.words[i] = d.learners[0].Enter(d.who(0, t, 0), v.cores, v.wounds.Parts)
		d.tickets[leading], d.waiting[waiting] = t|leads, t
		first := uint32(duel.FirstMover(&c.match.Frame, d.first.Plus(uint64(i))))
		leading, waiting = leading+1-first, waiting+first
	}
	if leading+waiting > 0 {
		d.fightOut(leading, waiting, &c.words)
		d.countHits(nil)
	}
	return int(leading + waiting)
}

// exit gives the veterans the cores and the parts with which their duels ended.
func (c *Campaigns) exit(d *driver) {
	a := d.learners[0]
	for i, t := range d.done[:d.doneDuels] {
		v, own, opponent := &c.veterans[t.duel()], d.ends[0].words[i], d.ends[1].words[i]
		if own.Left() || opponent.Left() {
			v.tabled, d.left = false, append(d.left, uint32(i))
			continue
		}
		v.Won, v.Died = opponent.Out() == 1, c.match.Sides[0].Endings[a.Cause(own)].State == rules.Dead
		if !v.Died {
			a.Exit(d.who(0, t, own), v.cores, v.wounds.Parts)
		}
	}
}
