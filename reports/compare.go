package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// Compare reports what a variant changed. Its own file is compare.csv.
func Compare(c *study.Comparison) *Report {
	v := comparisonView{Comparison: c, shifts: c.Shifts()}
	for _, p := range c.Pairings {
		if p.Base.Duels() > 0 {
			v.fought = append(v.fought, p)
		}
	}
	r := newReport("compare", c.Base, counted(c.Base.Duels(), "paired duel")+" in each ruleset")
	r.title += ": base and variant"
	for _, w := range slices.Concat(c.Variant.Warnings(), c.Warnings()) {
		if !slices.Contains(r.cautions, w.Error()) {
			r.cautions = append(r.cautions, w.Error())
		}
	}
	if c.Partial() {
		r.partial = "the comparison was stopped early; the column `duels` says how many each ruleset has."
		r.scale = "fewer than " + r.scale
	}
	r.finding = v.finding()
	r.fields = append(r.fields, field{"duels", c.Base.Duels()}, field{"variant", string(c.Variant.TOML())})
	r.addData("compare", shiftColumns, func(rec *record) {
		for _, s := range v.shifts {
			rec.shift(s).end()
		}
	})
	if len(v.fought) > 0 {
		v.warnOfStalemates(r)
		r.section("What moved", onBoth, v.table(v.headline), v.key())
		r.section("The differences", onPage, v.plot())
	}
	if flips := v.flips(); len(flips) > 0 {
		r.section("", onTerminal, flips[:2])
		r.section("Duels that came out differently", onPage, flips)
	}
	r.section("What differs in the scenarios", onPage, v.changesTable())
	if !slices.ContainsFunc(c.Base.Changes(), func(c scenarios.Change) bool { return flagOfKey[c.Key] == "" }) { // --set cannot change a base
		r.section("Run it again", onPage, commands{{"The whole comparison, with the same dice", v.rerun()}})
	}
	r.section("The base scenario", onPage, paragraph("What follows describes the base."))
	r.addBackground(c.Base)
	r.section("The whole variant", foldedOnPage, listing(c.Variant.TOML()))
	r.section("Every figure", foldedOnPage, v.table(func(study.Shift) bool { return true }))
	return r
}

var shiftColumns = strings.Fields(`ruleset side metric base variant difference difference_low difference_high duels
	joint_low joint_high clear`)

// shift adds the cells of [shiftColumns].
func (rec *record) shift(s study.Shift) *record {
	return rec.text(s.Ruleset, s.Side, s.Name).number(s.Base.Value, s.Variant.Value).estimate(s.Estimate).count(s.Duels).
		number(s.Joint.Low, s.Joint.High).text(strconv.FormatBool(s.Clear()))
}

type comparisonView struct {
	*study.Comparison
	shifts []study.Shift
	fought []*sim.Pairing
}

// comparedMetrics are those that a designer looks at first.
var comparedMetrics = []string{lethality, unaided, crippling, "a.win", stalemate, blows}

// headline picks the main metrics of the games in which something changed, and leaves out what never happens.
func (v comparisonView) headline(s study.Shift) bool {
	return slices.Contains(comparedMetrics, s.Metric.String()) && (s.Base.Value > 0 || s.Variant.Value > 0) &&
		(!slices.Contains(v.unchanged(), s.Ruleset) || len(v.unchanged()) == len(v.fought))
}

// unchanged returns the games in which every duel came out the same.
func (v comparisonView) unchanged() (ids []string) {
	for _, p := range v.fought {
		id := p.Base.Match().Game.ID
		if !slices.ContainsFunc(v.shifts, func(s study.Shift) bool { return s.Ruleset == id && s.Estimate != sim.Estimate{} }) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (v comparisonView) finding() string {
	same := v.unchanged()
	clear := slices.DeleteFunc(slices.Clone(v.shifts), func(s study.Shift) bool { return !s.Clear() })
	var finding string
	switch {
	case len(v.fought) == 0:
		return "No duels were counted."
	case len(same) == len(v.fought):
		return "The variant changed nothing: every duel came out the same in " + text.List(same, "and") + ", so every difference is exactly 0."
	case len(clear) == 0:
		finding = fmt.Sprintf("No difference is clear of chance, allowing for the %d figures compared: no share moved by more than %s points.",
			len(v.shifts), strings.TrimPrefix(chart.Points.Format(v.widest()), "+"))
	default:
		finding = fmt.Sprintf("The variant %s. Allowing for the %d figures compared, %d moved by more than chance.",
			text.List(v.largest(clear), "and"), len(v.shifts), len(clear))
	}
	if same != nil {
		finding += " Nothing changed in " + text.List(same, "or") + "."
	}
	return finding
}

func (v comparisonView) widest() (most float64) {
	for _, s := range v.shifts {
		if s.Unit == sim.Share {
			most = max(most, -s.Joint.Low, s.Joint.High)
		}
	}
	return most
}

// largest words the two largest clear shifts, of different metrics. Main metrics come before others, and shares before means.
func (v comparisonView) largest(clear []study.Shift) (clauses []string) {
	rank := func(s study.Shift) (rank int) {
		if !slices.Contains(comparedMetrics, s.Metric.String()) {
			rank += 2
		}
		if s.Unit != sim.Share {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(clear, func(a, b study.Shift) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)))
	})
	for len(clear) > 0 && len(clauses) < 2 {
		s, verb := clear[0], "raises"
		if s.Value < 0 {
			verb = "lowers"
		}
		clauses = append(clauses, fmt.Sprintf("%s %s in %s from %s to %s", verb, metricWords(s.Metric.String()), s.Ruleset,
			unitOf(s.Metric).Format(s.Base.Value), unitOf(s.Metric).Format(s.Variant.Value)))
		clear = slices.DeleteFunc(clear, func(other study.Shift) bool {
			return strings.TrimSuffix(other.Name, "_unaided") == strings.TrimSuffix(s.Name, "_unaided")
		})
	}
	return clauses
}

func (v comparisonView) warnOfStalemates(r *Report) {
	for _, s := range v.shifts {
		if most := max(s.Base.Value, s.Variant.Value); s.Metric.String() == stalemate && most >= manyStalemates {
			r.warn("up to %s of duels in %s are stalemates, which makes it look safer than a fight to the finish; raise duel.max_rounds",
				chart.Share.Format(most), s.Ruleset)
		}
	}
}
