package larp

import "example.com/duelsim/rules"

var d100 = rules.D(1, 100)

func (f *fighter) Turn(d *rules.Dice, _ bool) rules.Action {
	if f.dropped {
		d.Tell("picks up the weapon")
		f.dropped = false
		return rules.Action{}
	}
	if handicap := f.handicap(); handicap > 0 {
		d.Tell("hit {}% less a handicap of {}", f.hit, handicap)
	}
	return rules.Action{Attacks: 1, Skill: rules.Clamp(f.hit-f.handicap(), f.leastHit, f.mostHit)}
}

func (f *fighter) Guard() rules.Guard {
	var g rules.Guard
	if !f.dropped {
		g.Defence = max(0, f.parry-f.handicap())
	}
	switch {
	case f.rightArmLost: // the left hand holds the weapon now
	case f.leftArmLost:
		g.Shield = f.strappedShield.Of(f.shield)
	default:
		g.Shield = f.shield
	}
	return g
}

type offence struct{ *stats }

func (o offence) Attack(d *rules.Dice, a rules.Action, g rules.Guard) rules.Aim {
	if !d.AtMost("swing", d100, a.Skill) {
		return rules.Miss
	}
	d.Tell("the victim has parry {}% and shield {}%", g.Defence, g.Shield)
	if d.AtMost("defence", d100, min(g.Defence+g.Shield, o.mostDefence)) {
		return rules.Miss
	}
	return rules.Hit
}

func (o offence) Aim(rules.Action, rules.Guard) rules.Aim { return rules.Hit }

func (o offence) Strike(d *rules.Dice, _ rules.Aim) rules.Strike {
	return rules.Strike{Location: d.Grade("location", o.locationDie, o.bandEnds...), Damage: o.call}
}
