package hitloc

import "example.com/duelsim/rules"

// The kinds of harm. The zero Harm does nothing.
const (
	specificDamage = iota + 1 // Damage stands for the location's new total
	generalDamage             // Damage is a percent of hp, or for one who regenerates hit points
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
	case *part < 0 || f.regeneration > 0 && f.severed().has(at):
		// A stump from an earlier fight, or one that will grow back. Wound sees to any other, since Harm may
		// read the core only for [rules.Regrowth.Shut].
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
	return rules.Harm{Location: s.Location, Damage: f.thresholdUnder(s.Location, int32(*part)), Kind: specificDamage}
}

// thresholdUnder returns the highest threshold, at any General Damage, that a total reaches. The total has the
// effects of that one, and a huge fighter has far fewer thresholds than totals.
func (f *fighter) thresholdUnder(at, total int32) (highest int32) {
	tiers := f.locations[at].tiers
	if tiers[len(tiers)-1]*f.hp <= 10_000 { // every total is a threshold
		return min(total, f.lastThreshold(at))
	}
	for _, percent := range tiers {
		highest = max(highest, f.threshold(percent, f.generalToReach(percent, total)))
	}
	return highest
}

// generalToReach returns the least General Damage at which a total reaches a tier of that percent.
func (f *fighter) generalToReach(percent, total int32) int16 {
	// No threshold is above 100,000, and a division in 32 bits is much quicker on older processors.
	return int16(100 - min(100, uint32(min(total, 100_000))*10_000/uint32(percent*f.hp)))
}

// severed returns the locations that are off the body.
func (f *fighter) severed() set { return f.grave &^ f.of[chest] }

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
	if total <= 0 {
		return 0
	}
	// This is threshold, multiplied out.
	has, each := int64(total)*10_000, int64(f.hp*max(0, 100-int32(general)))
	for _, percent := range f.locations[at].tiers {
		if has >= int64(percent)*each {
			tier++
		}
	}
	return tier
}

func (f *fighter) Wound(d *rules.Dice, h rules.Harm) rules.Injury {
	if h.Kind == 0 || f.gone() {
		return 0
	}
	if h.Kind == specificDamage && f.severed().has(h.Location) {
		d.Tell("it is already severed, so nothing happens")
		return 0
	}
	general, hurt, grave := f.general, f.hurt, f.grave
	injury := rules.Bloodied
	if h.Kind == generalDamage {
		f.takeGeneral(d, h.Damage)
	} else {
		if f.retest {
			f.watch(h.Location, h.Damage, general)
		}
		injury |= f.suffer(d, h.Location, f.tier(h.Location, h.Damage, general), general)
	}
	if f.retest {
		f.retestAll(d, general)
	}
	f.feelPain(d, hurt, grave)
	f.settle(d.Log)
	if d.Log != nil {
		f.tellState(d.Log)
	}
	return injury
}
