package scenarios

import (
	"example.com/duelsim/rules"
	"example.com/duelsim/rules/larp"
)

// Rulesets returns the built-in games, in the order in which reports show them.
func Rulesets() []rules.Ruleset {
	return []rules.Ruleset{
		larp.Ruleset(),
	}
}
