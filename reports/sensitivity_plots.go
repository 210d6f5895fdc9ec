package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/sim/study"
)

func (v sensitivityView) pointsTable() *table {
	t := newTable(fmt.Sprintf("Percentage points of wins that %s gains from %s", v.fighter(), v.step()), append([]string{"of"}, v.games.ids()...)...)
	for _, trial := range v.trials(false) {
		if !trial.Higher {
			continue
		}
		row := t.row(ownKey(trial))
		for _, g := range v.games {
			s, _ := trial.Shift(g.id, v.win)
			if margin := (s.High - s.Low) / 2; margin == 0 {
				row.figure("0")
			} else {
				row.figure(chart.Points.Fixed(s.Value, 1) + " ± " + strings.TrimPrefix(chart.Points.Fixed(math.Ceil(margin*1000)/1000, 1), "+"))
			}
		}
	}
	return t
}

func (v sensitivityView) pointsKey() note {
	return "± is the 95% interval. A bare 0 means that no duel changed: the game ignores that value, or rounds the step away. " +
		"A larger --step shows which."
}

// tornadoPanel has a row for each key that changes some duel of a game, up to a number of the largest.
func tornadoPanel(g *game, trials []*study.Trial, metric string, most int, label func(pair [2]*study.Trial) string) chart.Panel {
	panel := chart.Panel{Title: g.id + ", from " + g.shown(metric), Unit: chart.Points, Axis: "percentage points"}
	for _, key := range keysOfTrials(trials) {
		var pair [2]*study.Trial
		row, changes := chart.Row{Values: []chart.Estimate{chart.Exact(math.NaN()), chart.Exact(math.NaN())}}, false
		for _, t := range trials {
			if s, ok := t.Shift(g.id, metric); ok && t.Key == key {
				end := 0
				if t.Higher {
					end = 1
				}
				pair[end], row.Values[end], changes = t, chart.Estimate(s.Estimate), changes || s.Changed > 0
			}
		}
		if changes {
			row.Label = label(pair)
			panel.Rows = append(panel.Rows, row)
		}
	}
	reach := func(r chart.Row) float64 {
		return math.Abs(slices.MaxFunc(r.Values, func(a, b chart.Estimate) int { return cmp.Compare(math.Abs(a.Value), math.Abs(b.Value)) }).Value)
	}
	slices.SortStableFunc(panel.Rows, func(a, b chart.Row) int { return cmp.Compare(reach(b), reach(a)) })
	if panel.Rows = panel.Rows[:min(len(panel.Rows), most)]; len(panel.Rows) == 0 {
		panel.Rows = []chart.Row{{Label: "nothing moves it", Values: []chart.Estimate{chart.Exact(0)}}}
	}
	return panel
}

func (v sensitivityView) pointsPlot(name, metric string) plot {
	c := chart.Tornado{Series: []chart.Series{
		{Name: fmt.Sprint(v.Nudge.Step, " less"), Style: sideStyles[0]}, {Name: fmt.Sprint(v.Nudge.Step, " more"), Style: sideStyles[1]}}}
	for _, g := range v.games {
		c.Panels = append(c.Panels, tornadoPanel(g, v.trials(false), metric, len(v.Trials),
			func(pair [2]*study.Trial) string { return ownKey(cmp.Or(pair[0], pair[1])) }))
	}
	title := "What " + v.fighter() + "'s points do to deaths"
	if metric == v.win {
		title = "What " + v.fighter() + "'s points are worth in wins"
	}
	return plot{name, title, "The change in the share of duels, with 95% intervals of the paired difference. What changes nothing is left out.", c}
}

func (v sensitivityView) assumptionsPlot() plot {
	const most = 8
	c := chart.Tornado{Columns: 1, Series: []chart.Series{{Name: "the lower value", Style: sideStyles[0]}, {Name: "the higher value", Style: sideStyles[1]}}}
	for _, g := range v.games {
		c.Panels = append(c.Panels, tornadoPanel(g, v.trials(true), lethality, most, func(pair [2]*study.Trial) string {
			key, ends := cmp.Or(pair[0], pair[1]), []string{}
			for _, t := range pair {
				if t != nil {
					ends = append(ends, t.To)
				}
			}
			return fmt.Sprintf("%s: %s, not %s", strings.TrimPrefix(ownKey(key), g.id+"."), strings.Join(ends, " or "), key.From)
		}))
	}
	return plot{"assumptions", "What the assumed rules do to deaths",
		fmt.Sprintf("Each is moved alone to the ends of its plausible range. Up to %d of the largest in each game, with 95%% intervals.", most), c}
}

func (v sensitivityView) assumptionsKey() note {
	return "Several assumptions moved together may do more than any one alone, and a rule that is built another way is not tried. " +
		"Setting duel.land_chance removes the attack and defence rules altogether, as the scenario wounds-only does."
}

func (v sensitivityView) rangeTable() *table {
	t := newTable("Deaths under the assumed rules, each moved alone within its plausible range", "ruleset", "as assumed", "lowest", "highest", "moved most by")
	for _, g := range v.games.ranked(lethality) {
		low, high := g.figure(lethality).Value, g.figure(lethality).Value
		for _, trial := range v.trials(true) {
			if s, ok := trial.Shift(g.id, lethality); ok {
				low, high = min(low, s.Variant.Value), max(high, s.Variant.Value)
			}
		}
		row := t.row(g.id).estimate(chart.Share, g.figure(lethality).Estimate).figure(chart.Share.Format(low), chart.Share.Format(high))
		if trial, _ := v.strongest(g, lethality); trial != nil {
			row.text(trial.Key + "=" + trial.To)
		} else {
			row.text("nothing, clearly")
		}
	}
	return t
}

func (v sensitivityView) upsetsTable() []block {
	t := newTable("Where the ranking changes", "by", "with", "was above", "was below", "now")
	for _, metric := range rankedMetrics {
		for _, u := range v.Upsets(metric) {
			now := "too close to call"
			if u.Reversed {
				now = "reversed"
			}
			t.row(metricWords(metric), u.Trial.Key+"="+u.Trial.To,
				u.Above+" "+chart.Share.Format(u.Figures[0].Value), u.Below+" "+chart.Share.Format(u.Figures[1].Value), now)
		}
	}
	if len(t.rows) == 0 {
		return nil
	}
	return []block{t}
}

func (v sensitivityView) trialsTable() *table {
	t := newTable("Changes in percentage points", "key", "from", "to", "ruleset")
	metrics := append(slices.Clone(rankedMetrics), v.win)
	for _, metric := range metrics {
		t.head = append(t.head, metricWords(metric))
	}
	for _, trial := range v.trials(true) {
		for _, g := range v.games {
			if _, ok := trial.Shift(g.id, lethality); !ok {
				continue
			}
			row := t.row(trial.Key).aside(trial.Help).text(trial.From, trial.To, g.id)
			for _, metric := range metrics {
				s, _ := trial.Shift(g.id, metric)
				row.estimate(chart.Points, s.Estimate)
			}
		}
	}
	return t
}
