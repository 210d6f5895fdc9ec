package larp

import "example.com/duelsim/rules"

// What a blow has done to a location, as a harm's grade.
const (
	unharmed = iota
	hurt
	crippled // newly; for the body, no hits left
	broken   // the body
	severed
)

// Harm counts the hits lost. A broken limb has none left, so the count alone tells a crippled limb.
func (f *fighter) Harm(log *rules.Log, part *rules.Part, s rules.Strike) rules.Harm {
	full, lost := f.limbHits, int32(*part)
	if s.Location == body {
		full = f.bodyHits
	} else if lost >= 2*full {
		log.Tell("it is already severed")
		return rules.Harm{}
	}
	wasCrippled := lost >= full
	armour := f.armour[s.Location]
	damage, lethal := max(s.Damage-armour, f.leastDamage), armour < s.Damage
	if lethal {
		lost += damage
		log.Tell("a call of {} less armour {} is {} lethal damage: {} of {} hits left", s.Damage, armour, damage, full-lost, full)
	} else {
		lost = max(lost, min(lost+damage, full))
		log.Tell("a call of {} against armour {} is {} non-lethal damage: {} of {} hits left", s.Damage, armour, damage, full-lost, full)
	}

	grade := int32(hurt)
	switch {
	case lost == int32(*part):
		return rules.Harm{}
	case s.Location == body && lethal && damage >= full:
		grade = broken
	case s.Location != body && wasCrippled && lost >= 2*full:
		grade = severed
	case !wasCrippled && lost >= full:
		// A first blow never severs, however far it goes; the next lethal one does.
		grade, lost = crippled, min(lost, 2*full-1)
	}
	*part = rules.Part(min(lost, 2*full))
	return rules.Harm{Location: s.Location, Grade: grade}
}

func (f *fighter) Wound(d *rules.Dice, h rules.Harm) rules.Injury {
	switch {
	case h.Grade == unharmed:
		return 0
	case h.Grade == hurt:
	case h.Grade == broken:
		f.fall(brokenBody)
	case h.Location == body:
		f.fall(bodyAtZero)
	case h.Grade == severed:
		d.TellOf(locations[h.Location], "the {name} is severed")
		f.fall(severedLimb)
		return rules.Bloodied | rules.Severed
	default:
		return rules.Bloodied | f.cripple(d, h.Location)
	}
	return rules.Bloodied
}

func (f *fighter) cripple(d *rules.Dice, limb int32) rules.Injury {
	d.TellOf(locations[limb], "the {name} is crippled")
	injury, wasAwkward := rules.Crippled, f.awkward()
	switch limb {
	case rightArm:
		f.rightArmLost = true
	case leftArm:
		f.leftArmLost = true
	default:
		f.legsLost++
	}
	if f.awkward() && !wasAwkward {
		d.Tell("drops the weapon, and is awkward from now on")
		f.dropped, injury = true, injury|rules.Awkward
	}
	lost := int32(f.legsLost)
	for _, gone := range [...]bool{f.rightArmLost, f.leftArmLost} {
		if gone {
			lost++
		}
	}
	if lost >= f.limbsToFaint {
		f.fall(lostLimbs)
	} else if f.rightArmLost && f.leftArmLost {
		f.fall(bothArms)
	}
	return injury
}

func (f *fighter) fall(cause rules.Cause) { f.out = endings.Worse(f.out, cause) }
