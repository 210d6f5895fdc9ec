package gurps

import (
	"math"

	"example.com/duelsim/rules"
)

func (f *fighter) Harm(log *rules.Log, p *rules.Part, s rules.Strike) rules.Harm {
	b := blowOf(s)
	if b.location == f.body.weapon {
		return f.harmWeapon(log, p, b).packed()
	}
	return f.harmBody(log, (*part)(p), b).packed()
}

func (s *stats) harmBody(log *rules.Log, p *part, b blow) harm {
	at := &s.body.locations[b.location]
	if gone(at, *p) {
		log.Tell("it is already severed")
		return harm{}
	}
	k, extraDR := at.kind, at.extraDR
	if b.kind == toxic && (k == skull || k == eye) {
		log.Tell("tox wounds it like the torso")
		k, extraDR = torso, 0
	}
	wounding := s.kinds[k].wounding[b.kind]
	if at.vein {
		wounding += s.veinBonus
	}
	h := harm{injury: s.injure(log, b, s.dr[b.kind][b.location]+extraDR, wounding)}
	if h.injury == 0 {
		return harm{}
	}

	major := s.maim(log, at, k, p, b, &h)
	if h.injury >= s.over(s.majorDivisor) {
		log.Tell("an injury of {} or more is a major wound", s.over(s.majorDivisor))
		major = true
	}
	if s.bleeding && (s.allBleed || sharp.has(b.kind)) {
		h.effects |= bleeds
	}
	s.stagger(k, b.kind, major, &h)
	return h
}

func gone(at *location, p part) bool {
	switch {
	case at.part >= firstLimb:
		return p.at(at.slot) == severed
	case at.kind == ear:
		return p.at(secondEar) == severed
	}
	return at.kind == nose && p.at(noseSlot) == severed
}

// injure returns the injury that a blow does through DR. wounding is in hundredths.
func (s *stats) injure(log *rules.Log, b blow, dr, wounding int32) int32 {
	dr = s.resistance(log, dr, b)
	if b.damage <= dr {
		log.TellOf(typeNames[b.kind], "{} {name} does not get through DR {}", b.damage, dr)
		return 0
	}
	injury := int32(min(int64(b.damage-dr)*int64(wounding)/100, math.MaxInt32/2))
	injury = max(injury, s.leastInjury)
	if log != nil {
		log.Tell("{} "+typeNames[b.kind]+" less DR {}, times "+decimal(wounding)+", is an injury of {}", b.damage, dr, injury)
	}
	return injury
}

// stagger works out the shock, and whether there is a knockdown roll and at what modifier.
func (s *stats) stagger(k kind, t damageType, major bool, h *harm) {
	if k == groin && (t != crushing || !s.male) {
		k = torso
	}
	h.shock = min(h.injury/max(1, s.hp/s.shockDivisor), s.mostShock)
	jarred := h.shock > 0 && (k == skull || k == eye || k == vitals || k == spine || k.facial())
	switch {
	case s.highPain:
		h.shock, jarred = 0, jarred && !s.painlessSkipsRoll
	case k == groin:
		h.shock *= s.groinShock
		h.effects |= doublesShock
	}
	if !major && !jarred {
		return
	}
	h.effects |= callsForKnockdown
	if major {
		h.knockdown = s.kinds[k].knockdown
	}
	if k == jaw && t == crushing {
		h.knockdown += s.jawKnockdown
	}
}
