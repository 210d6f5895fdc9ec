package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// The styles of a tuning's lines.
const (
	tunedStyle     chart.Style = 0
	untunedStyle   chart.Style = 1
	sameBandsStyle chart.Style = 2
	targetStyle    chart.Style = 6
)

func (t tuneReport) addTable(r *Report) {
	old, tuned := t.Before.SzTable(), t.After.SzTable()
	rows, _ := tuned.Export("csv", scenarios.SizesAsRows) // the format and the layout are sound, and the writer is a buffer
	heading := "# Written by `sim tune`. Keep " + TunedTableFile + " beside it.\n"
	r.extras = append(r.extras, extra{TunedTableFile, rows},
		extra{TunedScenarioFile, append([]byte(heading), t.After.TOMLWithTableFile(TunedTableFile)...)})
	r.fields = append(r.fields, field{"table", tuned})

	terminal := r.section("", onTerminal, t.endsTable(old, tuned))
	figures := r.section("Before and after", onPage, paragraph(t.setting()), t.sizePlot())
	effect := r.section("How much of size's effect is the table's", onPage)
	for i := range t.targets() {
		if figures.add(t.figuresTable(i)); i > 0 {
			terminal.add(t.figuresTable(i))
		}
		effect.add(paragraph(t.tablesPart(i)))
	}
	terminal.add(note("Each area shows its highest roll. " + t.setting() + " Each figure after is from " + counted(t.After.Duels(), "fresh duel") + "."))
	effect.add(t.effectPlot())
	r.section("The bands", onPage, t.bandsPlot(old, tuned), t.bandsTable(old, tuned))
	if remarks := tuned.Remarks(); len(remarks) > 0 {
		r.section("Remarks on the whole table, untuned sizes included", foldedOnPage, bullets(remarks))
	}
}

func (t tuneReport) setting() string {
	if side := slices.Index(sideNames[:], t.Tuning.Table.Side); side >= 0 {
		fighters := t.Before.Fighters()
		return fmt.Sprintf("%s takes each size against %s, who stays at size %d.", nameOf(fighters[side]), nameOf(fighters[1-side]), fighters[1-side].Size)
	}
	return "Both fighters take each size."
}

// endsTable has the bands and the first target in 80 columns.
func (t tuneReport) endsTable(old, tuned scenarios.SzTable) *table {
	areas := hitloc.Areas()
	tb := newTable(t.targets()[0].Name(), slices.Concat([]string{"Sz"}, areas[:], []string{"before", "after", "95% interval", ""})...)
	for _, c := range t.Cases {
		r, was := tb.row().figure(szName(c.Size)), old.Row(c.Size)
		for area, end := range tuned.Row(c.Size) {
			if end == was[area] {
				r.figure(szName(end))
			} else {
				r.figure(szName(was[area]) + "→" + szName(end))
			}
		}
		r.outcome(c.Goals[0])
	}
	return tb
}

func (t tuneReport) figuresTable(goal int) *table {
	tb := newTable(t.targets()[goal].Name(), "Sz", "target", "before", "after", "95% interval", "")
	for _, c := range t.Cases {
		g := c.Goals[goal]
		tb.row().figure(szName(c.Size), unitOf(g.Metric).Format(g.Value)).outcome(g)
	}
	return tb
}

// outcome adds a goal's figure before and after, the latter's interval, and a word if it is not met.
func (r *row) outcome(g study.Goal) {
	unit, verdict := unitOf(g.Metric), ""
	if !g.Met() {
		verdict = "missed"
	}
	r.figure(unit.Format(g.Before.Value), unit.Format(g.After.Value), unit.Bounds(chart.Estimate(g.After))).text(verdict)
}

func (t tuneReport) bandsTable(old, tuned scenarios.SzTable) *table {
	areas := hitloc.Areas()
	tb := newTable("", append([]string{"Sz"}, areas[:]...)...)
	for _, c := range t.Cases {
		r := tb.row(szName(c.Size))
		for area := range areas {
			small := shownAreaShare(tuned.Row(c.Size), area)
			if was := old.Band(c.Size, area); was != tuned.Band(c.Size, area) {
				small += "; was " + was
			}
			r.text(tuned.Band(c.Size, area)).aside(small)
		}
	}
	return tb
}

// tablesPart compares the sizes under the old table with the same sizes under one row.
func (t tuneReport) tablesPart(goal int) string {
	part := func(c study.Case) float64 {
		return math.Abs(c.Goals[goal].Before.Value - c.Goals[goal].SameBands.Value)
	}
	most := slices.MaxFunc(t.Cases, func(a, b study.Case) int { return cmp.Compare(part(a), part(b)) })
	g := most.Goals[goal]
	amount := func(value float64) string {
		if g.Metric.Unit == sim.Share {
			return fmt.Sprintf("%.1f points", 100*value)
		}
		return chart.Number.Format(value) + " " + string(g.Metric.Unit)
	}
	if len(t.Cases) == 1 {
		return fmt.Sprintf("Before tuning, %s was %s. With the bands of Sz %d it would have been %s.",
			g.Name(), t.span(goal, figureBefore), study.ReferenceSize, t.span(goal, figureSameBands))
	}
	width := func(figure func(study.Goal) sim.Estimate) string {
		least, most := t.extent(goal, figure)
		return amount(most-least) + " (" + t.span(goal, figure) + ")"
	}
	return fmt.Sprintf("Before tuning, size moved %s by %s. With the bands of Sz %d at every size it still moves by %s: "+
		"that much comes from hit points, not from the table. The differences between the old rows were worth %s at most, at Sz %d.",
		g.Name(), width(figureBefore), study.ReferenceSize, width(figureSameBands), amount(part(most)), most.Size)
}

func (t tuneReport) line(goal int, name string, style chart.Style, figure func(study.Goal) sim.Estimate) chart.Line {
	l := chart.Line{Name: name, Style: style, Plain: style == targetStyle && len(t.Cases) > 1}
	for _, c := range t.Cases {
		l.Points = append(l.Points, chart.Estimate(figure(c.Goals[goal])))
	}
	return l
}

// bySize has a panel for each target.
func (t tuneReport) bySize(lines func(goal int) []chart.Line) chart.Curves {
	axis := chart.Axis{Label: "Sz"}
	for _, c := range t.Cases {
		axis.Values = append(axis.Values, float64(c.Size))
	}
	if len(t.Cases) == 1 {
		axis.Names = []string{szName(t.Cases[0].Size)}
	}
	curves := chart.Curves{Columns: min(len(t.targets()), 2)}
	for i, g := range t.targets() {
		curves.Panels = append(curves.Panels, chart.CurvePanel{Title: g.Name(), Unit: unitOf(g.Metric), X: axis, Lines: lines(i)})
	}
	return curves
}

func targetBand(g study.Goal) sim.Estimate {
	return sim.Estimate{Value: g.Value, Low: g.Value - g.Tolerance, High: g.Value + g.Tolerance}
}

func (t tuneReport) sizePlot() plot {
	return plot{"before-and-after", "The old table and the tuned one, size by size",
		"The grey band is the target with its tolerance. The lines' own bands are 95% intervals on fresh dice.",
		t.bySize(func(goal int) []chart.Line {
			return []chart.Line{t.line(goal, "target", targetStyle, targetBand),
				t.line(goal, "before", untunedStyle, figureBefore), t.line(goal, "after", tunedStyle, figureAfter)}
		})}
}

func (t tuneReport) effectPlot() plot {
	return plot{"size-or-table", "Size without the table",
		"Both lines are before tuning. The gap between them is the table's part; what they share comes from hit points.",
		t.bySize(func(goal int) []chart.Line {
			return []chart.Line{t.line(goal, "each size with its own bands", untunedStyle, figureBefore),
				t.line(goal, fmt.Sprint("every size with the bands of Sz ", study.ReferenceSize), sameBandsStyle, figureSameBands)}
		})}
}

func (t tuneReport) bandsPlot(old, tuned scenarios.SzTable) plot {
	bars := chart.Bars{Stacked: true}
	for area, name := range hitloc.Areas() {
		bars.Series = append(bars.Series, chart.Series{Name: name, Style: chart.Style(area)})
	}
	for i, table := range []scenarios.SzTable{old, tuned} {
		panel := chart.Panel{Title: []string{"Before", "After"}[i], Unit: chart.Share}
		for _, c := range t.Cases {
			// The head's bar is too short for its figure, and matters most.
			row := chart.Row{Label: "Sz " + szName(c.Size) + ", head " + shownAreaShare(table.Row(c.Size), 0)}
			for area := range bars.Series {
				row.Values = append(row.Values, chart.Exact(areaShare(table.Row(c.Size), area)))
			}
			panel.Rows = append(panel.Rows, row)
		}
		bars.Panels = append(bars.Panels, panel)
	}
	return plot{"bands", "Where blows land", "Each area's share of the rolls, from the lowest roll to the highest.", bars}
}
