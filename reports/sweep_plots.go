package reports

import (
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/reports/internal/chart"
)

// The most rows and columns of a table of points.
const (
	mostRows    = 25
	mostColumns = 12
)

func (v *sweepView) addSections(r *Report) {
	if rivals := v.rivals(); rivals != nil {
		r.section("The ranking", onBoth, rivals.table(), rivals.plot())
	}
	switch {
	case len(v.moving) == 1:
		r.section("How the figures move", onPage, v.curves())
		for metric := range v.metrics {
			r.section("", onTerminal).add(v.terminalTables(metric)...)
		}
		values := r.section("The figures", foldedOnPage)
		for metric := range v.metrics {
			values.add(v.valuesTable(metric, mostOnCurve))
		}
	case len(v.moving) == 2:
		r.section("", onTerminal).add(v.terminalTables(0)...)
		r.section("How the figures move", onPage, v.maps()...)
	case v.whole: // a mean over part of a grid would mislead
		r.section("Which keys matter", onBoth, v.effectsTable())
		each := r.section("Each key, averaged over the others", onPage)
		for metric := range v.metrics {
			each.add(v.meanCurves(metric))
		}
		r.section("The two keys that move "+metricWords(v.metrics[0].String())+" most", onPage, v.maps()...)
	}
	if len(v.moving) > 1 {
		r.section("The extremes", onPage, v.extremesTable(), note("Of many points that are nearly level, chance picks the lowest and the highest."))
	}
	r.section("", onTerminal, note("sweep.csv has every metric at every point, with 95% intervals."))
}

// terminalTables shows the first two metrics along one key, or the first over two.
func (v *sweepView) terminalTables(metric int) (tables []block) {
	switch {
	case len(v.moving) == 1 && metric < 2:
		return []block{v.valuesTable(metric, mostRows)}
	case len(v.moving) == 2 && v.rivals() == nil:
		for _, g := range v.games {
			tables = append(tables, v.matrix(g, metric))
		}
	}
	return tables
}

func (v *sweepView) valuesTable(metric, most int) *table {
	axis, m := v.curved[0], v.metrics[metric]
	t := newTable(metricTitle(m.String()), v.Axes[v.moving[0]].Key)
	if axis.thinned || len(axis.typed) > most {
		t.caption += ", at some of the points"
	}
	for _, g := range v.games {
		t.head = append(t.head, g.id)
	}
	for _, slot := range evenly(len(axis.typed), most) {
		row := t.row(axis.typed[slot])
		for _, g := range v.games {
			row.estimate(unitOf(m), g.surfaces[metric].along[0][slot].estimate())
		}
	}
	return t
}

func (v *sweepView) matrix(g *sweptGame, metric int) *table {
	down, across, m := v.sides[0], v.sides[1], v.metrics[metric]
	t := newTable(fmt.Sprintf("%s in %s, with %s across", metricTitle(m.String()), g.id, v.Axes[v.mapped[1]].Key), v.Axes[v.mapped[0]].Key)
	rows, columns := evenly(len(down.typed), mostRows), evenly(len(across.typed), mostColumns)
	if len(rows)*len(columns) < v.Size() {
		t.caption += ", at some of the points"
	}
	for _, x := range columns {
		t.head = append(t.head, across.typed[x])
	}
	for _, y := range rows {
		if !v.whole && !slices.ContainsFunc(g.surfaces[metric].cells[y], func(a average) bool { return a.n > 0 }) {
			continue // a row that an interrupted sweep never began
		}
		row := t.row(down.typed[y])
		for _, x := range columns {
			row.figure(unitOf(m).Fixed(g.surfaces[metric].cells[y][x].estimate().Value, 1))
		}
	}
	return t
}

func (v *sweepView) curvePanel(metric, moving int) chart.CurvePanel {
	panel := chart.CurvePanel{Unit: unitOf(v.metrics[metric]), X: v.curved[moving].Axis, FromZero: true}
	for _, g := range v.games {
		line := chart.Line{Name: g.id, Style: g.style}
		for _, a := range g.surfaces[metric].along[moving] {
			line.Points = append(line.Points, chart.Estimate(a.estimate()))
		}
		panel.Lines = append(panel.Lines, line)
	}
	return panel
}

func (v *sweepView) curves() plot {
	var c chart.Curves
	for metric, m := range v.metrics {
		c.Panels = append(c.Panels, v.curvePanel(metric, 0))
		c.Panels[metric].Title = metricTitle(m.String())
	}
	return plot{"curves", "How the figures move with " + v.Axes[v.moving[0]].Key,
		"Shares of all duels and means per duel, with 95% intervals." + thinning(v.curved...), c}
}

func (v *sweepView) meanCurves(metric int) plot {
	var c chart.Curves
	for moving := range v.moving {
		c.Panels = append(c.Panels, v.curvePanel(metric, moving))
	}
	m := v.metrics[metric].String()
	return plot{"curves-" + plotName(m), metricTitle(m) + ", key by key",
		"Each point is the mean over all values of the other keys, with a 95% interval." + thinning(v.curved...), c}
}

func (v *sweepView) maps() (plots []block) {
	for metric, m := range v.metrics {
		c := chart.Heat{Y: v.sides[0].Axis, X: v.sides[1].Axis, Unit: unitOf(m), Key: metricWords(m.String())}
		if m.Name == "win" {
			c.Ramp, c.Centre = chart.Diverging, 0.5
		} else if c.Unit == chart.Number {
			c.Ramp = chart.Blues
		}
		for _, g := range v.games {
			panel := chart.HeatPanel{Title: g.id}
			for _, row := range g.surfaces[metric].cells {
				values := make([]float64, len(row))
				for x, a := range row {
					values[x] = a.estimate().Value
				}
				panel.Cells = append(panel.Cells, values)
			}
			c.Panels = append(c.Panels, panel)
		}
		how := "The intervals are in sweep.csv."
		if len(v.moving) > 2 {
			how = "Each cell is the mean over all values of the other keys."
		}
		plots = append(plots, plot{"map-" + plotName(m.String()), metricTitle(m.String()) + ", by " + c.Y.Label + " and " + c.X.Label,
			how + thinning(v.sides[:]...), c})
	}
	return plots
}

func plotName(metric string) string { return strings.NewReplacer(".", "-", "_", "-").Replace(metric) }

func thinning(axes ...sweptAxis) string {
	if slices.ContainsFunc(axes, func(a sweptAxis) bool { return a.thinned }) {
		return " Only evenly spaced values of a long key are drawn."
	}
	return ""
}

func (v *sweepView) effectsTable() *table {
	t := newTable("How far each key moves the mean, in the game where it moves it most; shares are in percentage points", "key")
	for _, m := range v.metrics {
		t.head = append(t.head, metricWords(m.String()))
	}
	for _, axis := range v.byEffect(0) {
		row := t.row(v.Axes[axis].Key)
		for metric, m := range v.metrics {
			row.figure(strings.TrimPrefix(differenceUnit(m).Format(v.effect(metric, slices.Index(v.moving, axis))), "+"))
		}
	}
	return t
}

func (v *sweepView) extremesTable() *table {
	t := newTable("", "metric", "ruleset", "lowest", "at", "highest", "at")
	for metric, m := range v.metrics {
		for _, g := range v.games {
			s := g.surfaces[metric]
			if !s.lowest.seen {
				continue
			}
			row := t.row(metricWords(m.String()), g.id)
			for _, e := range []extreme{s.lowest, s.highest} {
				if row.estimate(unitOf(m), e.Estimate); s.lowest.Value == s.highest.Value {
					row.text("every point")
				} else {
					row.text(v.Name(e.point))
				}
			}
		}
	}
	return t
}
