package reports

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// The files in which [Tune] leaves its result, whatever the formats.
const (
	TunedScenarioFile = "tuned.toml"
	TunedTableFile    = "table.csv" // only for a table
)

// Tune reports the table or the values that a tuning found, before and after. Its figures are in tune.csv.
// dir is the folder that its files will be in, for the commands that it shows.
func Tune(tuned *study.Tuned, dir string) *Report {
	t := tuneReport{tuned, dir}
	r := newReport("tune", t.Before, counted(t.After.Duels(), "fresh duel")+" for each tuned figure")
	r.finding = t.finding()
	r.fields = append(r.fields, field{"duels", t.After.Duels()}, field{"met", t.Met()}, field{"no_effect", append([]string{}, t.Idle...)})
	t.addData(r)
	t.warnings(r)
	if t.Tuning.Table != nil {
		t.addTable(r)
	} else {
		t.addKeys(r)
	}
	r.section("What else moves", onPage, t.sideEffects()...)
	r.section("Use it", onBoth, t.nextSteps())
	r.section("How it was found", onPage, paragraph(fmt.Sprintf("The search fought %s, giving every candidate the same dice. "+
		"It aimed well inside the tolerance and then took the smallest change. The figures here come from other dice, "+
		"which played no part in the choice.", counted(t.Searched, "duel"))),
		commands{{"The whole tuning, with the same dice", commandLine("tune", t.Before, t.flags()...)}})
	r.addBackground(t.Before)
	return r
}

type tuneReport struct {
	*study.Tuned
	dir string
}

// targets returns the goals of the first case that are no limits. Every case has them at the same indexes.
func (t tuneReport) targets() []study.Goal { return t.Cases[0].Goals[:len(t.Tuning.Targets)] }

func (t tuneReport) addData(r *Report) {
	columns := strings.Fields("sz ruleset side metric kind target tolerance value low high duels met before before_low before_high before_duels same_bands")
	r.addData("tune", columns, func(rec *record) {
		for _, c := range t.Cases {
			for _, g := range c.Goals {
				size, sameBands, kind, tolerance := szName(c.Size), decimal(g.SameBands.Value), "target", g.Tolerance
				if c.Size == 0 {
					size, sameBands = "", ""
				}
				if g.Limit {
					kind, tolerance = "at_most", 0
				}
				rec.add(size, true).text(g.Ruleset, g.Metric.Side, g.Metric.Name, kind).number(g.Value, tolerance).estimate(g.After)
				rec.count(t.After.Duels()).add(strconv.FormatBool(g.Met()), true).estimate(g.Before).count(c.Before[0].Duels())
				rec.add(sameBands, true).end()
			}
		}
	})
}

func (t tuneReport) warnings(r *Report) {
	for _, c := range t.Cases {
		for _, g := range c.Goals {
			const loose, many = 0.1, 0.05
			switch {
			case g.Limit && g.After.Value > many && g.Met():
				r.warn("Over 5%% of the duels in %s are stalemates, in which nobody wins or dies in the fight.", g.Ruleset)
			case g.Limit:
			case g.After.High-g.After.Low > 2*g.Tolerance && g.Metric.Unit == sim.Share:
				r.warn("With %s the interval of %s is wider than its tolerance, so the verdict may be luck. Give more --duels.",
					counted(t.After.Duels(), "duel"), g.Name())
			case g.Metric.Unit == sim.Share && g.Tolerance >= loose:
				r.warn("The tolerance is %s. Half a point is written 0.5%%.", toleranceOf(g))
			}
		}
	}
	if len(t.Skipped) > 0 {
		r.warn("Values that the rules refuse were skipped: %s.", t.Skipped[0].Error())
	}
}

// sideEffects shows the figures that a designer may have moved without meaning to.
func (t tuneReport) sideEffects() (blocks []block) {
	columns := []column{{"deaths", lethality}, {"deaths before help", unaided}, {"cripplings", crippling},
		{"rounds", "duel.rounds_mean"}, {"a wins", "a.win"}, {"stalemates", stalemate}}
	for i, tally := range t.Cases[0].After {
		tb := newTable(tally.Match().Game.ID, "")
		for _, c := range columns {
			tb.head = append(tb.head, c.head)
		}
		for _, c := range t.Cases {
			r := tb.row("tuned")
			if c.Size > 0 {
				r.cells[0].text = "Sz " + szName(c.Size)
			}
			for _, column := range columns {
				before, _ := c.Before[i].Figure(column.metric)
				after, _ := c.After[i].Figure(column.metric)
				r.figure(unitOf(after.Metric).Format(after.Value)).aside("was " + unitOf(after.Metric).Format(before.Value))
			}
		}
		blocks = append(blocks, tb)
	}
	return blocks
}

func (t tuneReport) file(name string) string {
	path := filepath.Join(t.dir, name)
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return text.Shell(filepath.ToSlash(path))
}

func (t tuneReport) nextSteps() commands {
	run := "sim run " + t.file(TunedScenarioFile)
	if t.Tuning.Table == nil {
		return commands{{"Run the tuned scenario, which gives these figures again", run}}
	}
	size := t.Cases[0].Size
	if slices.Contains(t.Tuning.Table.Sizes, study.ReferenceSize) {
		size = study.ReferenceSize
	}
	return commands{
		{"Lay the table out for print", "sim table export " + t.file(TunedTableFile) + " --layout printed --format md"},
		{"Run one size, which gives its figure again", run + " --set " + t.Tuning.Table.Changes(size)[0].String()},
	}
}

// flags returns the tuning as pairs of a flag and its value.
func (t tuneReport) flags() (flags []string) {
	for i, target := range t.Tuning.Targets {
		flags = append(flags, "--target", target.Metric+"="+typedTarget(target, t.targets()[i]))
	}
	for _, k := range t.Tuning.Keys {
		flags = append(flags, "--adjust", k.Key+"="+typedValues(k.Values))
	}
	if table := t.Tuning.Table; table != nil {
		var sizes []string
		for _, size := range table.Sizes {
			sizes = append(sizes, szName(size))
		}
		flags = append(flags, "--adjust", "table", "--sizes", strings.TrimSuffix(typedValues(sizes), ":1"),
			"--side", table.Side, "--lock", strings.Join(table.Locked, ","))
		for _, b := range table.Bounds {
			flags = append(flags, "--bound", b.Area+"="+typedShare(b.Least)+".."+typedShare(b.Most))
		}
	}
	if t.Tuning.Tolerance != 0 {
		flags = append(flags, "--tolerance", decimal(t.Tuning.Tolerance))
	}
	if limit := t.Tuning.MaxStalemates; limit != nil {
		flags = append(flags, "--max-stalemates", typedShare(*limit))
	}
	if t.Tuning.Duels != 0 {
		flags = append(flags, "--duels", digits(t.Tuning.Duels))
	}
	return append(flags, "--seed", digits(t.Before.Seed()))
}

func typedShare(share float64) string { return decimal(100*share) + "%" }

func typedFigure(g study.Goal, value float64) string {
	if unitOf(g.Metric) == chart.Share {
		return typedShare(value)
	}
	return decimal(value)
}

func typedTarget(target study.Target, g study.Goal) string {
	var values []string
	joint := ".."
	for _, v := range target.Values {
		if values = append(values, typedFigure(g, v.Value)); v.Size > 0 {
			values[len(values)-1], joint = szName(v.Size)+":"+typedFigure(g, v.Value), ","
		}
	}
	if target.Tolerance > 0 {
		return strings.Join(values, joint) + "+-" + typedFigure(g, target.Tolerance)
	}
	return strings.Join(values, joint)
}
