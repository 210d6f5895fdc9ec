package hitloc

import "example.com/duelsim/rules"

// The kinds of harm. The zero Harm does nothing.
const (
	specificDamage = iota + 1 // Damage is the location's new total
	generalDamage             // Damage is a percent of hp
)

// mostSpecific caps the total of a location that regenerates, well short of overflow.
const mostSpecific = 1_000_000

// Harm adds up a location's damage. Its tier is left to Wound, since General Damage lowers the thresholds.
func (f *fighter) Harm(log *rules.Log, part *rules.Part, s rules.Strike) rules.Harm {
	switch at := s.Location; {
	case at == f.miss():
		return rules.Harm{}
	case at == f.wholeBody():
		return f.generalHarm(log, part, s.Damage)
	case f.old.grave.has(at) || f.seesAllParts() && f.severed(at):
		// Only where no table keeps the answer may Harm know of a stump. Otherwise Wound sees to it.
		log.Tell("it is already severed")
		return rules.Harm{}
	}
	armour := f.armour[s.Location]
	if s.Damage <= armour {
		log.Tell("{} damage against armour {} does nothing", s.Damage, armour)
		return rules.Harm{}
	}
	total := int32(*part) + s.Damage - armour
	log.Tell("{} damage less armour {} is {}, for a total there of {}", s.Damage, armour, s.Damage-armour, total)
	if f.regeneration == 0 {
		total = min(total, f.lastThreshold(s.Location))
	}
	*part = rules.Part(min(total, mostSpecific))
	return rules.Harm{Location: s.Location, Damage: int32(*part), Kind: specificDamage}
}

func (f *fighter) severed(at int32) bool { return (f.grave &^ f.of[chest]).has(at) }

// threshold returns the least total that reaches a tier of that percent, at that much General Damage.
func (f *fighter) threshold(percent int32, general int16) int32 {
	// At most 1,000 × 10,000 × 100, which fits.
	return max(1, (percent*f.hp*max(0, 100-int32(general))+9_999)/10_000)
}

// lastThreshold returns the total beyond which more damage changes nothing.
func (f *fighter) lastThreshold(at int32) int32 {
	tiers := f.locations[at].tiers
	return f.threshold(tiers[len(tiers)-1], 0)
}

// tier returns how many of a location's tiers a total reaches.
func (f *fighter) tier(at, total int32, general int16) (tier int32) {
	for _, percent := range f.locations[at].tiers {
		if total < f.threshold(percent, general) {
			break
		}
		tier++
	}
	return tier
}

func (f *fighter) Wound(d *rules.Dice, h rules.Harm) rules.Injury {
	if h.Kind == 0 || f.gone() {
		return 0
	}
	if h.Kind == specificDamage && f.severed(h.Location) {
		d.Tell("it is already severed, so nothing happens")
		return 0
	}
	pain, general := f.pain(), f.general
	injury := rules.Bloodied
	if h.Kind == generalDamage {
		f.addGeneral(d, h.Damage, areaSpell)
	} else {
		injury |= f.suffer(d, h.Location, f.tier(h.Location, h.Damage, general), general)
	}
	if f.retest {
		f.retestAll(d, general)
	}
	f.feelPain(d, pain)
	f.settle(d.Log)
	if d.Log != nil {
		f.tellState(d.Log)
	}
	return injury
}

// retestAll applies each tier that a location has newly reached since General Damage stood at before. What that
// bleeds lowers the thresholds again.
func (f *fighter) retestAll(d *rules.Dice, before int16) {
	for now := f.general; now > before; before, now = now, f.general {
		for at := range f.wholeBody() {
			total := int32(f.whole.Parts[at])
			tier := f.tier(at, total, now)
			if tier <= f.tier(at, total, before) || f.severed(at) || f.gone() {
				continue
			}
			d.TellOf(f.locations[at].name, "the {name} is tested again, with its total of {}", total)
			if injury := f.suffer(d, at, tier, now); f.whole.Injuries != nil {
				f.whole.Injuries[at] |= injury
			}
		}
	}
}
