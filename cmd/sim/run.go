package main

import (
	"cmp"
	"fmt"

	"example.com/duelsim/reports"
	"example.com/duelsim/sim"
)

type runCommand struct {
	jobFlags
}

func (runCommand) Help() string {
	return `It fights the scenario's duels under each ruleset, prints the answer, and saves CSV files, plots and a page. After Ctrl-C it saves what was counted, marked as partial.

Examples:

  sim run
  sim run knight-ogre --precision 0.5%
  sim run --set both.armour=mail --set a.weapon=greataxe --ruleset hitloc,gurps
  sim run duel.toml --duels 10M --out results --format csv`
}

func (cmd runCommand) Run(c *console) error {
	s, err := cmd.load(c)
	if err != nil {
		return err
	}
	bar := c.progress("duels", s.Duels()*uint64(len(s.Matches())))
	options, err := cmd.options(bar)
	if err != nil {
		return err
	}
	out, err := cmd.open(s, "run", "summary.csv", "locations.csv", "rounds.csv", "causes.csv")
	if err != nil {
		return err
	}
	defer out.Close()
	if len(s.Sweep()) > 0 {
		fmt.Fprintln(c.err, "warning: `sim run` leaves out the scenario's [sweep]; `sim sweep` runs it")
	}
	result, stopped := sim.Run(c.ctx, s, options)
	if bar.done(); result == nil {
		return stopped
	}
	return cmp.Or(out.deliver(c, reports.Run(result)), stopped)
}
