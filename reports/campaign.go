package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// Campaign reports whether a character will last. Its own file is campaign.csv.
func Campaign(result *study.CampaignResult) *Report {
	s := result.Scenario
	c := campaignReport{s: s, hero: nameOf(s.Fighters()[0])}
	var counts []string
	for _, t := range result.Tallies {
		id := t.Match().Game.ID
		if counts = append(counts, text.Count(t.Campaigns())+" in "+id); t.Campaigns() > 0 {
			standings := t.Standings()
			c.games = append(c.games, campaignGame{t, id, standings, standings[len(standings)-1]})
		}
	}
	r := newReport("campaign", s, counted(s.Duels(), "campaign")+" in each ruleset")
	if result.Partial() {
		r.scale = "fewer than " + r.scale
		r.partial = fmt.Sprintf("the study was stopped early. Of the %s asked for, it has %s.", counted(s.Duels(), "campaign"), text.List(counts, "and"))
	}
	r.finding = c.finding()
	r.fields = append(r.fields, field{"campaigns", s.Duels()}, field{"fights", s.Fights()})
	r.addData("campaign", strings.Fields("ruleset fights metric value low high campaigns"), c.writeRows)
	if len(c.games) > 0 {
		c.warn(r)
		r.section("At a glance", onBoth, c.glanceTable(), c.key(r.scale))
		r.section("Fight by fight", onPage, c.survivalPlot(), c.costPlot())
		r.section("How careers end", onPage, c.fatesPlot())
	}
	r.section("Run it again", onPage, commands{{"Every campaign, with the same dice", rerunLine("campaign", s)}})
	r.addBackground(s)
	for _, g := range c.games {
		r.section("Every figure in "+g.id, foldedOnPage, g.everyFight())
	}
	return r
}

type campaignReport struct {
	s     *scenarios.Scenario
	hero  string
	games []campaignGame
}

type campaignGame struct {
	*study.CampaignTally
	id        string
	standings []study.Standing
	last      study.Standing
}

// A campaignMetric is one figure of a standing. One without a heading is left out of the tables.
type campaignMetric struct {
	name, head string
	unit       chart.Unit
	of         func(study.Standing) sim.Estimate
}

var campaignMetrics = []campaignMetric{
	{"alive", "alive", chart.Share, func(s study.Standing) sim.Estimate { return s.Alive }},
	{"unmaimed", "unmaimed", chart.Share, func(s study.Standing) sim.Estimate { return s.Unmaimed }},
	{"able", "able to fight", chart.Share, func(s study.Standing) sim.Estimate { return s.Able }},
	{"whole", "all three", chart.Share, func(s study.Standing) sim.Estimate { return s.Whole }},
	{"retired", "", chart.Share, func(s study.Standing) sim.Estimate { return s.Retired }},
	{"dead_unaided", "", chart.Share, func(s study.Standing) sim.Estimate { return s.DeadUnaided }},
	{"dead_later", "", chart.Share, func(s study.Standing) sim.Estimate { return s.DeadLater }},
	{"fights_mean", "fights", chart.Number, func(s study.Standing) sim.Estimate { return s.Fought }},
	{"wins_mean", "wins", chart.Number, func(s study.Standing) sim.Estimate { return s.Won }},
	{"days_mean", "days healing", chart.Number, func(s study.Standing) sim.Estimate { return s.Days }},
}

func (c campaignReport) writeRows(rec *record) {
	for _, g := range c.games {
		for _, s := range g.standings {
			for _, m := range campaignMetrics {
				rec.text(g.id).count(uint64(s.Fights)).text(m.name).estimate(m.of(s)).count(g.Campaigns()).end()
			}
		}
	}
}

func (c campaignReport) fights() string { return counted(uint64(c.s.Fights()), "fight") }

func (c campaignReport) finding() string {
	if len(c.games) == 0 {
		return "No campaigns were counted."
	}
	listed := func(of func(study.Standing) sim.Estimate) string {
		var words []string
		for _, g := range slices.SortedStableFunc(slices.Values(c.games), func(a, b campaignGame) int {
			return cmp.Compare(of(b.last).Value, of(a.last).Value)
		}) {
			words = append(words, chart.Share.Format(of(g.last).Value)+" in "+g.id)
		}
		return text.List(words, "and")
	}
	return fmt.Sprintf("After %s, the chance that %s is alive, unmaimed and still able to fight is %s. The chance of being alive at all is %s.",
		c.fights(), c.hero, listed(func(s study.Standing) sim.Estimate { return s.Whole }), listed(func(s study.Standing) sim.Estimate { return s.Alive }))
}

func (c campaignReport) warn(r *Report) {
	const many = 0.5
	for _, g := range c.games {
		if n := len(g.standings); n > 1 && g.standings[n-2].Retired.Value > many {
			r.warn("%s of campaigns in %s stop early because %s is not fit to fight after %s of rest, which makes the game look "+
				"safer than %s would be; campaign.rest_days sets the rest", chart.Share.Format(g.standings[n-2].Retired.Value), g.id, c.hero,
				counted(uint64(c.s.Care().Days), "day"), c.fights())
		}
		if fighter, _ := g.Match().Sides[0].Enter(); !isHealer(fighter) {
			r.warn("%s has no rules for rest, so there %s starts every fight fresh", g.id, c.hero)
		}
	}
}

func isHealer(c rules.Combatant) bool {
	_, heals := c.(rules.Healer)
	return heals
}

func newStandingsTable(first string) *table {
	t := newTable("", first)
	for _, m := range campaignMetrics {
		if m.head != "" {
			t.head = append(t.head, m.head)
		}
	}
	return t
}

func (r *row) standing(s study.Standing) {
	for _, m := range campaignMetrics {
		if m.head != "" {
			r.estimate(m.unit, m.of(s))
		}
	}
}

func (c campaignReport) glanceTable() *table {
	t := newStandingsTable("ruleset")
	for _, g := range c.games {
		t.row(g.id).standing(g.last)
	}
	return t
}

func (g campaignGame) everyFight() *table {
	t := newStandingsTable("after fight")
	for _, s := range g.standings {
		t.row(digits(uint64(s.Fights))).standing(s)
	}
	return t
}

func (c campaignReport) key(scale string) note {
	care, fewest := "no", c.games[0].Campaigns()
	if c.s.Care().Skilled {
		care = "skilled"
	}
	for _, g := range c.games {
		fewest = min(fewest, g.Campaigns())
	}
	widest := sim.ShareOf(fewest/2, fewest)
	return note(fmt.Sprintf("%s meets a fresh %s up to %s, with %s of rest and %s care after each. A campaign stops at death, or when "+
		"a rest leaves the fighter unfit; one who stops counts as alive from then on. Fights, wins and days are means per campaign. "+
		"With %s, each share is good to ±%s points (95%%). Where a game gives no healing, the rule for it is assumed.",
		c.hero, nameOf(c.s.Fighters()[1]), counted(uint64(c.s.Fights()), "time"), counted(uint64(c.s.Care().Days), "day"), care,
		scale, chart.Number.Format(100*(widest.High-widest.Value))))
}
