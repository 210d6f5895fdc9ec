package scenarios

import (
	"slices"

	"example.com/duelsim/rules"
	"example.com/duelsim/rules/gurps"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/rules/larp"
	"example.com/duelsim/rules/traveller"
)

// A further game is one more line here.
var builtInRulesets = []rules.Ruleset{
	hitloc.Ruleset(),
	traveller.Ruleset(),
	larp.Ruleset(),
	gurps.Ruleset(),
}

// Rulesets returns the built-in games, in the order in which reports show them.
func Rulesets() []rules.Ruleset { return slices.Clone(builtInRulesets) }
