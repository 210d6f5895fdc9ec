package main

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim/study"
)

type campaignCommand struct {
	Fights *string `placeholder:"N" help:"Fights in a campaign. Without it, the scenario's campaign.fights."`
	jobFlags
}

func (campaignCommand) Help() string {
	return `Fighter a meets a fresh b again and again, rests after each fight, and carries over what does not heal. It tells, fight by fight, the chance of being alive, unmaimed and able to fight, and the days spent recovering. --duels is the number of campaigns; without it, the scenario's duels, up to 100,000.

Examples:

  sim campaign veteran
  sim campaign knight-ogre --fights 5
  sim campaign veteran --set campaign.rest_days=7 --set campaign.care=none --duels 1M`
}

func (cmd campaignCommand) Run(c *console) error {
	var fights []scenarios.Change
	if cmd.Fights != nil {
		fights = append(fights, scenarios.Change{Key: "campaign.fights", Value: *cmd.Fights, Place: rules.Place{File: "--fights"}})
	}
	s, err := cmd.loadForSamples(c, fights...)
	if err != nil {
		return err
	}
	campaigns := s.Duels() * uint64(len(s.Matches()))
	bar := c.progress(text.Count(campaigns)+" campaigns", campaigns)
	defer bar.done()
	options, err := cmd.options(bar)
	if err != nil {
		return err
	}
	out, err := cmd.open(s, "campaign", "campaign.csv")
	if err != nil {
		return err
	}
	defer out.Close()
	result, stopped := study.Campaign(c.ctx, s, options)
	if bar.done(); result == nil {
		return stopped
	}
	return cmp.Or(out.deliver(c, reports.Campaign(result)), stopped)
}

// loadForSamples is for a command whose every sample costs many duels. Unless the command line says how many to take,
// it takes no more than put a share within a third of a point.
func (f jobFlags) loadForSamples(c *console, more ...scenarios.Change) (*scenarios.Scenario, error) {
	const enough = 100_000
	s, err := f.load(c, more...)
	if err != nil || s.Duels() <= enough || slices.ContainsFunc(s.Changes(), func(c scenarios.Change) bool { return c.Key == "duels" }) {
		return s, err
	}
	return s.With(scenarios.Change{Key: "duels", Value: strconv.Itoa(enough)})
}
