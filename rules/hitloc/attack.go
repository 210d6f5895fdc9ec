package hitloc

import "example.com/duelsim/rules"

// The kinds of action, and of guard.
const (
	swing, cast, shot = 0, 1, 2
	parries, unready  = 0, 1
)

const spellHit = rules.Hit + 1

func (f *fighter) Turn(d *rules.Dice, tick bool) rules.Action {
	wasOut := f.out != 0
	if d.Log != nil {
		f.tellRound(d, tick)
	} else {
		f.passRound(d, tick)
	}
	switch {
	case !f.canAct():
		f.stayDown(d.Log)
		return rules.Action{}
	case f.fallen > 0 || wasOut && f.out == 0:
		d.Tell("rises to fight on")
		f.fallen = 0
		return rules.Action{}
	case f.dropped:
		d.Tell("picks up the weapon")
		f.dropped = false
		return rules.Action{}
	case f.spell.always || f.out != 0:
		return f.castSpell(d.Log)
	case f.reach.Busy(f.footing):
		f.closeOrReload(d.Log)
		return rules.Action{}
	}
	handicap := f.handicap()
	if handicap > 0 {
		d.Tell("attack {} less a handicap of {}", f.attack, handicap)
	}
	if f.reach.Ranged {
		return f.reach.Fire(d.Log, &f.footing, rules.Action{Attacks: 1, Skill: f.attack - handicap, Kind: shot})
	}
	return rules.Action{Attacks: 1, Skill: f.needs(d.Log, f.attack-handicap), Kind: swing}
}

// passRound is what the time since their last turn does to a fighter.
func (f *fighter) passRound(d *rules.Dice, tick bool) {
	if f.hurt != 0 {
		f.upkeep(d, tick)
	}
	if f.regeneration > 0 {
		f.regenerate(d.Log)
	}
	f.settle(d.Log)
}

func (f *fighter) Guard() rules.Guard {
	g := rules.Guard{Kind: unready, Gap: f.footing.GapWithin(f.rangeEnds)}
	if f.out != 0 {
		return g
	}
	g.Shield = f.shieldBonus()
	if !f.dropped {
		g.Kind, g.Defence = parries, f.needs(nil, f.parry+g.Shield-f.handicap())
	}
	return g
}

func (f *fighter) shieldBonus() int32 {
	if f.hurt&(f.weaponArm|f.otherArm) != 0 {
		return 0
	}
	return f.shield
}

type offence struct {
	attacker, victim *stats
	table            table // the victim's, from this attacker's direction
	die              rules.Roll
}

func newOffence(attacker, victim *fighter, who rules.Entrant) rules.Offence {
	t := victim.tableFacing(attacker.direction, who.Keys)
	return &offence{attacker.stats, victim.stats, t, rules.D(1, max(t.highest, victim.die))}
}

func (o *offence) Attack(d *rules.Dice, a rules.Action, g rules.Guard) rules.Aim {
	switch {
	case a.Kind == cast:
		if !d.AtMost("spell", d20, a.Skill) {
			return rules.Miss
		}
	case a.Kind == shot:
		if !o.shoots(d, a, g) {
			return rules.Miss
		}
	case !d.AtMost("attack", d20, a.Skill):
		return rules.Miss
	case g.Kind == unready:
		d.Tell("the victim cannot parry")
	case d.AtMost("parry", d20, g.Defence):
		return rules.Miss
	}
	return o.Aim(a, g)
}

func (o *offence) Aim(a rules.Action, _ rules.Guard) rules.Aim {
	if a.Kind == cast || o.attacker.spell.always {
		return spellHit
	}
	return rules.Hit
}

func (o *offence) Strike(d *rules.Dice, aim rules.Aim) rules.Strike {
	if o.victim.sz == 0 {
		d.Tell("Sz 0 has no physical body to hit")
		return rules.Strike{Location: o.victim.miss()}
	}
	damage, at := o.attacker.damage, o.victim.wholeBody()
	if aim == spellHit {
		damage = o.attacker.spell.damage
	}
	if aim != spellHit || !o.attacker.spell.general {
		at = o.locate(d)
		if at == o.victim.miss() {
			return rules.Strike{Location: at}
		}
	}
	return rules.Strike{Location: at, Damage: max(0, d.Roll("damage", damage))}
}

func (o *offence) locate(d *rules.Dice) int32 {
	t := &o.table
	i := int(d.Grade("location", o.die, t.ends...))
	if i == len(t.bands) {
		d.Tell("the table ends at {}", t.highest)
		return o.victim.miss()
	}
	band, from := t.bands[i], int32(1)
	if i > 0 {
		from += t.ends[i-1]
	}
	d.TellOf(band.name, "{} to {} is the band of the {name}", from, t.ends[i])
	if band.paired && !d.Coin("side (heads for the right)") {
		return band.first + 1
	}
	return band.first
}
