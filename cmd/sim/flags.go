package main

import (
	"errors"
	"strings"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
)

// scenarioFlags is for a command that fights a scenario's duels. One that needs less embeds the parts that it does.
type scenarioFlags struct {
	scenarioArg
	changeFlags
	duelsFlag
	seedFlag
}

// load loads the scenario with its flags and any further changes, and prints its warnings.
func (f scenarioFlags) load(c *console, more ...scenarios.Change) (*scenarios.Scenario, error) {
	return f.changeFlags.load(c, f.Scenario, append(append(f.duelsFlag.changes(), f.seedFlag.changes()...), more...)...)
}

type scenarioArg struct {
	Scenario string `arg:"" optional:"" help:"A scenario file, or a built-in name from 'sim list'. Without it, the default one."`
}

type changeFlags struct {
	Set     []string `sep:"none" placeholder:"KEY=VALUE" help:"Change one value, such as a.size=12. Repeat it for more; 'sim explain' lists the keys."`
	Ruleset []string `sep:"none" placeholder:"ID[,ID]" help:"Only these rulesets."`
}

// changes returns those of --set and then --ruleset.
func (f changeFlags) changes() (changes []scenarios.Change, faults rules.Faults) {
	for _, assignment := range f.Set {
		change, err := scenarios.ParseChange(assignment, rules.Place{File: "--set"})
		if more := (rules.Faults{}); errors.As(err, &more) {
			faults = append(faults, more...)
		} else {
			changes = append(changes, change)
		}
	}
	if f.Ruleset != nil {
		changes = append(changes, scenarios.Change{Key: "rulesets", Value: strings.Join(f.Ruleset, ","), Place: rules.Place{File: "--ruleset"}})
	}
	return changes, faults
}

// load loads a scenario with these flags and then any further changes, and prints its warnings.
func (f changeFlags) load(c *console, nameOrPath string, more ...scenarios.Change) (*scenarios.Scenario, error) {
	changes, faults := f.changes()
	s, err := c.loadScenario(nameOrPath, append(changes, more...)...)
	if loading := (rules.Faults{}); errors.As(err, &loading) || len(faults) > 0 {
		return nil, append(loading, faults...)
	} else if err != nil {
		return nil, err
	}
	c.warn(s.Warnings())
	return s, nil
}

type duelsFlag struct {
	Duels *string `placeholder:"N" help:"Duels for each ruleset, such as 50000, 1e6 or 10M."`
}

func (f duelsFlag) changes() []scenarios.Change { return flagChange("duels", f.Duels) }

type seedFlag struct {
	Seed *string `placeholder:"S" help:"Picks the dice: the same seed gives the same duels."`
}

func (f seedFlag) changes() []scenarios.Change { return flagChange("seed", f.Seed) }

// flagChange returns the change for a flag that is named after its key, if the flag was given.
func flagChange(key string, value *string) []scenarios.Change {
	if value == nil {
		return nil
	}
	return []scenarios.Change{{Key: key, Value: *value, Place: rules.Place{File: "--" + key}}}
}
