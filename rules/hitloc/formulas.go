package hitloc

import "example.com/duelsim/rules"

// formulas holds [rules.hitloc.derive]: the numbers by which a fighter's keys follow from the general description.
type formulas struct {
	attackBonus, skillPerParry, parryBonus, shield, strengthStep int32
}

func readFormulas(s *rules.Sheet) formulas {
	bonus, step := rules.Between(0, 100), rules.Between(1, rules.MaxCharacteristic)
	return formulas{
		attackBonus:   s.Int("attack_bonus", 2, bonus, rules.Assumed, "added to skill, for attack"),
		skillPerParry: s.Int("skill_per_parry", 2, step, rules.Assumed, "skill for each point of parry"),
		parryBonus:    s.Int("parry_bonus", 1, bonus, rules.Assumed, "added to that, for parry"),
		shield:        s.Int("shield", 3, bonus, rules.Assumed, "what a shield adds to parry"),
		strengthStep:  s.Int("strength_step", 3, step, rules.Assumed, "strength over or under 10 for each point of damage"),
	}
}
