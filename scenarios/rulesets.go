package scenarios

import (
	"example.com/duelsim/rules"
	"example.com/duelsim/rules/gurps"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/rules/larp"
	"example.com/duelsim/rules/traveller"
)

// Rulesets returns the built-in games, in the order in which reports show them.
func Rulesets() []rules.Ruleset {
	return []rules.Ruleset{
		hitloc.Ruleset(),
		traveller.Ruleset(),
		larp.Ruleset(),
		gurps.Ruleset(),
	}
}
