package reports

import (
	"cmp"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

func (v comparisonView) table(shown func(study.Shift) bool) *table {
	t := newTable("", "ruleset", "metric", "base", "variant", "difference", "95% interval", "verdict")
	for _, s := range v.shifts {
		if !shown(s) {
			continue
		}
		verdict := "not clear"
		switch {
		case s.Estimate == sim.Estimate{}:
			verdict = "same"
		case s.Clear() && s.Value > 0:
			verdict = "higher"
		case s.Clear():
			verdict = "lower"
		}
		unit := differenceUnit(s.Metric)
		t.row(s.Ruleset, metricWords(s.Metric.String())).estimate(unitOf(s.Metric), s.Base).estimate(unitOf(s.Metric), s.Variant).
			figure(unit.Format(s.Value), boundsOr(unit, s.Estimate)).text(verdict)
	}
	return t
}

func (v comparisonView) key() note {
	return "A difference is the variant less the base, duel by duel; that of a share is in percentage points. The verdict " +
		"allows for the number of figures compared, so it is stricter than the interval."
}

func (v comparisonView) plot() plot {
	var c chart.Intervals
	for _, metric := range comparedMetrics {
		panel, ever := chart.Panel{Title: metricTitle(metric), Axis: "percentage points"}, false
		for _, s := range v.shifts {
			if s.Metric.String() != metric {
				continue
			}
			if panel.Unit = differenceUnit(s.Metric); s.Unit != sim.Share {
				panel.Axis = string(s.Unit)
			}
			panel.Rows = append(panel.Rows, chart.Row{Label: s.Ruleset, Style: styleOf(rules.Game{ID: s.Ruleset}),
				Values: []chart.Estimate{chart.Estimate(s.Estimate)}})
			ever = ever || s.Base.Value > 0 || s.Variant.Value > 0
		}
		if ever {
			c.Panels = append(c.Panels, panel)
		}
	}
	return plot{"differences", "What the variant changes", "The variant less the base, with 95% intervals of the paired difference.", c}
}

// flips returns two commands for each game, which tell one duel on both sides. The game with most flips is first.
func (v comparisonView) flips() (all commands) {
	var chosen []study.Shift
	for _, p := range v.fought {
		flipped := slices.DeleteFunc(slices.Clone(v.shifts), func(s study.Shift) bool { return s.Ruleset != p.Base.Match().Game.ID || s.Changed == 0 })
		for _, metric := range []string{"a.win", "b.win", lethality, ""} {
			if i := slices.IndexFunc(flipped, func(s study.Shift) bool { return metric == "" || s.Metric.String() == metric }); i >= 0 {
				chosen = append(chosen, flipped[i])
				break
			}
		}
	}
	slices.SortStableFunc(chosen, func(a, b study.Shift) int { return cmp.Compare(b.Changed, a.Changed) })
	for _, s := range chosen {
		what := "counts among " + metricWords(s.Metric.String()) + " on one side only"
		if s.Name == "win" {
			what = "has another winner"
		}
		game := rules.Game{ID: s.Ruleset}
		all = append(all,
			command{"Duel " + digits(s.Example) + " in " + s.Ruleset + " " + what + ". In the base",
				replayLine(v.Base, game, s.Example)},
			command{"In the variant", replayLine(v.Variant, game, s.Example)})
	}
	return all
}

// changesTable lists the keys whose values differ, derived ones too.
func (v comparisonView) changesTable() block {
	const most = 60
	t := newTable("", "key", "base", "variant", "meaning")
	before := map[string]string{}
	for _, s := range v.Base.Settings() {
		before[s.Key] = s.Value
	}
	for _, s := range v.Variant.Settings() {
		if value, shared := before[s.Key]; shared && value != s.Value || !shared && s.Given && strings.HasPrefix(s.Key, "rules.") {
			t.row(s.Key, text.Clip(value, 80), text.Clip(s.Value, 80), s.Help)
		}
	}
	if len(t.rows) == 0 {
		return paragraph("No key that both have differs.")
	} else if len(t.rows) > most {
		t.caption, t.rows = "The first of "+counted(uint64(len(t.rows)), "key"), t.rows[:most]
	}
	return t
}

func (v comparisonView) rerun() string {
	words := []string{"sim compare", sourceWord(v.Base)}
	if v.Variant.Source() != v.Base.Source() {
		words = append(words, sourceWord(v.Variant))
	}
	for _, c := range v.Variant.Changes() {
		if flagOfKey[c.Key] == "" {
			words = append(words, "--set", text.Shell(c.String()))
		}
	}
	var ids []string
	for _, p := range v.Pairings {
		ids = append(ids, p.Base.Match().Game.ID)
	}
	return strings.Join(append(words, "--ruleset", strings.Join(ids, ","), "--duels", digits(v.Base.Duels()), "--seed", digits(v.Base.Seed())), " ")
}

func sourceWord(s *scenarios.Scenario) string {
	if strings.HasPrefix(s.Source(), "-") {
		return text.Shell("./" + s.Source())
	}
	return text.Shell(cmp.Or(s.Source(), scenarios.Default))
}
