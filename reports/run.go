package reports

import (
	"fmt"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/sim"
)

// Run reports which game is deadliest, how, and how fast. Its own files are summary.csv, locations.csv, rounds.csv and
// causes.csv.
func Run(result *sim.Result) *Report { return runReport(result, true) }

// Glimpse is [Run] without its account of what never happened, whose proofs can take a good part of a second. It is for
// a program that redraws a result many times as duels come in. The finding, the plots and the CSV files are the same.
func Glimpse(result *sim.Result) *Report { return runReport(result, false) }

func runReport(result *sim.Result, withZeros bool) *Report {
	s, games := result.Scenario, gamesOf(result.Tallies)
	r := newReport("run", s, games.scale())
	r.partial = shortfall(result)
	r.finding = games.finding()
	r.fields = append(r.fields, field{"duels", s.Duels()}, field{"tallies", result.Tallies})
	if shard := result.Shard; shard.Count > 1 {
		r.fields = append(r.fields, field{"shard", shard})
		r.scale += fmt.Sprintf(" (shard %d/%d)", shard.Index, shard.Count)
	}
	games.addData(r)
	if len(games) > 0 {
		games.warnOfStalemates(r)
		r.section("", onTerminal, games.terminalTable(), games.endingsTable(), games.terminalKey())
		r.section("At a glance", onPage, games.glanceTable(), games.glanceKey(), games.lethalityPlot())
		r.section("How duels end", onPage, games.outcomesPlot(), games.winsPlot(), games.causesPlot())
		if withZeros {
			games.addZeros(r)
		}
		r.section("How long they last", onPage, games.durationPlot())
		r.section("Where blows land", onPage, games.bodyPlots()...)
	}
	again := commands{{"The whole run, with the same dice", rerunLine("run", s)}}
	for _, g := range games {
		for _, n := range g.Notable() {
			again = append(again, command{g.id + ", " + n.Why, replayLine(s, g.Match().Game, n.Number)})
		}
	}
	r.section("Run it again, or read a duel", onPage, again)
	r.addBackground(s)
	r.section("Every figure", foldedOnPage, games.everyFigure())
	return r
}

// shortfall says what an interrupted run lacks, or is "".
func shortfall(result *sim.Result) string {
	if !result.Partial() {
		return ""
	}
	var counts []string
	for _, t := range result.Tallies {
		counts = append(counts, text.Count(t.Duels())+" in "+t.Match().Game.ID)
	}
	_, asked := result.Shard.Of(result.Scenario.Duels())
	return fmt.Sprintf("the run was stopped early. Of the %s asked for, it has %s.", counted(asked, "duel"), text.List(counts, "and"))
}

func (games games) addData(r *Report) {
	r.addData("summary", summaryColumns, func(rec *record) {
		for _, g := range games {
			for _, f := range g.summary {
				rec.figure(g.id, f, g.Duels()).end()
			}
		}
	})
	r.addData("locations", strings.Fields(`ruleset side location hits crippled severed ended hits_low hits_high
		crippled_low crippled_high severed_low severed_high ended_low ended_high duels`), func(rec *record) {
		for _, g := range games {
			for _, l := range g.Locations() {
				rec.text(g.id, l.Side, l.Location).number(l.Hits.Value, l.Crippled.Value, l.Severed.Value, l.Ended.Value)
				for _, e := range []sim.Estimate{l.Hits, l.Crippled, l.Severed, l.Ended} {
					rec.number(e.Low, e.High)
				}
				rec.count(g.Duels()).end()
			}
		}
	})
	r.addData("rounds", []string{"ruleset", "round", "duels_ended", "duels_with_death"}, func(rec *record) {
		for _, g := range games {
			for _, c := range g.Rounds() {
				rec.text(g.id).count(uint64(c.Round), c.Ended, c.WithDeath).end()
			}
		}
	})
	r.addData("causes", []string{"ruleset", "side", "cause", "value", "low", "high", "duels", "state"}, func(rec *record) {
		for _, g := range games {
			for _, c := range g.Causes() {
				rec.text(g.id, c.Side, c.Cause).estimate(c.Estimate).count(g.Duels()).text(c.State.String()).end()
			}
		}
	})
}

var summaryColumns = []string{"ruleset", "side", "metric", "value", "low", "high", "duels"}

// figure adds the cells of [summaryColumns].
func (rec *record) figure(ruleset string, f sim.Figure, duels uint64) *record {
	return rec.text(ruleset, f.Side, f.Name).estimate(f.Estimate).count(duels)
}
