package reports

import (
	"strings"

	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/sim"
)

var pluralOfMetric = map[string]string{
	lethality: "deaths", unaided: "deaths before help comes", crippling: "cripplings", "duel.severing": "severed limbs",
	stalemate: "stalemates", "duel.first_mover_win": "the first mover's wins", "a.win": "a's wins", "b.win": "b's wins",
	blows: "blows per duel", seconds: "seconds per duel", "duel.rounds_mean": "rounds per duel",
	"duel.rounds_median": "rounds in the median duel", "duel.rounds_p95": "rounds in the longest 5% of duels",
}

// metricWords names SIDE.METRIC in the plural: "deaths", "duels with b unconscious".
func metricWords(metric string) string {
	if words, ok := pluralOfMetric[metric]; ok {
		return words
	}
	return "duels with " + spoken(strings.Replace(metric, ".", " ", 1))
}

// metricTitle is [metricWords] to start a sentence. A side stays in lower case, as in keys.
func metricTitle(metric string) string {
	words := metricWords(metric)
	if side, ok := strings.CutSuffix(words, "'s wins"); ok && len(side) == 1 {
		return "Wins for " + side
	}
	return strings.ToUpper(words[:1]) + words[1:]
}

// differenceUnit returns how a difference in a metric is shown.
func differenceUnit(m sim.Metric) chart.Unit {
	if m.Unit == sim.Share {
		return chart.Points
	}
	return chart.Change
}

// boundsOr returns an interval in words, or "exact" if it has no width.
func boundsOr(u chart.Unit, e sim.Estimate) string {
	if e.Low == e.High {
		return "exact"
	}
	return u.Bounds(chart.Estimate(e))
}
