package main

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

type checkCommand struct {
	Scenarios []string `arg:"" name:"scenario" help:"Scenario files with [[expect]] targets."`
	Strict    bool     `help:"Exit 1 on an undecided target too."`
	changeFlags
	duelsFlag
	seedFlag
	precisionFlag
	engineFlags
	outputFlags
}

func (checkCommand) Help() string {
	return `A target is met if the figure's whole 95% interval is within its bounds, missed if it is wholly outside, and else undecided. The exit status is 1 if any is missed. An undecided one leaves it 0, unless you add --strict.

A target in a scenario:

  [[expect]]
  metric = "hitloc.duel.lethality"
  at_most = "45%"

Examples:

  sim check duel.toml
  sim check balance/*.toml --strict --format csv`
}

func (cmd checkCommand) Run(c *console) error {
	checks, err := cmd.plan(c)
	if err != nil {
		return err
	}
	if cmd.Out == nil && len(checks) > 1 {
		cmd.Out = new(reports.DefaultDir("all", "check"))
	}
	out, err := cmd.open(checks[0].Scenario, "check", "check.csv")
	if err != nil {
		return err
	}
	defer out.Close()
	var duels uint64
	for _, check := range checks {
		duels += check.Duels()
	}
	stopped := cmd.fight(c, duels, func(ctx context.Context, pool *sim.Pool) error {
		for _, check := range checks {
			if err := check.Run(ctx, pool); err != nil {
				return err
			}
		}
		return nil
	})
	if err := cmp.Or(out.deliver(c, reports.Check(checks[0], checks[1:]...)), stopped); err != nil {
		return err
	}
	for _, check := range checks {
		if slices.ContainsFunc(check.Targets, cmd.fails) {
			return exitStatus(exitFailure)
		}
	}
	return nil
}

func (cmd checkCommand) fails(t study.Checked) bool {
	return t.Verdict == study.Missed || cmd.Strict && t.Verdict == study.Undecided
}

// plan checks every scenario before any is run.
func (cmd checkCommand) plan(c *console) (checks []*study.Check, err error) {
	if _, err := cmd.options(nil); err != nil {
		return nil, err
	}
	var faults rules.Faults
	for _, name := range expandPatterns(cmd.Scenarios) {
		check, err := cmd.planOne(c, name)
		if found, ok := errors.AsType[rules.Faults](err); ok {
			faults = append(faults, slices.DeleteFunc(found, func(f rules.Fault) bool { return slices.Contains(faults, f) })...)
		} else if err != nil {
			return nil, err
		}
		checks = append(checks, check)
	}
	if faults != nil {
		return nil, faults
	}
	if !slices.ContainsFunc(checks, func(check *study.Check) bool { return check.Duels() > 0 }) {
		return nil, badUsage("--ruleset", "no target is of the rulesets that it names, so nothing would be checked", "leave it out")
	}
	return checks, nil
}

func (cmd checkCommand) planOne(c *console, name string) (*study.Check, error) {
	flags := jobFlags{scenarioFlags: scenarioFlags{scenarioArg{name}, cmd.changeFlags, cmd.duelsFlag, cmd.seedFlag}, precisionFlag: cmd.precisionFlag}
	s, err := flags.load(c)
	if err != nil {
		return nil, err
	}
	warnOfUnusedSweep(c, s, "check")
	return study.NewCheck(s)
}
