package main

import (
	"cmp"
	"slices"

	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim/study"
)

type sensitivityCommand struct {
	jobFlags
	Side string `placeholder:"a|b" help:"The fighter whose points are priced; a without it."`
	Step int32  `default:"1" placeholder:"N" help:"Move characteristics, skill and armour by this many points; 1 without it."`
}

func (sensitivityCommand) Help() string {
	return `It moves one thing at a time, with the same dice: each characteristic, the skill and the armour of a fighter by a point, and each assumed rule to the ends of its plausible range. It says whether any assumption changes the ranking of the games. Each trial has 100,000 duels, unless a flag or the scenario asks for a number other than the usual million.

Examples:

  sim sensitivity
  sim sensitivity knight-ogre --side b --step 3
  sim sensitivity duel.toml --ruleset hitloc,gurps --duels 1M`
}

func (cmd sensitivityCommand) Run(c *console) error {
	sensitivity, err := cmd.plan(c)
	if err != nil {
		return err
	}
	out, err := cmd.open(sensitivity.Scenario, "sensitivity", "sensitivity.csv")
	if err != nil {
		return err
	}
	defer out.Close()
	stopped := cmd.fight(c, sensitivity.Duels(), sensitivity.Run)
	return cmp.Or(out.deliver(c, reports.Sensitivity(sensitivity)), stopped)
}

func (cmd sensitivityCommand) plan(c *console) (*study.Sensitivity, error) {
	if cmd.Step == 0 {
		return nil, badUsage("--step", "`0` moves nothing", "give 1 or more")
	}
	if _, err := cmd.options(nil); err != nil {
		return nil, err
	}
	s, err := cmd.load(c)
	if err != nil {
		return nil, err
	}
	warnOfUnusedSweep(c, s, "sensitivity")
	usual := slices.ContainsFunc(s.Settings(), func(s rules.Setting) bool { return s.Key == "duels" && s.Value == s.Default })
	if usual && !fixes(s.Changes(), "duels") {
		// There are well over a hundred trials, and pairing makes up for the fewer duels.
		if s, err = s.With(scenarios.Change{Key: "duels", Value: "100000"}); err != nil {
			return nil, err
		}
	}
	return study.NewSensitivity(s, study.Nudge{Side: cmd.Side, Step: cmd.Step})
}
