package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
)

type explainCommand struct {
	scenarioFlags
	Find string `placeholder:"TEXT" xor:"toml" help:"Only the keys with this in their name or meaning, each in full, with what it accepts."`
	All  bool   `xor:"toml2" help:"Every key in full, with what it accepts."`
	TOML bool   `name:"toml" xor:"toml,toml2" help:"Print the scenario as one file, with its bases and changes written in."`
}

func (explainCommand) Help() string {
	return `Any key that it shows can be set in a scenario, with --set, or swept with --vary.

Examples:

  sim explain knight-ogre
  sim explain --ruleset hitloc --set a.size=23
  sim explain --find parry`
}

const explainLegend = `Origins: "page" is on the game's hit-location page, "game" is from its other published rules, and "assumed" is our assumption or our reading of an unclear line. A * marks a value that this scenario changes.`

func (cmd explainCommand) Run(c *console) error {
	s, err := cmd.load(c)
	if err != nil {
		return err
	}
	settings := s.Settings()
	switch {
	case cmd.TOML:
		c.out.Write(s.TOML())
	case cmd.All || cmd.Find != "":
		return explainInFull(c, settings, cmd.Find)
	default:
		fmt.Fprintln(c.out, text.Plain(s.Title()))
		wrap(c.out, "", explainLegend, terminalWidth(c.out.to))
		explainGeneral(c, settings, s.Matches())
		for _, match := range s.Matches() {
			explainGame(c, settings, match)
		}
	}
	return nil
}

func explainInFull(c *console, settings []rules.Setting, find string) error {
	var rows [][]string
	var keys []string
	for _, s := range settings {
		keys = append(keys, s.Key)
		if strings.Contains(strings.ToLower(s.Key+" "+s.Help), strings.ToLower(find)) {
			about := s.Help + " (" + scenarios.Accepts(s)
			if changed(s) && s.Default != "" {
				about += "; otherwise " + s.Default
			}
			rows = append(rows, []string{s.Key, shownValue(s), s.Origin.String(), about + ")"})
		}
	}
	if rows == nil {
		return badUsage("--find", "no key has "+text.Quote(find)+" in its name or meaning", text.Suggest(find, keys))
	}
	c.printRows(rows)
	return nil
}

// gameOf returns the game that a key belongs to, or "".
func gameOf(key string, matches []*rules.Match) string {
	for _, m := range matches {
		first, rest, _ := strings.Cut(key, ".")
		if strings.HasPrefix(rest, m.Game.ID+".") || (first == "weapons" || first == "armours") && strings.Contains(rest, "."+m.Game.ID+".") {
			return m.Game.ID
		}
	}
	return ""
}

func ofFighter(s rules.Setting) bool {
	return strings.HasPrefix(s.Key, "a.") || strings.HasPrefix(s.Key, "b.")
}

func explainGeneral(c *console, settings []rules.Setting, matches []*rules.Match) {
	general := slices.DeleteFunc(slices.Clone(settings), func(s rules.Setting) bool { return gameOf(s.Key, matches) != "" })
	fmt.Fprintln(c.out, "\nThe fighters (b's keys start with b. in place of a., and both. sets the two)")
	c.printRows(fighterRows(general, matches[0]))
	fmt.Fprintln(c.out, "\nThe duel and the run")
	c.printRows(ruleRows(general))
}

func explainGame(c *console, settings []rules.Setting, match *rules.Match) {
	own := slices.DeleteFunc(slices.Clone(settings), func(s rules.Setting) bool { return gameOf(s.Key, []*rules.Match{match}) == "" })
	fmt.Fprintf(c.out, "\n%s: %s\n", match.Game.ID, match.Game.Name)
	c.printRows(fighterRows(own, match))
	fmt.Fprintln(c.out)
	c.printRows(ruleRows(own))
}

// fighterRows sets a's and b's values side by side. A key that only one has, such as a wing's, is blank for the other.
func fighterRows(settings []rules.Setting, match *rules.Match) [][]string {
	var rows [][]string
	index := map[string]int{}
	for _, s := range settings {
		if !ofFighter(s) {
			continue
		}
		i, seen := index[s.Key[2:]]
		if !seen {
			i, index[s.Key[2:]] = len(rows), len(rows)
			rows = append(rows, []string{s.Key, "", "", s.Origin.String(), s.Help})
		}
		rows[i][1+s.Key[0]-'a'] = shownValue(s)
	}
	heading := []string{"", text.Clip(match.Sides[0].Fighter.Name, 20), text.Clip(match.Sides[1].Fighter.Name, 20), ""}
	return append([][]string{heading}, fold(rows)...)
}

func ruleRows(settings []rules.Setting) (rows [][]string) {
	for _, s := range settings {
		if !ofFighter(s) {
			rows = append(rows, []string{s.Key, shownValue(s), s.Origin.String(), s.Help})
		}
	}
	return fold(rows)
}

// fold shortens each run of rows that are entries of one table with one meaning, such as armour by location. The
// meaning is said once, and the entries with the commonest values share a row.
func fold(rows [][]string) (folded [][]string) {
	table := func(row []string) string { return row[0][:strings.LastIndexByte(row[0], '.')+1] }
	for len(rows) > 0 {
		help, n := len(rows[0])-1, 1
		for n < len(rows) && table(rows[n]) == table(rows[0]) && rows[n][help] == rows[0][help] {
			n++
		}
		run, usual := rows[:n], commonest(rows[:n])
		rows = rows[n:]
		start := len(folded)
		var names []string
		for _, row := range run {
			if usual != nil && slices.Equal(row[1:], usual) {
				names = append(names, strings.TrimPrefix(row[0], table(row)))
			} else {
				folded = append(folded, slices.Clone(row))
			}
		}
		if names != nil {
			folded = slices.Insert(folded, start, append([]string{table(run[0]) + "EACH"}, usual...))
			folded[start][help] += "; EACH is " + text.List(names, "or")
		}
		for _, row := range folded[start+1:] {
			row[help] = ""
		}
	}
	return folded
}

// commonest returns what most rows hold after their key, or nil if no three agree.
func commonest(rows [][]string) (cells []string) {
	counts, most := map[string]int{}, 2
	for _, row := range rows {
		values := strings.Join(row[1:], "\n")
		if counts[values]++; counts[values] > most {
			cells, most = row[1:], counts[values]
		}
	}
	return cells
}

func changed(s rules.Setting) bool { return s.Given && s.Value != s.Default }

func shownValue(s rules.Setting) string {
	value := text.Clip(s.Value, 200)
	switch {
	case value == "":
		return "-"
	case s.Kind == rules.TableKind:
		return "{…} *" // its entries have rows of their own
	case changed(s):
		return value + " *"
	}
	return value
}
