package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/sim/study"
)

// Sensitivity reports what one more point is worth, and whether an assumed rule decides the ranking of the games.
// Its own file is sensitivity.csv.
func Sensitivity(s *study.Sensitivity) *Report {
	v := sensitivityView{Sensitivity: s, games: gamesOf(s.Base), win: s.Nudge.Side + ".win"}
	r := newReport("sensitivity", s.Scenario, counted(s.Scenario.Duels(), "paired duel")+" a trial in each ruleset")
	for _, skipped := range s.Skipped {
		r.warn("%s", skipped.Error())
	}
	r.fields = append(r.fields, field{"duels", s.Scenario.Duels()})
	r.addData("sensitivity", append([]string{"kind", "key", "from", "to"}, shiftColumns...), v.addRows)
	if s.Partial() {
		r.partial = "the study was stopped early, and some trials are missing."
		r.finding = "Only sensitivity.csv has the trials that were finished, since a verdict needs them all."
	} else {
		v.games.warnOfStalemates(r)
		r.finding = v.pointsFinding() + " " + v.rankingFinding()
		r.section("What "+v.step()+" is worth", onBoth, v.pointsTable(), v.pointsKey(), v.pointsPlot("points", v.win))
		r.section("What "+v.step()+" does to deaths", onPage, v.pointsPlot("points-deaths", lethality))
		r.section("Which assumptions matter", onBoth, v.rangeTable()).add(v.upsetsTable()...)
		r.section("The assumptions, one by one", onPage, v.assumptionsPlot(), v.assumptionsKey())
		r.section("Every assumption that was tried", foldedOnPage, v.trialsTable())
	}
	r.section("Run it again", onPage, commands{{"The whole study, with the same dice",
		rerunLine("sensitivity", s.Scenario, "--side", s.Nudge.Side, "--step", fmt.Sprint(s.Nudge.Step))}})
	r.addBackground(s.Scenario)
	return r
}

type sensitivityView struct {
	*study.Sensitivity
	games games
	win   string // the metric in which points are priced
}

// rankedMetrics are those by which the games are ranked.
var rankedMetrics = []string{lethality, unaided, crippling}

func (v sensitivityView) addRows(rec *record) {
	for _, t := range v.Trials {
		kind := "point"
		if t.Assumed {
			kind = "assumption"
		}
		for _, s := range t.Shifts {
			rec.text(kind, t.Key, t.From, t.To).shift(s).end()
		}
	}
}

func (v sensitivityView) step() string {
	if v.Nudge.Step == 1 {
		return "one more point"
	}
	return fmt.Sprintf("a step of %d points", v.Nudge.Step)
}

func (v sensitivityView) fighter() string {
	return v.games.name(slices.Index(sideNames[:], v.Nudge.Side))
}

func (v sensitivityView) trials(assumed bool) []*study.Trial {
	return slices.DeleteFunc(slices.Clone(v.Trials), func(t *study.Trial) bool { return t.Assumed != assumed })
}

// pointsFinding names the best buy of each game, with those that are too close to it to tell apart.
func (v sensitivityView) pointsFinding() string {
	var buys []string
	where := map[string][]string{}
	for _, g := range v.games {
		gain := func(t *study.Trial) study.Shift { s, _ := t.Shift(g.id, v.win); return s }
		ups := slices.DeleteFunc(v.trials(false), func(t *study.Trial) bool { return !t.Higher || gain(t).Joint.Low <= 0 })
		if len(ups) == 0 {
			continue
		}
		slices.SortStableFunc(ups, func(a, b *study.Trial) int { return cmp.Compare(gain(b).Value, gain(a).Value) })
		var level []string
		for _, t := range ups {
			if overlap(gain(t).Estimate, gain(ups[0]).Estimate) {
				level = append(level, ownKey(t))
			}
		}
		buy := text.List(level, "or")
		if where[buy] == nil {
			buys = append(buys, buy)
		}
		where[buy] = append(where[buy], fmt.Sprintf("%s (%s)", g.id, chart.Points.Format(gain(ups[0]).Value)))
	}
	for i, buy := range buys {
		buys[i] = "on " + buy + " in " + text.List(where[buy], "and")
	}
	if buys == nil {
		return fmt.Sprintf("In no game does %s of anything clearly help %s to win.", v.step(), v.fighter())
	}
	return fmt.Sprintf("For percentage points of wins, %s does best to spend %s %s.", v.fighter(), v.step(), strings.Join(buys, "; "))
}

// ownKey returns a key without its fighter, or "rules.".
func ownKey(t *study.Trial) string {
	if _, key, _ := strings.Cut(t.Key, "."); !strings.HasPrefix(t.Key, "duel.") {
		return key
	}
	return t.Key
}

func (v sensitivityView) rankingFinding() string {
	tried := counted(uint64(len(keysOfTrials(v.trials(true)))), "assumed rule")
	if len(v.games) == 1 {
		return v.furthest(tried)
	}
	reversing, blurring := v.upsetting(lethality)
	var s string
	switch {
	case !v.ranks(lethality):
		s = "No game is clearly deadlier than another here, so there is no ranking by deaths for an assumption to change."
	case reversing != nil:
		s = fmt.Sprintf("The ranking of the games by deaths rests on assumptions: of the %s tried, %s can reverse two games.", tried, someKeys(reversing))
	case blurring != nil:
		s = fmt.Sprintf("None of the %s tried reverses the ranking of the games by deaths, but %s can leave two too close to call.", tried, someKeys(blurring))
	default:
		s = fmt.Sprintf("None of the %s, moved alone within its plausible range, changes the ranking of the games by deaths.", tried)
	}
	level := v.games.where(func(g *game) bool { return len(v.games.level(g, lethality)) > 1 })
	if len(level) > 0 && v.ranks(lethality) {
		s += " Deaths in " + text.List(level.ids(), "and") + " are too close to rank in the first place."
	}
	for _, metric := range rankedMetrics[1:] {
		if reversing, _ := v.upsetting(metric); reversing != nil {
			s += fmt.Sprintf(" The ranking by %s can be reversed by %s.", metricWords(metric), someKeys(reversing))
		}
	}
	return s
}

// ranks reports whether any two games stand clearly apart.
func (v sensitivityView) ranks(metric string) bool {
	return slices.ContainsFunc(v.games, func(g *game) bool { return len(v.games.level(g, metric)) < len(v.games) })
}

func (v sensitivityView) upsetting(metric string) (reversing, blurring []*study.Trial) {
	for _, u := range v.Upsets(metric) {
		if u.Reversed {
			reversing = append(reversing, u.Trial)
		} else {
			blurring = append(blurring, u.Trial)
		}
	}
	return reversing, blurring
}

// furthest is the finding for a lone game, which has no ranking.
func (v sensitivityView) furthest(tried string) string {
	g := v.games[0]
	t, s := v.strongest(g, lethality)
	if t == nil {
		return fmt.Sprintf("None of the %s tried clearly moves deaths in %s.", tried, g.id)
	}
	return fmt.Sprintf("Of the %s tried, %s moves deaths most: at %s they go from %s to %s.",
		tried, t.Key, t.To, chart.Share.Format(s.Base.Value), chart.Share.Format(s.Variant.Value))
}

// strongest returns the assumption that clearly moves a game's metric furthest, or nil.
func (v sensitivityView) strongest(g *game, metric string) (strongest *study.Trial, shift study.Shift) {
	for _, t := range v.trials(true) {
		if s, ok := t.Shift(g.id, metric); ok && s.Clear() && math.Abs(s.Value) > math.Abs(shift.Value) {
			strongest, shift = t, s
		}
	}
	return strongest, shift
}

func keysOfTrials(trials []*study.Trial) (keys []string) {
	for _, t := range trials {
		if !slices.Contains(keys, t.Key) {
			keys = append(keys, t.Key)
		}
	}
	return keys
}

func someKeys(trials []*study.Trial) string {
	const most = 3
	keys := keysOfTrials(trials)
	if len(keys) > most {
		keys = append(keys[:most-1], fmt.Sprint(len(keys)-most+1, " others"))
	}
	return text.List(keys, "or")
}
