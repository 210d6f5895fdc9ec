package reports

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/sim"
)

// A column is a metric under a heading.
type column struct{ head, metric string }

// columns adds the stalemates, under a heading, if there were any.
func (games games) columns(stalemates string, first ...column) []column {
	if games.ever(stalemate) {
		return append(first, column{stalemates, stalemate})
	}
	return first
}

// terminalTable is at most 80 columns wide, unless there are stalemates.
func (games games) terminalTable() *table {
	t := newTable("", "ruleset", "deaths", "95% interval")
	columns := games.columns("stalemates", column{"cripplings", crippling}, column{"blows", blows}, column{"seconds", seconds},
		column{"a wins", "a.win"}, column{"b wins", "b.win"})
	for _, c := range columns {
		t.head = append(t.head, c.head)
	}
	for _, g := range games {
		r := t.row(g.id).figure(g.shown(lethality), chart.Share.Bounds(chart.Estimate(g.figure(lethality).Estimate)))
		for _, c := range columns {
			r.figure(g.shown(c.metric))
		}
	}
	return t
}

func (games games) endingsTable() *table {
	t := newTable("", "ruleset", "share", "loser", "commonest ending")
	for _, g := range games {
		if len(g.endings) > 0 && g.endings[0].Value > g.figure(stalemate).Value {
			e := g.endings[0]
			t.row(g.id).figure(chart.Share.Format(e.Value)).text(e.state.String(), e.help)
		} else {
			t.row(g.id).figure(g.shown(stalemate)).text("none", "a stalemate")
		}
	}
	return t
}

func (games games) terminalKey() note {
	widest := 0.0
	for _, g := range games {
		for _, f := range g.summary {
			if f.Unit == sim.Share {
				widest = max(widest, f.High-f.Value, f.Value-f.Low)
			}
		}
	}
	places := max(0, 1-int(math.Floor(math.Log10(100*widest))))
	return note(fmt.Sprintf("a is %s and b is %s; %s, which puts every share within ±%.*f points. Blows and seconds are means per duel.",
		games.name(0), games.name(1), games.scale(), places, 100*widest))
}

func (games games) glanceTable() *table {
	t := newTable("", append([]string{""}, games.ids()...)...)
	for _, c := range games.columns("Stalemate", column{"A fighter is killed", lethality},
		column{"A fighter is dead before help comes", unaided},
		column{"A limb is crippled", crippling}, column{"Blows to a finish", blows}, column{"Rounds", "duel.rounds_mean"},
		column{games.name(0) + " wins", "a.win"}, column{games.name(1) + " wins", "b.win"},
		column{"The first mover wins", "duel.first_mover_win"}) {
		r := t.row(c.head)
		for _, g := range games {
			f := g.figure(c.metric)
			r.estimate(unitOf(f.Metric), f.Estimate)
		}
	}
	return t
}

func (games games) glanceKey() note {
	return note(fmt.Sprintf("Shares are of all duels, and the small figures are 95%% intervals. Deaths are counted when the duel stops, "+
		"and again when help comes %s later. A crippling is the loss of an arm, leg, hand or foot. Blows are those that "+
		"both fighters land; like rounds, they are means per duel.",
		counted(uint64(games[0].Match().Frame.AidMinutes), "minute")))
}

func (games games) everyFigure() *table {
	t := newTable("", append([]string{"metric"}, games.ids()...)...)
	var metrics []sim.Metric
	for _, g := range games {
		for _, f := range g.summary {
			if !slices.Contains(metrics, f.Metric) {
				metrics = append(metrics, f.Metric)
			}
		}
	}
	slices.SortStableFunc(metrics, func(a, b sim.Metric) int { return strings.Compare(a.Side, b.Side) })
	for _, m := range metrics {
		r := t.row(m.String()).aside(m.Help)
		for _, g := range games {
			if i := slices.IndexFunc(g.summary, func(f sim.Figure) bool { return f.Metric == m }); i >= 0 {
				r.estimate(unitOf(m), g.summary[i].Estimate)
			} else {
				r.figure("")
			}
		}
	}
	return t
}
