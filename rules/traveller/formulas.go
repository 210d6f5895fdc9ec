package traveller

import "example.com/duelsim/rules"

// formulas holds [rules.traveller.derive]: the numbers by which a fighter's keys follow from the general description.
type formulas struct {
	offset, skillStep, strengthStep int32
}

func readFormulas(s *rules.Sheet) formulas {
	step := rules.Between(1, rules.MaxCharacteristic)
	return formulas{
		offset:       s.Int("characteristic_offset", 3, rules.Between(0, 100), rules.Assumed, "taken off each general characteristic"),
		skillStep:    s.Int("skill_step", 2, step, rules.Assumed, "general skill over 10 for each level of skill"),
		strengthStep: s.Int("strength_step", 5, step, rules.Assumed, "strength over 10 for each further Damage Die"),
	}
}
