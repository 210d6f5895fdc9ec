package workbench

import (
	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

type replayRequest struct {
	draft
	Ruleset string `json:"ruleset"`
	Number  uint64 `json:"number"`
}

type story struct {
	sim.Story
	Command string `json:"command"`
	Omitted int    `json:"omitted"` // passages from the end that only the command tells
}

// mostPassages keeps a stalemate of thousands of rounds from swamping the page.
const mostPassages = 1000

func (s *Server) replay(c call, r replayRequest) error {
	scenario, err := s.load(r.draft)
	if err != nil {
		return err
	}
	match := matchOf(scenario.Matches(), r.Ruleset)
	switch {
	case match == nil:
		return rules.Faults{{Problem: text.Quote(r.Ruleset) + " is not one of the scenario's rulesets", Fix: "choose one that is"}}
	case r.Number >= scenarios.MaxDuels:
		return rules.Faults{{Problem: "duel " + text.Count(r.Number) + " is past the limit", Fix: "give a number from 0 to " + text.Count(scenarios.MaxDuels-1)}}
	}
	told := story{Story: sim.Replay(match, scenario.Seed(), r.Number), Command: reports.ReplayCommand(scenario, match.Game, r.Number)}
	if told.Omitted = max(0, len(told.Passages)-mostPassages); told.Omitted > 0 {
		told.Passages = told.Passages[:mostPassages]
	}
	return c.send(told)
}
