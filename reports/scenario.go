package reports

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
)

// newReport starts the report of a command on a scenario, with the scenario's own warnings. scale says how much was
// counted, as in "1,000 duels in each ruleset".
func newReport(command string, s *scenarios.Scenario, scale string) *Report {
	r := &Report{subject: subject{command, s.Title(), scale, string(s.TOML()), s.Seed(), nil}}
	for _, w := range s.Warnings() {
		r.cautions = append(r.cautions, w.Error())
	}
	return r
}

// styleOf returns a game's colour, marker and dash, which are the same in every plot whichever games are in it.
func styleOf(g rules.Game) chart.Style {
	builtIn := scenarios.Rulesets()
	if i := slices.IndexFunc(builtIn, func(r rules.Ruleset) bool { return r.ID == g.ID }); i >= 0 {
		return chart.Style(i)
	}
	hash := fnv.New32a()
	hash.Write([]byte(g.ID))
	const spareHues = 3
	return chart.Style(len(builtIn) + int(hash.Sum32()%spareHues))
}

// flagOfKey holds the keys that have a flag of their own.
var flagOfKey = map[string]string{"duels": "--duels", "seed": "--seed", "rulesets": "--ruleset"}

// commandLine returns a command that loads the scenario as it was loaded here. flags are pairs of a flag and its
// value, and take the place of the scenario's own --duels, --seed or --ruleset; an empty value leaves that flag out.
func commandLine(verb string, s *scenarios.Scenario, flags ...string) string {
	words := []string{"sim", verb}
	if source := s.Source(); strings.HasPrefix(source, "-") {
		words = append(words, text.Shell("./"+source))
	} else if source != "" {
		words = append(words, text.Shell(source))
	}
	changes := s.Changes()
	for i, c := range changes {
		flag, own := flagOfKey[c.Key]
		switch {
		case !own:
			words = append(words, "--set", text.Shell(c.String()))
		case slices.Contains(flags, flag), slices.ContainsFunc(changes[i+1:], func(later scenarios.Change) bool { return later.Key == c.Key }):
		case c.Key == "rulesets":
			words = append(words, flag, text.Shell(strings.Join(gameIDs(s.Matches()), ",")))
		default:
			words = append(words, flag, text.Shell(c.Value))
		}
	}
	for pair := range slices.Chunk(flags, 2) {
		if pair[1] != "" {
			words = append(words, pair[0], text.Shell(pair[1]))
		}
	}
	return strings.Join(words, " ")
}

// rerunLine is [commandLine] with the duels and the seed spelt out.
func rerunLine(verb string, s *scenarios.Scenario, flags ...string) string {
	return commandLine(verb, s, append([]string{"--duels", digits(s.Duels()), "--seed", digits(s.Seed())}, flags...)...)
}

// replayLine returns the command that tells one duel.
func replayLine(s *scenarios.Scenario, g rules.Game, number uint64) string {
	return commandLine("replay", s, "--duels", "", "--seed", digits(s.Seed()), "--ruleset", g.ID, "--number", digits(number))
}

func gameIDs(matches []*rules.Match) []string {
	ids := make([]string, len(matches))
	for i, m := range matches {
		ids[i] = m.Game.ID
	}
	return ids
}

func digits(n uint64) string { return strconv.FormatUint(n, 10) }

// counted returns "1 duel" or "1,000 duels".
func counted(n uint64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return text.Count(n) + " " + noun
}

// spoken turns a name in snake case into words.
func spoken(name string) string { return strings.ReplaceAll(name, "_", " ") }

// nameOf returns a fighter's name, short enough for a sentence or a label.
func nameOf(f rules.Fighter) string { return text.Clip(f.Name, 40) }
