package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const hostileScenario = `title = "</title><script>\u001b[31m\u202e"
duels = 50
rulesets = ["hitloc"]
[a]
name = "=1+1 <script>\u001b]0;x\u0007 %d"
weapon = "@<script>"
[b.hitloc]
body = { "=2<script>" = "head", "../../x" = "chest" }
from.front = { "=2<script>" = 1, "../../x" = 3 }
[weapons."@<script>"]
base = "axe"
[[expect]]
metric = "hitloc.duel.lethality"
at_least = 0
`

func TestAnyNameStaysTextInEveryOutput(t *testing.T) {
	dir := t.TempDir()
	scenario := filepath.Join(dir, "duel.toml")
	if err := os.WriteFile(scenario, []byte(hostileScenario), 0o666); err != nil {
		t.Fatal(err)
	}
	control := regexp.MustCompile(`[\x00\x07\x1b\x{202e}]|%!`)
	markup := regexp.MustCompile(`<script>`)
	live := map[string]*regexp.Regexp{".html": markup, ".svg": markup, ".csv": regexp.MustCompile(`(?m)(^|,)"?[=@]`)}
	for _, line := range []string{"replay", "explain", "run", "blow", "campaign", "check", "sensitivity", "compare --set b.size=12",
		"sweep --vary a.name==1,<script> --vary b.size=9,10", "tune --target hitloc.a.win=70% --tolerance 30% --adjust a.skill=11..12"} {
		args := append(strings.Fields(line), scenario)
		if args[0] != "replay" && args[0] != "explain" {
			args = append(args, "--format", "csv,json,svg,html", "--out", filepath.Join(dir, args[0]))
		}
		var said bytes.Buffer
		if status := execute(t.Context(), args, &said, &said); status != exitDone || control.Match(said.Bytes()) {
			t.Errorf("sim %s exits %d, and says %q", line, status, &said)
		}
	}
	checked := 0
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if pattern := live[filepath.Ext(path)]; err == nil && pattern != nil {
			var data []byte
			data, err = os.ReadFile(path)
			if checked++; pattern.Match(data) || control.Match(data) {
				t.Errorf("%s holds %q%q", path, pattern.Find(data), control.Find(data))
			}
		}
		return err
	})
	if err != nil || checked < 30 {
		t.Errorf("%d files were checked: %v", checked, err)
	}
}
