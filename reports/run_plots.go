package reports

import (
	"slices"

	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
)

var stateStyles = map[rules.State]chart.Style{
	rules.Dead: chart.Dead, rules.Unconscious: chart.Unconscious, rules.Incapacitated: chart.Incapacitated,
	rules.Disabled: chart.Disabled, rules.Yielded: chart.Yielded,
}

// The fighters' colours are none of the first four games'.
var sideStyles = [2]chart.Style{4, 5}

func (games games) lethalityPlot() plot {
	var c chart.Intervals
	for _, col := range []column{
		{"A fighter is killed", lethality}, {"A fighter is dead before help comes", unaided},
		{"A limb is crippled", crippling}, {"A limb is severed", "duel.severing"},
		{"Blows landed in a duel", blows}, {"Seconds that a duel lasts", seconds},
	} {
		panel := chart.Panel{Title: col.head, Unit: unitOf(games[0].figure(col.metric).Metric)}
		panel.OwnScale = panel.Unit == chart.Number
		for _, g := range games {
			panel.Rows = append(panel.Rows, chart.Row{Label: g.id, Style: g.style,
				Values: []chart.Estimate{chart.Estimate(g.figure(col.metric).Estimate)}})
		}
		c.Panels = append(c.Panels, panel)
	}
	return plot{"lethality", "Deaths, cripplings and blows to a finish", "Shares of all duels and means per duel, with 95% intervals.", c}
}

// A slice is one part of a stacked bar: the sum of some metrics.
type slice struct {
	chart.Series
	metrics []string
}

// stacked leaves out the slices that are empty in every game.
func (games games) stacked(parts []slice) chart.Bars {
	c := chart.Bars{Stacked: true, Panels: []chart.Panel{{}}}
	parts = slices.DeleteFunc(parts, func(s slice) bool { return !slices.ContainsFunc(s.metrics, games.ever) })
	for _, s := range parts {
		c.Series = append(c.Series, s.Series)
	}
	for _, g := range games {
		row := chart.Row{Label: g.id}
		for _, s := range parts {
			var sum sim.Estimate
			for _, metric := range s.metrics {
				sum = g.either(sum, g.figure(metric).Estimate)
			}
			row.Values = append(row.Values, chart.Estimate(sum))
		}
		c.Panels[0].Rows = append(c.Panels[0].Rows, row)
	}
	return c
}

var stalemates = slice{chart.Series{Name: "stalemate", Style: chart.Neutral}, []string{stalemate}}

func (games games) outcomesPlot() plot {
	var parts []slice
	for state := rules.Dead; state > rules.Fighting; state-- {
		name := state.String()
		parts = append(parts, slice{chart.Series{Name: name, Style: stateStyles[state]}, []string{"a." + name, "b." + name}})
	}
	return plot{"outcomes", "What becomes of the loser", "The loser's state when the duel stops, as a share of all duels.",
		games.stacked(append(parts, stalemates))}
}

func (games games) winsPlot() plot {
	wins := func(i int) slice {
		return slice{chart.Series{Name: games.name(i) + " wins", Style: sideStyles[i]}, []string{sideNames[i] + ".win"}}
	}
	return plot{"wins", "Who wins", "Share of all duels.", games.stacked([]slice{wins(0), stalemates, wins(1)})}
}

func (games games) causesPlot() plot {
	c := chart.Bars{Columns: 1}
	for _, g := range games {
		panel := chart.Panel{Title: g.id}
		add := func(label string, style chart.Style, e sim.Estimate) {
			if e.Value > 0 {
				panel.Rows = append(panel.Rows, chart.Row{Label: label, Style: style, Values: []chart.Estimate{chart.Estimate(e)}})
			}
		}
		for _, e := range g.endings {
			add(e.help+" ("+e.state.String()+")", stateStyles[e.state], e.Estimate)
		}
		add(stalemates.Name, stalemates.Style, g.figure(stalemate).Estimate)
		c.Panels = append(c.Panels, panel)
	}
	return plot{"causes", "What ends a duel", "Each cause and the state in which it leaves the loser, as a share of all duels, with 95% intervals.", c}
}

func (games games) durationPlot() plot {
	byRound := chart.CurvePanel{Title: "By round", X: chart.Axis{Label: "rounds fought"}, FromZero: true}
	byClock := chart.CurvePanel{Title: "By the clock", X: chart.Axis{Label: "seconds"}, FromZero: true}
	for _, g := range games {
		line := chart.Line{Name: g.id, Style: g.style, Points: g.stillGoing()}
		timed := line
		for round := range line.Points {
			line.X, timed.X = append(line.X, float64(round)), append(timed.X, float64(round)*float64(g.Match().RoundSeconds))
		}
		byRound.Lines, byClock.Lines = append(byRound.Lines, line), append(byClock.Lines, timed)
	}
	return plot{"duration", "Duels still going", "Share of duels in which both fighters are still in the fight, with 95% bands. " +
		"A line stops once it is under 1%.", chart.Curves{Panels: []chart.CurvePanel{byRound, byClock}}}
}

// stillGoing returns the share of duels that are undecided after 0, 1, 2... rounds, until few are.
func (g *game) stillGoing() []chart.Estimate {
	points, going := []chart.Estimate{chart.Exact(1)}, g.Duels()
	for _, c := range g.Rounds() {
		going -= c.Ended
		share := sim.ShareOf(going, g.Duels())
		if going == 0 { // stalemates are counted in the last round, but are still going
			share = g.figure(stalemate).Estimate
		}
		if points = append(points, chart.Estimate(share)); share.Value < 0.01 {
			break
		}
	}
	return points
}

// bodyPlots draws each fighter, or one for both if they are the same.
func (games games) bodyPlots() []block {
	if games.twins() {
		return []block{games.bodyPlot("bodies", "either fighter", "a", "b")}
	}
	return []block{games.bodyPlot("bodies-a", games.name(0), "a"), games.bodyPlot("bodies-b", games.name(1), "b")}
}

func (games games) bodyPlot(name, whom string, sides ...string) plot {
	land := chart.BodyRow{Title: "Where blows land: share of the blows taken", Ramp: chart.Blues}
	end := chart.BodyRow{Title: "Where fights end: share of defeats, by the last blow", Ramp: chart.Reds}
	for _, g := range games {
		land.Figures = append(land.Figures, g.body(sides, func(l sim.LocationFigure) float64 { return l.Hits.Value }, "no blow landed"))
		end.Figures = append(end.Figures, g.body(sides, func(l sim.LocationFigure) float64 { return l.Ended.Value }, "no defeat by a blow"))
	}
	var key string
	if slices.ContainsFunc(land.Figures, func(f chart.Figure) bool { return f.Human }) {
		key = "The figures face you, so the right arm (R), which holds the weapon, is on your left."
	}
	return plot{name, "Blows on " + whom, key, chart.Bodies{Rows: []chart.BodyRow{land, end}}}
}

// body returns each location's share of a sum over some sides, which have the same body. It leaves out the
// locations that no blow struck.
func (g *game) body(sides []string, value func(sim.LocationFigure) float64, ifNone string) chart.Figure {
	figure := chart.Figure{Title: g.id, Human: g.Match().Sides[slices.Index(sideNames[:], sides[0])].Human}
	total := 0.0
	for _, l := range g.Locations() {
		if !slices.Contains(sides, l.Side) || l.Hits.Value == 0 {
			continue
		}
		i := slices.IndexFunc(figure.Parts, func(p chart.Part) bool { return p.Name == l.Location })
		if i < 0 {
			i, figure.Parts = len(figure.Parts), append(figure.Parts, chart.Part{Name: l.Location})
		}
		figure.Parts[i].Value += value(l)
		total += value(l)
	}
	for i := range figure.Parts {
		figure.Parts[i].Value /= total // NaN, which draws nothing, if there was none
	}
	if total == 0 {
		figure.Note = ifNone
	}
	return figure
}
