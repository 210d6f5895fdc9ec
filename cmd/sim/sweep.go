package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim/study"
)

type sweepCommand struct {
	Vary []string `sep:"none" placeholder:"KEY=VALUES" help:"A key and its values: 1..23, 0.2..0.3:0.025 or none,leather,mail. Repeat it for a grid. It takes the place of the scenario's [sweep]."`
	jobFlags
	metricFlag
	keepFlags
}

type metricFlag struct {
	Metric []string `sep:"none" placeholder:"SIDE.METRIC" help:"What to draw of a sweep, such as duel.lethality or a.win. sweep.csv always has every metric."`
}

func (f metricFlag) metrics() (metrics []string) {
	for _, list := range f.Metric {
		for name := range strings.SplitSeq(list, ",") {
			metrics = append(metrics, strings.TrimSpace(name))
		}
	}
	return metrics
}

func (sweepCommand) Help() string {
	return `It runs the scenario at every combination of the values, all with the same dice. One key draws curves, two draw heat maps, and a.base against b.base gives a ranking. Finished points are saved as they come, so --resume goes on after any interruption.

Examples:

  sim sweep --vary b.size=6..23 --duels 100k
  sim sweep duel.toml --vary a.weapon=axe,mace,spear --vary b.armour=none,mail,plate
  sim sweep --vary duel.land_chance=0.2..0.3:0.025 --metric duel.rounds_mean
  sim sweep round-robin
  sim sweep sizes --shard 3/8`
}

func (cmd sweepCommand) Run(c *console) error {
	w, err := cmd.plan(c)
	if err != nil {
		return err
	}
	if _, points := w.Progress(); cmd.DryRun {
		return tellSize(c, points, w.Left())
	}
	out, err := cmd.open(w.Scenario, jobName("sweep", w.Shard), "sweep.csv")
	if err != nil {
		return err
	}
	defer out.Close()
	resumed, err := w.Keep(out.dir, cmd.start())
	if err != nil {
		return err
	}
	defer w.Close()
	cmd.tellResumed(c, out, resumed, w.Left())
	stopped := cmd.fight(c, w.Left(), w.Run)
	if stopped != nil && !errors.Is(stopped, context.Canceled) {
		return stopped
	}
	defer tellKept(c, stopped)
	report, err := reports.Sweep(w, cmd.metrics()...)
	if err == nil {
		err = out.deliver(c, report)
	}
	if err != nil {
		fmt.Fprintln(c.err, "The points are saved: the same command with --resume writes the files from them.")
	}
	return cmp.Or(err, stopped)
}

// plan checks the flags and every point.
func (cmd sweepCommand) plan(c *console) (*study.Sweep, error) {
	shard, err := cmd.shard()
	if _, badEngine := cmd.options(nil); err != nil || badEngine != nil {
		return nil, cmp.Or(err, badEngine)
	}
	s, err := cmd.load(c)
	if err != nil {
		return nil, err
	}
	axes, err := cmd.axes(c, s)
	if err != nil {
		return nil, err
	}
	const slowToCheck = 10_000
	if points, _ := scenarios.Points(axes); points >= slowToCheck && terminalWidth(c.err) > 0 {
		fmt.Fprintf(c.err, "Checking %s points…\n", text.Count(uint64(points)))
	}
	w, err := study.NewSweep(c.ctx, s, axes, shard)
	if err != nil {
		return nil, err
	}
	c.warn(w.Warnings())
	return w, reports.CheckSweepMetrics(w, cmd.metrics()...)
}

// axes returns those of --vary, or else the scenario's own, less any whose key a flag has fixed.
func (cmd sweepCommand) axes(c *console, s *scenarios.Scenario) (axes []scenarios.Axis, err error) {
	for _, assignment := range cmd.Vary {
		axis, err := scenarios.ParseAxis(assignment, rules.Place{File: "--vary"})
		if err != nil {
			return nil, err
		}
		if fixes(s.Changes(), axis.Key) {
			c.warn([]rules.Fault{{Place: axis.Place, Key: axis.Key, Problem: "its values take the place of the one that another flag sets"}})
		}
		axes = append(axes, axis)
	}
	for _, own := range s.Sweep() {
		left := rules.Fault{Key: own.Key, Problem: "the scenario's [sweep] varies it, but here it stays at one value"}
		switch {
		case slices.ContainsFunc(axes, func(a scenarios.Axis) bool { return a.Key == own.Key }):
		case cmd.Vary != nil:
			left.Problem, left.Fix = "--vary takes the place of the scenario's [sweep], which varies this key too", "add a --vary for it to keep that"
			c.warn([]rules.Fault{left})
		case fixes(s.Changes(), own.Key):
			c.warn([]rules.Fault{left})
		default:
			axes = append(axes, own)
		}
	}
	return axes, nil
}

// fixes reports whether some change sets a key.
func fixes(changes []scenarios.Change, key string) bool {
	side, rest, _ := strings.Cut(key, ".")
	return slices.ContainsFunc(changes, func(c scenarios.Change) bool {
		return c.Key == key || (side == "a" || side == "b") && c.Key == "both."+rest
	})
}

func warnOfUnusedSweep(c *console, s *scenarios.Scenario, command string) {
	if len(s.Sweep()) > 0 {
		fmt.Fprintf(c.err, "warning: `sim %s` leaves out the scenario's [sweep]; `sim sweep` runs it\n", command)
	}
}
