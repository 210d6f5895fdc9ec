package reports

import (
	"cmp"
	"math"
	"slices"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
)

// A game is one ruleset's part of a run.
type game struct {
	*sim.Tally
	id      string
	style   chart.Style
	summary []sim.Figure
	endings []ending // the commonest first
}

// An ending is a cause, whichever fighter it put out.
type ending struct {
	name, help string
	state      rules.State
	sim.Estimate
}

type games []*game

// gamesOf leaves out a ruleset that an interrupted run never reached.
func gamesOf(tallies []*sim.Tally) (all games) {
	for _, t := range tallies {
		if t.Duels() == 0 {
			continue
		}
		g := &game{Tally: t, id: t.Match().Game.ID, style: styleOf(t.Match().Game), summary: t.Summary()}
		for _, c := range t.Causes() {
			if i := slices.IndexFunc(g.endings, func(e ending) bool { return e.name == c.Cause }); i >= 0 {
				g.endings[i].Estimate = g.either(g.endings[i].Estimate, c.Estimate)
			} else {
				g.endings = append(g.endings, ending{c.Cause, c.Help, c.State, c.Estimate})
			}
		}
		slices.SortStableFunc(g.endings, func(a, b ending) int { return cmp.Compare(b.Value, a.Value) })
		all = append(all, g)
	}
	return all
}

// either returns the share of two things that never happen in the same duel.
func (g *game) either(a, b sim.Estimate) sim.Estimate {
	return sim.ShareOf(uint64(math.Round((a.Value+b.Value)*float64(g.Duels()))), g.Duels())
}

// figure returns SIDE.METRIC, which every game has.
func (g *game) figure(metric string) sim.Figure {
	return g.summary[slices.IndexFunc(g.summary, func(f sim.Figure) bool { return f.Metric.String() == metric })]
}

func (g *game) shown(metric string) string {
	f := g.figure(metric)
	return unitOf(f.Metric).Format(f.Value)
}

func (games games) ids() []string {
	ids := make([]string, len(games))
	for i, g := range games {
		ids[i] = g.id
	}
	return ids
}

func (games games) where(holds func(*game) bool) games {
	return slices.DeleteFunc(slices.Clone(games), func(g *game) bool { return !holds(g) })
}

// ever reports whether a metric is above 0 in any game.
func (games games) ever(metric string) bool {
	return slices.ContainsFunc(games, func(g *game) bool { return g.figure(metric).Value > 0 })
}

// ranked returns the games from the highest figure to the lowest.
func (games games) ranked(metric string) games {
	return slices.SortedStableFunc(slices.Values(games), func(a, b *game) int {
		return cmp.Compare(b.figure(metric).Value, a.figure(metric).Value)
	})
}

// level returns the games whose intervals overlap that of one of them, itself included.
func (games games) level(with *game, metric string) games {
	return games.where(func(g *game) bool { return overlap(g.figure(metric).Estimate, with.figure(metric).Estimate) })
}

func overlap(a, b sim.Estimate) bool { return a.Low <= b.High && b.Low <= a.High }

// twins reports whether the two fighters differ in name alone.
func (games games) twins() bool {
	return !slices.ContainsFunc(games, func(g *game) bool { return g.Match().Sides[0].Signature != g.Match().Sides[1].Signature })
}

func (games games) name(side int) string { return nameOf(games[0].Match().Sides[side].Fighter) }

// fewest returns the duels of the game that has fewest.
func (games games) fewest() uint64 {
	return slices.MinFunc(games, func(a, b *game) int { return cmp.Compare(a.Duels(), b.Duels()) }).Duels()
}

func (games games) scale() string {
	switch {
	case len(games) == 0:
		return "no duels"
	case len(games) == 1:
		return counted(games.fewest(), "duel") + " in " + games[0].id
	case slices.ContainsFunc(games, func(g *game) bool { return g.Duels() != games.fewest() }):
		return text.Count(games.fewest()) + " duels or more in each ruleset"
	}
	return counted(games.fewest(), "duel") + " in each ruleset"
}
