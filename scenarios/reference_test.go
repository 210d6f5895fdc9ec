package scenarios

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/duelsim/rules"
)

var update = flag.Bool("update", false, "rewrite docs/settings.md")

const referenceIntro = `# Settings

Every key of a [scenario](scenarios.md), with its default. Any of them can be set in a file or with ` + "`--set`" + `, and swept
with ` + "`--vary`" + `. ` + "`sim explain`" + ` shows the values that they have in your own scenario.

- The origin is *page* (on the game's hit-location page), *game* (from its other published rules) or *assumed*
  (our assumption, or our reading of an unclear line).
- A key shown for ` + "`a.`" + ` is there for ` + "`b.` and `both.`" + ` too. Within a game its default is derived: the one shown is
  for an average fighter with a broadsword and no armour.
- A key by location takes one number for the whole body, or a table with ` + "`default`" + ` for the rest.

This page is generated from the settings' declarations by ` + "`go test ./scenarios -run Reference -update`" + `.
`

func TestReferenceIsCurrent(t *testing.T) {
	const path = "../docs/settings.md"
	s := duel("").load(t)
	page, sections := referenceIntro, map[string][]rules.Setting{}
	for _, setting := range s.Settings() {
		setting.Key = strings.NewReplacer("weapons.broadsword.", "weapons.NAME.", "armours.none.", "armours.NAME.").Replace(setting.Key)
		game := ""
		for _, m := range s.Matches() {
			if game == "" && strings.Contains(setting.Key, "."+m.Game.ID+".") {
				game = m.Game.ID
			}
		}
		if !strings.HasPrefix(setting.Key, "b.") {
			sections[game] = append(sections[game], setting)
		}
	}
	page += referenceSection("In every game", sections[""])
	for _, m := range s.Matches() {
		page += referenceSection("`"+m.Game.ID+"`: "+m.Game.Name, sections[m.Game.ID])
	}
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if have, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(have), "\r\n", "\n") != page {
		t.Errorf("%s is out of date (%v): run go test ./scenarios -run Reference -update", path, err)
	}
}

// referenceSection gives one row to each run of keys that differ only in their last name.
func referenceSection(heading string, settings []rules.Setting) string {
	section := "\n## " + heading + "\n\n| key | default | accepts | origin | meaning |\n|---|---|---|---|---|\n"
	cell := strings.NewReplacer("|", `\|`, "<", "&lt;")
	split := func(s rules.Setting) (table, name, rest string) {
		dot := strings.LastIndexByte(s.Key, '.') + 1
		fallback := ""
		if s.Default != "" {
			fallback = "`" + s.Default + "`"
		}
		return s.Key[:dot], s.Key[dot:], fmt.Sprintf("%s | %s | %s | %s", fallback, Accepts(s), s.Origin, cell.Replace(s.Help))
	}
	for i := 0; i < len(settings); {
		table, name, rest := split(settings[i])
		keys := "`" + table + name + "`"
		for i++; i < len(settings); i++ {
			nextTable, next, nextRest := split(settings[i])
			if nextTable != table || nextRest != rest {
				break
			}
			keys += ", `" + next + "`"
		}
		section += "| " + keys + " | " + rest + " |\n"
	}
	return section
}
