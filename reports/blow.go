package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// Blow reports what one blow can do, and how many it takes. Its own files are blow.csv, blows_needed.csv,
// blows_within.csv and aims.csv.
func Blow(result *study.BlowResult) *Report {
	s := result.Scenario
	r := newReport("blow", s, "exact odds where possible, else "+counted(s.Duels(), "sample"))
	if result.Partial {
		r.partial = "the study was stopped early. Some figures are missing, or rest on fewer samples."
	}
	r.fields = append(r.fields, field{"duels", s.Duels()})
	addBlowData(r, result)
	warnOfBlows(r, result)

	sides := blowSidesOf(result)
	var findings []string
	for _, side := range sides {
		findings = append(findings, side.finding())
		r.section("", onTerminal, side.oddsTable(), side.countsTable())
		if len(side.victims) == 1 && blowLands(side.victims[0]) {
			r.section("", onTerminal, locationOddsTable(side.victims[0]))
		}
		r.section("One blow on "+side.whom, onPage, side.oddsTable(), side.oddsPlot(), side.bodyPlot())
		r.section("Blow after blow on "+side.whom, onPage, side.countsTable(), side.countsPlot())
	}
	r.finding = cmp.Or(strings.Join(findings, " "), "No blow was worked out.")
	r.section("", onTerminal, blowKey)
	r.section("How to read these", onPage, paragraph(blowKey))
	for _, ranking := range result.Aims {
		addAimSections(r, ranking)
	}
	r.section("Run it again", onPage, commands{{"The whole study, with the same dice", rerunLine("blow", s)}})
	r.addBackground(s)
	for _, side := range sides {
		byLocation := r.section("Location by location, on "+side.whom, foldedOnPage)
		for _, v := range side.victims {
			if blowLands(v) {
				byLocation.add(locationOddsTable(v))
			}
		}
	}
	return r
}

const blowKey note = "Each blow has landed on the body, so no attack or defence is rolled. To stop is to put out of the fight in any way, " +
	"death included. No time passes between blows: nobody bleeds, regenerates, or passes out on their own turn, so a real duel may " +
	"need fewer blows, or more."

// A blowSide is one fighter as the victim in each game, or both fighters if they are the same.
type blowSide struct {
	whom, suffix string // the suffix ends the names of plots
	victims      []*study.Victim
}

func blowSidesOf(result *study.BlowResult) []blowSide {
	if len(result.Victims) == 0 {
		return nil
	}
	var sides []blowSide
	for i, name := range sideNames {
		sides = append(sides, blowSide{nameOf(result.Scenario.Fighters()[i]), "-" + name,
			slices.DeleteFunc(slices.Clone(result.Victims), func(v *study.Victim) bool { return v.Side != name })})
	}
	if !slices.ContainsFunc(result.Victims, func(v *study.Victim) bool { return v.Match.Sides[0].Signature != v.Match.Sides[1].Signature }) {
		return []blowSide{{"either fighter", "", sides[0].victims}}
	}
	return sides
}

func (side blowSide) ids(where func(*study.Victim) bool) (ids []string) {
	for _, v := range side.victims {
		if where(v) {
			ids = append(ids, v.Match.Game.ID)
		}
	}
	return ids
}

func blowLands(v *study.Victim) bool { return v.All.Chance > 0 }

func (side blowSide) finding() string {
	if side.ids(blowLands) == nil {
		return "No blow lands on the body of " + side.whom + "."
	}
	sentence := func(verb string, chance func(*study.Victim) float64) string {
		var words []string
		for _, v := range slices.SortedStableFunc(slices.Values(side.victims), func(a, b *study.Victim) int { return cmp.Compare(chance(b), chance(a)) }) {
			if chance(v) > 0 {
				words = append(words, chart.Share.Format(chance(v))+" in "+v.Match.Game.ID)
			}
		}
		if words == nil {
			return ""
		}
		return verb + " " + text.List(words, "and")
	}
	s := "One landed blow does not stop " + side.whom + " in " + text.List(side.ids(blowLands), "or") + "."
	if stops := sentence("stops "+side.whom+" with a chance of", func(v *study.Victim) float64 { return v.All.Stopped }); stops != "" {
		s = "One landed blow " + stops + "; it " +
			cmp.Or(sentence("kills with a chance of", func(v *study.Victim) float64 { return v.All.Dead }), "does not kill") + "."
	}
	if ids := side.ids(func(v *study.Victim) bool { return v.ToStop.Never && blowLands(v) }); ids != nil {
		s += fmt.Sprintf(" No number of these blows can stop %s in %s.", side.whom, text.List(ids, "or"))
	}
	if ids := side.ids(func(v *study.Victim) bool { return v.ToKill.Never && !v.ToStop.Never }); ids != nil {
		s += fmt.Sprintf(" No number of them can kill in %s.", text.List(ids, "or"))
	}
	return s
}

func warnOfBlows(r *Report, result *study.BlowResult) {
	for _, f := range result.Scenario.Fighters() {
		if f.Wounded > 0 {
			r.warn("%s starts duels %s wounded, but these blows fall on an unhurt fighter", nameOf(f), f.Wounded)
		}
	}
	for _, v := range result.Victims {
		whom, id := nameOf(v.Match.Sides[slices.Index(sideNames[:], v.Side)].Fighter), v.Match.Game.ID
		if !blowLands(v) {
			r.warn("no blow can land on the body of %s in %s: there is none to hit, or the attacker aims elsewhere", whom, id)
		} else if v.Samples > 0 {
			r.warn("the dice of a blow on %s in %s fall in too many ways for exact odds, so those are from %s", whom, id, counted(v.Samples, "sampled blow"))
		}
	}
	for _, ranking := range result.Aims {
		warnOfAims(r, result, ranking)
	}
}

var blowGoals = [2]string{"stop", "kill"}

func blowCounts(v *study.Victim) [2]study.BlowCount { return [2]study.BlowCount{v.ToStop, v.ToKill} }

func addBlowData(r *Report, result *study.BlowResult) {
	r.addData("blow", strings.Fields(`ruleset side location chance dead unconscious incapacitated disabled crippled severed
		stopped harmless method samples`), func(rec *record) {
		for _, v := range result.Victims {
			for _, o := range append(slices.Clip(v.Locations), v.All) {
				rec.text(v.Match.Game.ID, v.Side, o.Location)
				rec.number(o.Chance, o.Dead, o.Unconscious, o.Incapacitated, o.Disabled, o.Crippled, o.Severed, o.Stopped, o.Harmless)
				rec.method(v.Samples == 0, v.Samples).end()
			}
		}
	})
	everyCount := func(write func(start func() *record, c study.BlowCount)) func(*record) {
		return func(rec *record) {
			for _, v := range result.Victims {
				for i, c := range blowCounts(v) {
					write(func() *record { return rec.text(v.Match.Game.ID, v.Side, blowGoals[i]) }, c)
				}
			}
		}
	}
	r.addData("blows_needed", strings.Fields("ruleset side goal metric value low high method samples never"),
		everyCount(func(start func() *record, c study.BlowCount) {
			for i, e := range []sim.Estimate{c.Mean, c.Quantile(0.5), c.Quantile(0.95)} {
				start().text([]string{"mean", "median", "p95"}[i]).estimate(e).method(c.Exact, c.Samples).text(fmt.Sprint(c.Never)).end()
			}
		}))
	r.addData("blows_within", strings.Fields("ruleset side goal blows value low high method samples"),
		everyCount(func(start func() *record, c study.BlowCount) {
			for i, e := range c.Within {
				start().count(uint64(i+1)).estimate(e).method(c.Exact, c.Samples).end()
			}
		}))
	addAimData(r, result.Aims)
}

// method adds the cells method and samples.
func (rec *record) method(exact bool, samples uint64) *record {
	if exact {
		return rec.text("exact").number(math.NaN())
	}
	return rec.text("sampled").count(samples)
}
