package reports

import (
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// aimColumns are the figures of the duels that one side fights with an aim.
func aimColumns(side string) []column {
	other := sideNames[1-slices.Index(sideNames[:], side)]
	return []column{{"wins", side + ".win"}, {"kills", other + ".dead"}, {"dies", side + ".dead"}, {"rounds", "duel.rounds_mean"}}
}

func aimFigure(aim study.RankedAim, c column) sim.Figure {
	f, _ := aim.Tally.Figure(c.metric)
	return f
}

func addAimData(r *Report, rankings []study.AimRanking) {
	columns := []string{"ruleset", "side", "rank", "aim"}
	for _, c := range aimColumns(sideNames[0]) {
		columns = append(columns, c.head, c.head+"_low", c.head+"_high")
	}
	r.addData("aims", append(columns, "on_target", "duels"), func(rec *record) {
		for _, ranking := range rankings {
			for i, aim := range ranking.Aims {
				rec.text(ranking.Match.Game.ID, ranking.Side).count(uint64(i + 1)).text(aim.Aim)
				for _, c := range aimColumns(ranking.Side) {
					rec.estimate(aimFigure(aim, c).Estimate)
				}
				rec.number(aim.OnTarget).count(aim.Tally.Duels()).end()
			}
		}
	})
}

// warnOfAims names what would make every aim as easy as any other.
func warnOfAims(r *Report, result *study.BlowResult, ranking study.AimRanking) {
	if ranking.Match.Frame.LandChance != rules.Off {
		r.warn("under duel.land_chance every aim is as easy to hit as any other, so the ranking of aims compares only their wounds")
	}
	for _, s := range result.Scenario.Settings() {
		if s.Given && strings.HasPrefix(s.Key, ranking.Setting.Key+"_") {
			r.warn("%s = %s holds for every aim in the ranking; leave it out to give each aim its own", s.Key, s.Value)
		}
	}
}

func addAimSections(r *Report, ranking study.AimRanking) {
	const shown = 6
	who := nameOf(ranking.Match.Sides[slices.Index(sideNames[:], ranking.Side)].Fighter)
	title := fmt.Sprintf("Where %s should aim in %s", who, ranking.Match.Game.ID)
	advice := paragraph(fmt.Sprintf("Of the aims that %s can take in %s, %s", who, ranking.Match.Game.ID, aimAdvice(ranking)))
	panel := chart.Panel{}
	brief, whole := newAimsTable(ranking.Side), newAimsTable(ranking.Side)
	for i, aim := range ranking.Aims {
		label, style, own := spoken(aim.Aim), styleOf(ranking.Match.Game), aim.Aim == ranking.Setting.Value
		switch {
		case own:
			label, style = label+" (as set)", chart.Neutral
		case aim.OnTarget == 0:
			label += " (never hit)"
		}
		panel.Rows = append(panel.Rows, chart.Row{Label: label, Style: style, Values: []chart.Estimate{chart.Estimate(aim.Wins)}})
		row := whole.row(digits(uint64(i+1)), label)
		for _, c := range aimColumns(ranking.Side) {
			f := aimFigure(aim, c)
			row.estimate(unitOf(f.Metric), f.Estimate)
		}
		row.figure(chart.Share.Format(aim.OnTarget))
		if i < shown || own || i == len(ranking.Aims)-1 {
			brief.rows = append(brief.rows, row)
		}
	}
	r.section("", onTerminal, advice, brief)
	r.section(title, onPage, advice, plot{"aims-" + ranking.Match.Game.ID + "-" + ranking.Side, title,
		"Share of whole duels won with each aim, with 95% intervals. The other fighter keeps their own aim.",
		chart.Bars{Panels: []chart.Panel{panel}, Columns: 1}})
	r.section("Every aim of "+who+" in "+ranking.Match.Game.ID, foldedOnPage, whole)
}

func newAimsTable(side string) *table {
	t := newTable("", "rank", "aim")
	for _, c := range aimColumns(side) {
		t.head = append(t.head, c.head)
	}
	t.head = append(t.head, "blows on target")
	return t
}

// aimAdvice calls an aim the best only if its interval is clear of the others'.
func aimAdvice(ranking study.AimRanking) string {
	// An aim that is never hit only repeats the one that the rules fall back on.
	aims := slices.DeleteFunc(slices.Clone(ranking.Aims), func(aim study.RankedAim) bool { return aim.OnTarget == 0 })
	if len(aims) == 0 {
		aims = ranking.Aims
	}
	best := aims[0]
	var level []string
	for _, aim := range aims {
		if overlap(aim.Wins, best.Wins) {
			level = append(level, spoken(aim.Aim))
		}
	}
	duels, wins := counted(best.Tally.Duels(), "duel"), chart.Share.Format(best.Wins.Value)
	const mostNamed = 4
	switch {
	case len(level) == 1:
		return fmt.Sprintf("%s wins most, %s of %s (%s). Set it with %s=%s.", level[0], wins, duels,
			chart.Share.Bounds(chart.Estimate(best.Wins)), ranking.Setting.Key, best.Aim)
	case len(level) > mostNamed:
		level = append(level[:mostNamed-1], fmt.Sprintf("%d more", len(level)-mostNamed+1))
	}
	return fmt.Sprintf("%s win most, up to %s, and are too close to tell apart in %s each. Set one with %s.",
		text.List(level, "and"), wins, duels, ranking.Setting.Key)
}
