package main

import (
	"cmp"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim/study"
)

type tuneCommand struct {
	Target        []string `sep:"none" placeholder:"METRIC=VALUE" help:"What a figure should be, such as hitloc.duel.lethality=40%. For a table it may change with size: 50%..35%, or 6:50%,10:45%,23:35%. Repeat it for more."`
	Adjust        []string `sep:"none" placeholder:"table|KEY=RANGE" help:"What may change: the Sz table, or a numeric key such as a.skill=8..20. Repeat it for more keys."`
	Tolerance     *string  `placeholder:"P" help:"How near a share must come to its target. Without it, 0.5%: half a point."`
	MaxStalemates *string  `placeholder:"P" help:"The share of duels that may be stalemates. Without it, one point more than now."`
	tableTuningFlags
	jobFlags
}

type tableTuningFlags struct {
	Sizes *string  `placeholder:"SIZES" help:"The rows of the table to tune, such as 6..23. Without it, every row."`
	Side  string   `placeholder:"a|b" help:"Only this side takes each size, against the other as it is. Without it, both do."`
	Lock  []string `placeholder:"AREA" help:"Areas that keep their number of rolls: head, arms, chest, abdomen or legs."`
	Bound []string `placeholder:"AREA=LOW..HIGH" help:"Bounds on an area's share, such as head=5%..12%."`
}

func (tuneCommand) Help() string {
	return `It looks for the smallest change that meets the targets, and confirms it on fresh dice: as many as the tolerance needs, unless --duels says otherwise. It writes tuned.toml, and for a table also table.csv. If a target is out of reach it gives the closest result, and exits 1.

Examples:

  sim tune --target hitloc.duel.lethality=40% --adjust table --sizes 6..23
  sim tune --target hitloc.duel.lethality=50%..40% --adjust table --sizes 8..16 --lock arms --bound head=5%..12%
  sim tune knight-ogre --target hitloc.a.win=50% --adjust a.skill=8..20 --tolerance 2%
  sim tune --target hitloc.duel.lethality=45% --adjust rules.hitloc.head_tiers.1=10..30 --adjust rules.hitloc.head_tiers.2=30..90`
}

func (cmd tuneCommand) Run(c *console) error {
	s, err := cmd.load(c)
	if err != nil {
		return err
	}
	tuning, err := cmd.tuning(s)
	if err != nil {
		return err
	}
	options, err := cmd.options(nil)
	if err != nil {
		return err
	}
	files := []string{"tune.csv", reports.TunedScenarioFile}
	if tuning.Table != nil {
		if files = append(files, reports.TunedTableFile); cmd.Format != nil {
			cmd.Format = append(cmd.Format, "csv") // the tuned scenario reads the table
		}
	}
	out, err := cmd.open(s, "tune", files...)
	if err != nil {
		return err
	}
	defer out.Close()
	const steps = 1000
	bar, shown := c.progress("tuning", steps+1), uint64(0)
	tuning.Progress = func(_ string, done float64) {
		bar.add(uint64(done*steps) - shown)
		shown = uint64(done * steps)
	}
	tuned, err := study.Tune(c.ctx, s, tuning, options)
	if bar.done(); err != nil {
		return err
	}
	if err := out.deliver(c, reports.Tune(tuned, out.dir)); err != nil || tuned.Met() {
		return err
	}
	return exitStatus(exitFailure)
}

func (cmd tuneCommand) tuning(s *scenarios.Scenario) (tuning study.Tuning, err error) {
	if len(cmd.Target) == 0 || len(cmd.Adjust) == 0 {
		return tuning, badUsage("", "`sim tune` needs a --target and something to --adjust",
			"try `sim tune --target hitloc.duel.lethality=40% --adjust table --sizes 6..23`")
	}
	if tuning.Targets, err = parseEach(cmd.Target, study.ParseTarget); err != nil {
		return tuning, err
	}
	keys := slices.DeleteFunc(slices.Clone(cmd.Adjust), func(adjust string) bool { return strings.EqualFold(adjust, "table") })
	tuning.Keys, err = parseEach(keys, func(adjust string) (scenarios.Axis, error) { return study.ParseRange(s, adjust) })
	if err != nil {
		return tuning, err
	}
	if tuning.Table, err = cmd.tableTuning(s, len(keys) < len(cmd.Adjust)); err != nil {
		return tuning, err
	}
	tolerance, toleranceErr := positiveShare("--tolerance", cmd.Tolerance, false)
	if tuning.MaxStalemates, err = positiveShare("--max-stalemates", cmd.MaxStalemates, true); tolerance != nil {
		tuning.Tolerance = *tolerance
	}
	if slices.ContainsFunc(s.Changes(), func(c scenarios.Change) bool { return c.Key == "duels" }) {
		tuning.Duels = s.Duels()
	}
	return tuning, cmp.Or(toleranceErr, err, tuning.Check(s))
}

func (f tableTuningFlags) tableTuning(s *scenarios.Scenario, wanted bool) (t *study.TableTuning, err error) {
	if !wanted {
		if f.Sizes != nil || f.Side != "" || f.Lock != nil || f.Bound != nil {
			return nil, badUsage("", "--sizes, --side, --lock and --bound are for --adjust table", "remove them, or adjust the table")
		}
		return nil, nil
	}
	t = &study.TableTuning{Sizes: s.SzTable().Sizes(), Side: strings.ToLower(f.Side)}
	for _, area := range f.Lock {
		t.Locked = append(t.Locked, strings.ToLower(strings.TrimSpace(area)))
	}
	if f.Sizes != nil {
		if t.Sizes, err = study.ParseSizes(*f.Sizes, "--sizes"); err != nil {
			return nil, err
		}
	}
	t.Bounds, err = parseEach(f.Bound, study.ParseShareBound)
	return t, err
}

func parseEach[T any](typed []string, parse func(string) (T, error)) ([]T, error) {
	parsed := make([]T, len(typed))
	for i, s := range typed {
		var err error
		if parsed[i], err = parse(s); err != nil {
			return nil, err
		}
	}
	return parsed, nil
}

// positiveShare reads a flag, if it was given.
func positiveShare(flag string, typed *string, orZero bool) (*float64, error) {
	if typed == nil {
		return nil, nil
	}
	if n, ok := text.Number(strings.TrimPrefix(*typed, "±")); ok {
		if share, _ := n.Float64(); share > 0 || share == 0 && orZero {
			return &share, nil
		}
	}
	return nil, badUsage(flag, text.Quote(*typed)+" is not a share above 0", "write it like 0.5% or 0.005")
}
