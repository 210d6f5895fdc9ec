// Package larp is the live-action damage rules at jeager.org: hits by location, and calls in place of damage dice.
package larp

import "example.com/duelsim/rules"

// Ruleset returns the game.
func Ruleset() rules.Ruleset {
	return rules.Define[core](rules.Definition[*house, fighter]{
		Game:         rules.Game{ID: "larp", Name: "Live-action rules", Credit: "the live-action rules at jeager.org"},
		RoundSeconds: 1,
		RoundOrigin:  rules.Assumed,
		House:        readHouse,
		Derive:       derive,
		Offence:      func(attacker, _ *fighter, _ rules.Entrant) rules.Offence { return offence{attacker.stats} },
	})
}

// The locations. Each is a part too, which counts the hits that it has lost.
const (
	body = iota
	rightArm
	leftArm
	rightLeg
	leftLeg
)

var locations = []string{"body", "right_arm", "left_arm", "right_leg", "left_leg"}

const (
	brokenBody rules.Cause = iota + 1
	bodyAtZero
	severedLimb
	lostLimbs
	bothArms
	severedBody
	witheredLimb
)

var endings = rules.Endings{
	brokenBody:   {Name: "broken_body", State: rules.Dead, Help: "a body broken by one blow"},
	bodyAtZero:   {Name: "body_at_zero", State: rules.Unconscious, Help: "a body with no hits left"},
	severedLimb:  {Name: "severed_limb", State: rules.Unconscious, Help: "a severed limb"},
	lostLimbs:    {Name: "lost_limbs", State: rules.Unconscious, Help: "too many lost limbs"},
	bothArms:     {Name: "both_arms", State: rules.Disabled, Help: "the loss of both arms", Optional: true},
	severedBody:  {Name: "severed_body", State: rules.Dead, Help: "a body taken to minus its full hits", Optional: true},
	witheredLimb: {Name: "withered_limb", State: rules.Unconscious, Help: "a withered limb", Optional: true},
}

// house holds [rules.larp].
type house struct {
	bandEnds                       []int32 // the highest roll of each location
	locationDie                    rules.Roll
	awkwardPenalty, downedPenalty  int32
	leastHit, mostHit, mostDefence int32
	strappedShield                 rules.Share
	leastDamage, limbsToFaint      int32
	weaponStopsArrow               int32
	voidBlows                      rules.Share
	healDays, untendedDays         int32 // for one hit to come back
	formulas                       formulas
}

func readHouse(s *rules.Sheet) *house {
	percent, days := rules.Between(0, 100), rules.Between(1, 1000)
	h := &house{
		awkwardPenalty: s.Int("awkward_penalty", 20, percent.Plausibly(10, 40), rules.Assumed, "percent off hit and parry without the weapon arm"),
		downedPenalty:  s.Int("downed_penalty", 20, percent.Plausibly(10, 40), rules.Assumed, "percent off hit and parry with a lost leg"),
		leastHit:       s.Int("least_hit", 5, percent.Plausibly(0, 10), rules.Assumed, "lowest chance of a good swing, in percent"),
		mostHit:        s.Int("most_hit", 95, percent.Plausibly(85, 100), rules.Assumed, "highest chance of a good swing, in percent"),
		mostDefence:    s.Int("most_defence", 95, percent.Plausibly(85, 100), rules.Assumed, "highest chance to stop a swing, in percent"),
		strappedShield: s.Share("strapped_shield", rules.Whole/2, rules.Assumed, "how much of a shield counts on a crippled left arm"),
		leastDamage:    s.Int("least_damage", 1, rules.Between(0, rules.MaxHitPoints), rules.Page, "damage that gets through any armour"),
		limbsToFaint:   s.Int("limbs_to_faint", 2, rules.Between(1, 5), rules.Page, "lost limbs that leave a fighter unconscious"),

		weaponStopsArrow: s.Int("weapon_stops_arrow", 5, percent.Plausibly(0, 15), rules.Assumed, "percent chance that an arrow strikes a weapon in hand, and does nothing"),
		voidBlows:        s.Share("void_blows", 0, rules.Assumed, "share of blows that get through and still do nothing: garbled calls, taps and glancing hits"),
		healDays:         s.Int("heal_days", 3, days.Plausibly(1, 7), rules.Assumed, "days for each location to regain a hit, with skilled care"),
		untendedDays:     s.Int("untended_heal_days", 6, days.Plausibly(3, 14), rules.Assumed, "days for each location to regain a hit, with no care"),
	}
	shares, total := s.Table("shares"), int32(0)
	for i, name := range locations {
		fallback, r := int32(15), rules.Between(0, 1000).Plausibly(10, 20)
		if i == body {
			fallback, r = 40, r.Plausibly(25, 60)
		}
		total += shares.Int(name, fallback, r, rules.Assumed, "this location's share of blows, out of the five shares' sum")
		h.bandEnds = append(h.bandEnds, total)
	}
	if total == 0 {
		s.Refuse("shares", "every share is 0", "give at least one location a share")
	}
	h.locationDie = rules.D(1, total)
	h.formulas = readFormulas(s.Table("derive"))
	return h
}
