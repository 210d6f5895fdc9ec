package main

import (
	"cmp"
	"slices"

	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/study"
)

type compareCommand struct {
	Base    string   `arg:"" optional:"" help:"A scenario file, or a built-in name. Without it, the default one."`
	Variant string   `arg:"" optional:"" help:"The scenario to hold against it. Without it, the base again."`
	Set     []string `sep:"none" placeholder:"KEY=VALUE" help:"Change one value of the variant only. Repeat it for more."`
	Ruleset []string `sep:"none" placeholder:"ID[,ID]" help:"Only these rulesets."`
	duelsFlag
	seedFlag
	precisionFlag
	engineFlags
	outputFlags
}

func (compareCommand) Help() string {
	return `Both sides fight the same duels with the same dice, so a difference is the change and not luck. It names a duel that came out differently, to replay on both sides.

Examples:

  sim compare --set rules.hitloc.awkward_penalty=2
  sim compare knight-ogre --set a.weapon=mace --ruleset gurps
  sim compare rules-as-written.toml house.toml`
}

func (cmd compareCommand) Run(c *console) error {
	comparison, err := cmd.plan(c)
	if err != nil {
		return err
	}
	out, err := cmd.open(comparison.Base, "compare", "compare.csv")
	if err != nil {
		return err
	}
	defer out.Close()
	stopped := cmd.fight(c, comparison.Duels(), comparison.Run)
	return cmp.Or(out.deliver(c, reports.Compare(comparison)), stopped)
}

func (cmd compareCommand) plan(c *console) (*study.Comparison, error) {
	precise, err := cmd.precisionFlag.changes(cmd.duelsFlag)
	if _, badEngine := cmd.options(nil); err != nil || badEngine != nil {
		return nil, cmp.Or(err, badEngine)
	}
	shared, _ := changeFlags{Ruleset: cmd.Ruleset}.changes()
	shared = slices.Concat(shared, precise, cmd.duelsFlag.changes(), cmd.seedFlag.changes())
	own, faults := changeFlags{Set: cmd.Set}.changes()
	if faults != nil {
		return nil, faults
	}
	base, err := c.loadScenario(cmd.Base, shared...)
	if err != nil {
		return nil, err
	}
	variant, err := c.loadScenario(cmp.Or(cmd.Variant, cmd.Base), append(own, shared...)...)
	if err != nil {
		return nil, err
	}
	comparison, err := study.NewComparison(base, variant)
	if err != nil {
		return nil, err
	}
	warnings := base.Warnings()
	fresh := slices.DeleteFunc(variant.Warnings(), func(w rules.Fault) bool { return slices.Contains(warnings, w) })
	c.warn(slices.Concat(warnings, fresh, comparison.Warnings()))
	warnOfUnusedSweep(c, base, "compare")
	return comparison, nil
}
