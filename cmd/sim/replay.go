package main

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

type replayCommand struct {
	scenarioFlags
	Number uint64 `placeholder:"N" help:"Which duel, counted from 0. A run's page names some that are worth reading."`
}

func (replayCommand) Help() string {
	return `It tells exactly the duel that a run with the same scenario, changes and seed counts under that number. Without --ruleset, it tells that duel in each game.

Examples:

  sim replay --ruleset hitloc --number 7
  sim replay knight-ogre --ruleset gurps --number 0 --seed 2`
}

func (cmd replayCommand) Run(c *console) error {
	if cmd.Number >= scenarios.MaxDuels {
		return badUsage("--number", text.Quote(strconv.FormatUint(cmd.Number, 10))+" is past the limit",
			"give a number from 0 to "+text.Count(scenarios.MaxDuels-1))
	}
	s, err := cmd.load(c)
	if err != nil {
		return err
	}
	for i, m := range s.Matches() {
		if i > 0 {
			fmt.Fprint(c.out, "\n\n")
		}
		heading := fmt.Sprintf("Duel %d in %s (%s), seed %d", cmd.Number, m.Game.ID, m.Game.Name, s.Seed())
		fmt.Fprintf(c.out, "%s\n%s\n", heading, strings.Repeat("=", columns(heading)))
		for side := range m.Sides {
			introduce(c, s, m, side)
		}
		tellStory(c, sim.Replay(m, s.Seed(), cmd.Number))
	}
	return nil
}

// introduce prints a fighter with the game's values that its rolls are made against, leaving out options that are off.
func introduce(c *console, s *scenarios.Scenario, m *rules.Match, side int) {
	f := m.Sides[side].Fighter
	gear := []string{f.Weapon}
	if f.Shield {
		gear = append(gear, "shield")
	}
	if f.Armour != "none" {
		gear = append(gear, f.Armour)
	}
	var values []string
	for _, setting := range s.Settings() {
		key, ok := strings.CutPrefix(setting.Key, []string{"a.", "b."}[side]+m.Game.ID+".")
		off := setting.Value == "" || setting.Value == "false" || setting.Value == "none" || strings.Trim(setting.Value, "0%") == ""
		if ok && (setting.Given || !off) {
			values = append(values, key+"="+setting.Value)
		}
	}
	fmt.Fprintln(c.out, text.Plain(f.Name+", with "+text.List(gear, "and")))
	wrap(c.out, "  ", text.Plain(strings.Join(values, ", ")), terminalWidth(c.out.to))
}

func tellStory(c *console, story sim.Story) {
	screen, round := terminalWidth(c.out.to), -1
	for _, p := range story.Passages {
		if p.Round != round {
			fmt.Fprintln(c.out)
		}
		round = p.Round
		fmt.Fprintln(c.out, text.Plain(p.Heading))
		for _, line := range p.Lines {
			wrap(c.out, "  ", text.Plain(line), screen)
		}
	}
	fmt.Fprintln(c.out)
	wrap(c.out, "", text.Plain(story.Verdict), screen)
}
