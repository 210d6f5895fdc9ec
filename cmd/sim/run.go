package main

import (
	"cmp"

	"example.com/duelsim/reports"
	"example.com/duelsim/sim/study"
)

type runCommand struct {
	jobFlags
	keepFlags
}

func (runCommand) Help() string {
	return `It fights the scenario's duels under each ruleset, prints the answer, and saves CSV files, plots and a page. After Ctrl-C it saves what was counted, marked as partial, and --resume goes on with it.

Examples:

  sim run
  sim run knight-ogre --precision 0.5%
  sim run --set both.armour=mail --set a.weapon=greataxe --ruleset hitloc,gurps
  sim run duel.toml --duels 10M --out results --format csv`
}

var runFiles = []string{"summary.csv", "locations.csv", "rounds.csv", "causes.csv"}

func (cmd runCommand) Run(c *console) error {
	s, err := cmd.load(c)
	if err != nil {
		return err
	}
	shard, err := cmd.shard()
	if _, badEngine := cmd.options(nil); err != nil || badEngine != nil {
		return cmp.Or(err, badEngine)
	}
	warnOfUnusedSweep(c, s, "run")
	if _, duels := shard.Of(s.Duels()); cmd.DryRun {
		return tellSize(c, 1, duels*uint64(len(s.Matches())))
	}
	out, err := cmd.open(s, jobName("run", shard), runFiles...)
	if err != nil {
		return err
	}
	defer out.Close()
	run, err := study.KeepRun(s, shard, out.dir, cmd.start())
	if err != nil {
		return err
	}
	defer run.Close()
	cmd.tellResumed(c, out, run.Resumed, run.Left())
	stopped := cmd.fight(c, run.Left(), run.Run)
	defer tellKept(c, stopped)
	return cmp.Or(out.deliver(c, reports.Run(run.Result)), stopped)
}
