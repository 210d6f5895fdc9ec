package workbench

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
)

// The limits on one request.
const (
	maxDuels   = 10_000_000 // in each ruleset
	maxChanges = 2000
)

// A draft is a scenario as the page has it, which is what a command line would give.
type draft struct {
	Scenario string            `json:"scenario"` // built in, the starting one, or one of Files
	Files    map[string]string `json:"files"`    // the ids of uploads, by name
	Changes  []string          `json:"changes"`  // KEY=VALUE, as after --set
}

func (d draft) equal(other draft) bool {
	return d.Scenario == other.Scenario && maps.Equal(d.Files, other.Files) && slices.Equal(d.Changes, other.Changes)
}

// load starts afresh each time, since a scenario remembers every path that a change has named.
func (s *Server) load(d draft) (*scenarios.Scenario, error) {
	if len(d.Changes) > maxChanges {
		return nil, refuse(http.StatusUnprocessableEntity, "the changes are past the limit of "+text.Count(maxChanges), "put them in a scenario file")
	}
	changes := make([]scenarios.Change, len(d.Changes))
	for i, assignment := range d.Changes {
		var err error
		if changes[i], err = scenarios.ParseChange(assignment, rules.Place{}); err != nil {
			return nil, err
		}
	}
	return scenarios.Loader{Open: s.opener(d)}.Load(d.Scenario, changes...)
}

// checkDuels refuses more duels than a page should wait for.
func checkDuels(s *scenarios.Scenario) error {
	if s.Duels() <= maxDuels {
		return nil
	}
	return &refusal{http.StatusUnprocessableEntity, remarks(rules.Faults{{Key: "duels",
		Problem: fmt.Sprintf("%s is past the workbench's limit of %s", text.Count(s.Duels()), text.Count(maxDuels)),
		Fix:     "ask for fewer here, and leave more to `sim run`"}}), change("duels", maxDuels).String()}
}

func change(key string, n uint64) scenarios.Change {
	return scenarios.Change{Key: key, Value: strconv.FormatUint(n, 10)}
}

// A form is all that the page shows of a scenario before any duel is fought.
type form struct {
	Title    string    `json:"title"`
	Fighters [2]string `json:"fighters"`
	Command  string    `json:"command"`
	Settings []setting `json:"settings"`
	Table    szTable   `json:"table"`
}

type setting struct {
	Key     string     `json:"key"`
	Kind    rules.Kind `json:"kind"`
	Origin  string     `json:"origin"`
	Help    string     `json:"help"`
	Accepts string     `json:"accepts"`
	Default string     `json:"default"`
	Value   string     `json:"value"`
	Min     int32      `json:"min"`
	Max     int32      `json:"max"`
	Choices []string   `json:"choices,omitempty"`
}

func formOf(s *scenarios.Scenario) *form {
	f := &form{Title: text.Clip(s.Title(), 200), Command: reports.RunCommand(s), Table: tableOf(s.SzTable())}
	for i, fighter := range s.Fighters() {
		f.Fighters[i] = text.Clip(fighter.Name, 40)
	}
	for _, d := range s.Settings() {
		if !strings.HasPrefix(d.Key, "campaign.") { // the page fights single duels
			f.Settings = append(f.Settings,
				setting{d.Key, d.Kind, d.Origin.String(), d.Help, scenarios.Accepts(d), d.Default, d.Value, d.Range.Min, d.Range.Max, d.Choices})
		}
	}
	return f
}
