package main

import (
	"cmp"

	"example.com/duelsim/reports"
	"example.com/duelsim/sim/study"
)

type blowCommand struct {
	jobFlags
}

func (blowCommand) Help() string {
	return `It gives the exact odds of what one landed blow does to each fighter, unhurt, location by location; then how many blows it takes to stop and to kill them; and, in a game with aimed blows, which aim wins most duels. --duels is the size of whatever has to be sampled; without it, the scenario's duels, up to 100,000.

Examples:

  sim blow
  sim blow knight-ogre --ruleset hitloc
  sim blow --ruleset gurps --set a.weapon=spear --set a.gurps.aim=vitals`
}

func (cmd blowCommand) Run(c *console) error {
	s, err := cmd.loadForSamples(c)
	if err != nil {
		return err
	}
	bar := c.progress("working out the odds", 0)
	defer bar.done()
	options, err := cmd.options(bar)
	if err != nil {
		return err
	}
	out, err := cmd.open(s, "blow", "blow.csv", "blows_needed.csv", "blows_within.csv", "aims.csv")
	if err != nil {
		return err
	}
	defer out.Close()
	result, stopped := study.Blow(c.ctx, s, options)
	if bar.done(); result == nil {
		return stopped
	}
	return cmp.Or(out.deliver(c, reports.Blow(result)), stopped)
}
