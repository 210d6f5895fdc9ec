package reports

import (
	"fmt"
	"slices"
	"strings"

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

	t := newTable("", "ruleset", "to", "what never happened", "why")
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

// addRows gives one row to all that the same fighters were spared for the same reason.
func (z gameZeros) addRows(t *table) {
	for _, impossible := range []bool{true, false} {
		why := "impossible"
		if !impossible {
			why = "not ruled out; each at most " + chart.Share.Format(sim.ShareOf(0, z.game.Duels()).High)
		}
		var alone [2][]study.Zero
		var both []study.Zero
		for _, zero := range z.Zeros {
			side, mirror := slices.Index(sideNames[:], zero.Side), zero
			switch mirror.Side = sideNames[1-side]; {
			case zero.Impossible != impossible:
			case !slices.Contains(z.Zeros, mirror):
				alone[side] = append(alone[side], zero)
			case side == 0:
				both = append(both, zero)
			}
		}
		sides := &z.game.Match().Sides
		add := func(whom string, endings rules.Endings, zeros []study.Zero) {
			if zeros != nil {
				t.row(z.Ruleset, whom, zeroWords(zeros, endings), why)
			}
		}
		add("either fighter", sides[0].Endings, both)
		for i := range sides {
			add(nameOf(sides[i].Fighter), sides[i].Endings, alone[i])
		}
	}
}

var zeroMetrics = map[string]string{
	"dead": "dying in the duel", "dead_unaided": "dying before help comes", "crippled": "losing a limb", "severed": "having a limb severed",
}

func zeroWords(zeros []study.Zero, endings rules.Endings) string {
	words := make([]string, len(zeros))
	for i, zero := range zeros {
		words[i] = zeroMetrics[zero.Metric]
		if cause := slices.IndexFunc(endings, func(e rules.Ending) bool { return e.Name == zero.Cause }); cause > 0 {
			words[i] = fmt.Sprintf("%s by %s", endings[cause].State, endings[cause].Help)
		}
	}
	return strings.Join(words, "; ")
}
