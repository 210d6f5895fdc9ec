package larp

import "example.com/duelsim/rules"

// formulas holds [rules.larp.derive]: the numbers by which a fighter's keys follow from the general description.
type formulas struct {
	hitsBonus, hitsDivisor, bodyMultiple         int32
	percent, hitBonus, skillPerParry, parryBonus int32
	shield, strengthStep                         int32
}

func readFormulas(s *rules.Sheet) formulas {
	bonus, factor, step := rules.Between(0, 100), rules.Between(1, 100), rules.Between(1, rules.MaxCharacteristic)
	return formulas{
		hitsBonus:     s.Int("hits_bonus", 2, bonus, rules.Assumed, "added to size + constitution, for a limb's hits"),
		hitsDivisor:   s.Int("hits_divisor", 7, step, rules.Assumed, "divides that sum"),
		bodyMultiple:  s.Int("body_multiple", 2, factor, rules.Assumed, "the body's hits, in times a limb's"),
		percent:       s.Int("percent_per_point", 5, factor, rules.Assumed, "percent of hit or parry for each point"),
		hitBonus:      s.Int("hit_bonus", 2, bonus, rules.Assumed, "added to skill, for the points of hit"),
		skillPerParry: s.Int("skill_per_parry", 2, step, rules.Assumed, "skill for each point of parry"),
		parryBonus:    s.Int("parry_bonus", 1, bonus, rules.Assumed, "added to that, for the points of parry"),
		shield:        s.Int("shield", 20, bonus, rules.Assumed, "percent chance that a shield stops a swing"),
		strengthStep:  s.Int("strength_step", 5, step, rules.Assumed, "strength over 10 for each point added to the call"),
	}
}
