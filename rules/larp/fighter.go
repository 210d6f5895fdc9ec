package larp

import (
	"slices"

	"example.com/duelsim/rules"
)

type fighter struct {
	*stats
	core
}

// stats is what stays fixed about a fighter.
type stats struct {
	*house
	bodyHits, limbHits int32
	call               int32
	armour             []int32
	hit, parry, shield int32 // percent
	twoHanded          bool
}

type core struct {
	rightArmLost, leftArmLost bool
	legsLost                  uint8
	dropped                   bool
	out                       rules.Cause
}

func derive(h *house, who rules.Entrant) fighter {
	hits, points := rules.Between(1, rules.MaxHitPoints), rules.Between(0, rules.MaxHitPoints)
	call := who.WeaponKeys.Int("damage", 2, hits, rules.Assumed, "the call, before strength is added")
	worn := who.ArmourKeys.ByLocation("armour", locations, slices.Repeat([]int32{0}, len(locations)), points, rules.Assumed, "defence value")
	limbHits := rules.Div(who.Size+who.Constitution+2, 7)
	limbHits = max(limbHits, 1)
	shield := int32(0)
	if who.Shield {
		shield = 20
	}
	s := who.Keys
	return fighter{stats: &stats{
		house:     h,
		bodyHits:  s.Int("body_hits", 2*limbHits, hits, rules.Assumed, "hits of the head and torso: twice a limb's"),
		limbHits:  s.Int("limb_hits", limbHits, hits, rules.Assumed, "hits of each limb: (size + constitution + 2)/7"),
		call:      s.Int("damage", call+max(0, who.Strength-10)/5, hits, rules.Assumed, "the call: the weapon's, and 1 per full 5 strength over 10"),
		armour:    s.ByLocation("armour", locations, worn, points, rules.Assumed, "defence value"),
		hit:       s.Int("hit", 5*(who.Skill+2), points, rules.Assumed, "percent chance of a good swing: 5 × (skill + 2)"),
		parry:     s.Int("parry", 5*(who.Skill/2+1), points, rules.Assumed, "percent chance to parry: 5 × (skill/2 + 1)"),
		shield:    s.Int("shield", shield, points, rules.Assumed, "percent chance that the shield stops a swing"),
		twoHanded: s.Bool("two_handed", who.TwoHanded, rules.Assumed, "the weapon needs both hands"),
	}}
}

func (f *fighter) Core() *core { return &f.core }

func (f *fighter) Profile() rules.Profile {
	p := rules.Profile{Endings: endings, Human: true}
	for i, name := range locations {
		p.Locations = append(p.Locations, rules.Location{Name: name, Part: int32(i)})
	}
	return p
}

func (f *fighter) Start(*rules.Wounds) { f.core = core{} }

func (f *fighter) Out() rules.Cause { return f.out }

func (f *fighter) Aftermath(*rules.Dice, int32) rules.Sequel { return rules.Sequel{} }

func (f *fighter) awkward() bool { return f.rightArmLost || f.twoHanded && f.leftArmLost }

func (f *fighter) handicap() (percent int32) {
	if f.awkward() {
		percent += f.awkwardPenalty
	}
	if f.legsLost > 0 {
		percent += f.downedPenalty
	}
	return percent
}
