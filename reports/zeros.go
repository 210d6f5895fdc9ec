package reports

import (
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// A gameZeros is what never came up in one ruleset's duels.
type gameZeros struct {
	Ruleset string       `json:"ruleset"`
	Zeros   []study.Zero `json:"zeros"`
	game    *game
}

// addZeros explains the zeros of a run: on the page under a heading of their own, and in result.json. The terminal
// tells only where nobody can die.
func (games games) addZeros(r *Report) {
	all := make([]gameZeros, len(games))
	var proofs errgroup.Group
	for i, g := range games {
		proofs.Go(func() error {
			all[i] = gameZeros{g.id, append([]study.Zero{}, study.Zeros(g.Tally)...), g}
			return nil
		})
	}
	_ = proofs.Wait() // none fails
	r.fields = append(r.fields, field{"zeros", all})

	t := newTable("", "ruleset", "outcome", "for", "why")
	var deathless []string
	for _, z := range all {
		z.addRows(t)
		if z.proved(study.Zero{Side: "a", Metric: "dead_unaided"}) && z.proved(study.Zero{Side: "b", Metric: "dead_unaided"}) {
			deathless = append(deathless, z.Ruleset)
		}
	}
	if deathless != nil {
		r.section("", onTerminal, note("Death is impossible here in "+text.List(deathless, "and")+", not merely rare: no fall of the dice leads to it."))
	}
	if len(t.rows) > 0 {
		r.section("What never happened", onPage, t, note("Impossible means proved so for these fighters, weapons and rules: no fall of "+
			"the dice leads to it. What is not ruled out may be rare, or impossible for a reason that the proof cannot see; the bound on "+
			"its chance is the top of its 95% interval."))
	}
}

func (z gameZeros) proved(zero study.Zero) bool {
	zero.Impossible = true
	return slices.Contains(z.Zeros, zero)
}

// addRows gives one row to what both fighters were spared for the same reason.
func (z gameZeros) addRows(t *table) {
	for _, impossible := range []bool{true, false} {
		why := "impossible"
		if !impossible {
			why = "not ruled out; at most " + chart.Share.Format(sim.ShareOf(0, z.game.Duels()).High)
		}
		for _, zero := range z.Zeros {
			side, mirror := slices.Index(sideNames[:], zero.Side), zero
			mirror.Side = sideNames[1-side]
			whom, both := nameOf(z.game.Match().Sides[side].Fighter), slices.Contains(z.Zeros, mirror)
			if both {
				whom = "either fighter"
			}
			if zero.Impossible == impossible && (side == 0 || !both) {
				t.row(z.Ruleset, z.words(zero, side), whom, why)
			}
		}
	}
}

func (z gameZeros) words(zero study.Zero, side int) string {
	endings := z.game.Match().Sides[side].Endings
	if i := slices.IndexFunc(endings, func(e rules.Ending) bool { return e.Name == zero.Cause }); i > 0 {
		return fmt.Sprintf("%s by %s", endings[i].State, endings[i].Help)
	}
	return map[string]string{"dead": "any death in the duel", "dead_unaided": "any death before help comes",
		"crippled": "a crippled limb", "severed": "a severed limb"}[zero.Metric]
}
