package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// jobFlags is for a command that fights many duels and saves a report. One that needs less embeds the parts that it does.
type jobFlags struct {
	scenarioFlags
	precisionFlag
	engineFlags
	outputFlags
}

// load loads the scenario with its flags, --precision among them, and any further changes.
func (f jobFlags) load(c *console, more ...scenarios.Change) (*scenarios.Scenario, error) {
	duels, err := f.precisionFlag.changes(f.duelsFlag)
	if err != nil {
		return nil, err
	}
	return f.scenarioFlags.load(c, append(duels, more...)...)
}

type precisionFlag struct {
	Precision *string `placeholder:"P" help:"In place of --duels: enough duels to put every share within ± P, such as 0.1%."`
}

// changes returns the number of duels that --precision asks for, if it was given.
func (f precisionFlag) changes(rival duelsFlag) ([]scenarios.Change, error) {
	const flag = "--precision"
	if f.Precision == nil {
		return nil, nil
	}
	typed := text.Quote(*f.Precision)
	n, ok := text.Number(strings.TrimPrefix(*f.Precision, "±"))
	if !ok {
		return nil, badUsage(flag, typed+" is not a share", "write it like 0.1% or 0.001")
	}
	precision, _ := n.Float64()
	duels := sim.DuelsFor(precision)
	switch {
	case rival.Duels != nil:
		return nil, badUsage(flag, "it picks the number of duels, and so does --duels", "give one of the two")
	case n.Sign() <= 0 || precision >= 0.5:
		return nil, badUsage(flag, typed+" is not above 0 and below 50%", "write it like 0.1% or 0.001")
	case duels > scenarios.MaxDuels:
		return nil, badUsage(flag, typed+" needs more than the limit of "+text.Count(scenarios.MaxDuels)+" duels", "ask for 0.0001% or more")
	}
	count := strconv.FormatUint(duels, 10)
	return flagChange("duels", &count), nil
}

type engineFlags struct {
	Workers *int   `placeholder:"W" help:"Cores to use. Without it, all of them."`
	Engine  string `placeholder:"ENGINE" help:"auto, reference (the rules, run directly), portable or vector. All count the same duels."`
}

// options returns checked options, which move a bar unless that is nil.
func (f engineFlags) options(bar *progress) (sim.Options, error) {
	o := sim.Options{Engine: sim.Engine(f.Engine)}
	if f.Workers != nil {
		if o.Workers = *f.Workers; o.Workers == 0 {
			return o, badUsage("--workers", "`0` workers can fight no duels", "give 1 or more, or leave it out to use every core")
		}
	}
	if bar != nil {
		o.Progress = bar.add
	}
	pool, err := sim.NewPool(o)
	if err == nil {
		aimMemory(pool.Workers())
	}
	return o, err
}

type outputFlags struct {
	Out    *string  `placeholder:"DIR" help:"The folder for the files; out/SCENARIO-COMMAND without it. A rerun replaces our own files there, and no others."`
	Format []string `sep:"none" placeholder:"F[,F]" help:"Only these of csv, json, svg, png and html."`
}

// An output is the folder that a command holds while it works.
type output struct {
	*reports.Folder
	dir     string
	formats reports.Formats
}

// open takes the folder. Call it once the input is known to be good, and before the work. names are the command's own
// files, such as "summary.csv".
func (f outputFlags) open(s *scenarios.Scenario, command string, names ...string) (*output, error) {
	out := &output{dir: reports.DefaultDir(s.Name(), command), formats: reports.AllFormats}
	if f.Out != nil {
		if out.dir = *f.Out; out.dir == "" {
			return nil, badUsage("--out", "the folder's name is empty", "name one, or write . for this one")
		}
	}
	var err error
	if f.Format != nil {
		if out.formats, err = reports.ParseFormats(strings.Join(f.Format, ",")); err != nil {
			return nil, err
		}
	}
	out.Folder, err = reports.OpenFolder(out.dir, out.formats, names...)
	return out, err
}

// deliver prints a report and saves it. The figures come first, so that a failure to save does not lose them.
func (o *output) deliver(c *console, r *reports.Report) error {
	printing := r.WriteText(c.out, terminalWidth(c.out.to))
	runtime.GC() // so that the pictures take the place of the engine's tables, and do not add to them
	saved := c.tellIfSlowToStop("Saving the files first; another Ctrl-C gives that up.")
	warnings, err := o.Write(r)
	saved()
	for _, w := range slices.Concat(r.Warnings(), warnings) {
		fmt.Fprintln(c.err, "warning:", w)
	}
	switch {
	case err != nil:
	case o.formats&reports.HTML != 0:
		fmt.Fprintf(c.out, "\nOpen %s for the full report.\nThe other files are beside it.\n", text.Plain(filepath.Join(o.dir, "report.html")))
	default:
		fmt.Fprintf(c.out, "\nThe files are in %s\n", text.Plain(o.dir))
	}
	return errors.Join(printing, err)
}
