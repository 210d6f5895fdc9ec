package reports

import (
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
)

const (
	lethality = "duel.lethality"
	unaided   = "duel.lethality_unaided"
	crippling = "duel.crippling"
	stalemate = "duel.stalemate"
	blows     = "duel.blows_mean"
	seconds   = "duel.seconds_mean"
)

// manyStalemates is the share from which stalemates bend the other figures.
const manyStalemates = 0.01

// finding names a game as first in something only where its interval is clear of the others'.
func (games games) finding() string {
	if len(games) == 0 {
		return "No duels were counted."
	}
	sentences := []string{games.deaths(), games.lateDeaths(), games.undecided(), games.wounds(), games.winner()}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

func (games games) deaths() string {
	ranked := games.ranked(lethality)
	top := ranked[0]
	figure := fmt.Sprintf("%s of its duels end in a death (%s)%s", top.shown(lethality),
		chart.Share.Bounds(chart.Estimate(top.figure(lethality).Estimate)), top.commonestDeath())
	switch level := ranked.level(top, lethality); {
	case !games.ever(lethality):
		return games.noDeaths()
	case len(games) == 1:
		return "In " + top.id + ", " + strings.Replace(figure, "its ", "", 1) + "."
	case len(level) > 1:
		return fmt.Sprintf("No one game is clearly the deadliest: deaths in %s are too close to tell apart in %s.",
			level.listed(lethality), counted(level.fewest(), "duel"))
	}
	return fmt.Sprintf("The deadliest game is %s: %s, against %s.", top.id, figure, ranked[1:].against())
}

func (games games) noDeaths() string {
	s := fmt.Sprintf("No duel ended in a death in %s, so the chance of one is at most %s.",
		text.List(games.ids(), "or"), chart.Share.Format(sim.ShareOf(0, games.fewest()).High))
	return strings.Replace(s, "at most <", "under ", 1)
}

// lateDeaths speaks only if the deaths before help comes tell another story.
func (games games) lateDeaths() string {
	top := games.ranked(unaided)[0]
	switch {
	case !games.ever(unaided):
	case !games.ever(lethality):
		return "But fighters die before help comes in " + games.where(func(g *game) bool { return g.figure(unaided).Value > 0 }).listed(unaided) + "."
	case top != games.ranked(lethality)[0] && len(games.level(top, unaided)) == 1:
		return fmt.Sprintf("Counting those who die before help comes, %s is the deadliest (%s).", top.id, top.shown(unaided))
	}
	return ""
}

// listed returns "hitloc (55.3%) and gurps (54.9%)".
func (games games) listed(metric string) string {
	words := make([]string, len(games))
	for i, g := range games {
		words[i] = fmt.Sprintf("%s (%s)", g.id, g.shown(metric))
	}
	return text.List(words, "and")
}

// against returns "12.0% in gurps and none in larp".
func (games games) against() string {
	var words, none []string
	for _, g := range games {
		if g.figure(lethality).Value == 0 {
			none = append(none, g.id)
		} else {
			words = append(words, g.shown(lethality)+" in "+g.id)
		}
	}
	if none != nil {
		words = append(words, "none in "+text.List(none, "or"))
	}
	return text.List(words, "and")
}

func (g *game) commonestDeath() string {
	deaths := slices.DeleteFunc(slices.Clone(g.endings), func(e ending) bool { return e.state != rules.Dead || e.Value == 0 })
	if len(deaths) == 0 || len(deaths) > 1 && overlap(deaths[0].Estimate, deaths[1].Estimate) {
		return ""
	}
	return ", most often by " + deaths[0].help
}

// undecided keeps a game of stalemates from passing as a safe one.
func (games games) undecided() string {
	stuck := games.where(func(g *game) bool { return g.figure(stalemate).Value >= manyStalemates })
	if len(stuck) == 0 {
		return ""
	}
	return "Duels end in stalemate in " + stuck.listed(stalemate) + "."
}

// wounds gives the rest of the story, since deaths alone mislead.
func (games games) wounds() string {
	if g := games[0]; len(games) == 1 {
		return fmt.Sprintf("A fighter is crippled in %s of duels, and the average duel takes %s blows.", g.shown(crippling), g.shown(blows))
	}
	var clauses []string
	if top := games.ranked(crippling)[0]; len(games.level(top, crippling)) == 1 {
		clauses = append(clauses, fmt.Sprintf("cripplings are commonest in %s (%s)", top.id, top.shown(crippling)))
	}
	// A stalemate is no finish, however few its blows.
	if quick := games.ranked(blows)[len(games)-1]; len(games.level(quick, blows)) == 1 && quick.figure(stalemate).Value < manyStalemates {
		clauses = append(clauses, fmt.Sprintf("a duel takes the fewest blows in %s (%s)", quick.id, quick.shown(blows)))
	}
	if clauses == nil {
		return ""
	}
	s := strings.Join(clauses, ", and ")
	return strings.ToUpper(s[:1]) + s[1:] + "."
}

// winner names the favourite, unless the fighters are the same.
func (games games) winner() string {
	if games.twins() {
		return ""
	}
	var clauses []string
	for i, side := range sideNames {
		ahead := games.where(func(g *game) bool { return g.figure(side+".win").Low > g.figure(sideNames[1-i]+".win").High })
		switch {
		case len(ahead) == 0:
		case len(games) == 1:
			return fmt.Sprintf("%s is the favourite, and wins %s.", games.name(i), ahead[0].shown(side+".win"))
		case len(ahead) == len(games):
			return games.name(i) + " is the favourite in every game."
		case clauses == nil:
			clauses = append(clauses, games.name(i)+" is the favourite in "+text.List(ahead.ids(), "and"))
		default:
			clauses = append(clauses, games.name(i)+" in "+text.List(ahead.ids(), "and"))
		}
	}
	if clauses == nil {
		return ""
	}
	return strings.Join(clauses, "; ") + "."
}

func (games games) warnOfStalemates(r *Report) {
	for _, g := range games {
		if g.figure(stalemate).Value >= manyStalemates {
			r.warn("%s of duels in %s are stalemates after %s, which makes it look safer than a fight to the finish; "+
				"raise duel.max_rounds, or see whether the fighters can hurt each other at all",
				g.shown(stalemate), g.id, counted(uint64(g.Match().Frame.MaxRounds), "round"))
		}
	}
}
