package reports

import (
	"io"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"example.com/duelsim/scenarios"
)

func TestDecimalHasTenFiguresAndNoExponent(t *testing.T) {
	for v, want := range map[float64]string{
		1.0 / 3: "0.3333333333", 0.1 + 0.2: "0.3", -2.5: "-2.5", 1e-12 / 3: "0.0000000000003333333333", 1e12: "1000000000000",
		math.Copysign(0, -1): "0", math.NaN(): "",
	} {
		if got := decimal(v); got != want {
			t.Errorf("%v: got %q, want %q", v, got, want)
		}
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)", "-1+cmd": "'-1+cmd", "+A1": "'+A1", "  =1": "'  =1", "\t=1": `\t=1`, "a;=1": "a;'=1",
		"-2": "-2", "-0.5": "-0.5", "1d6+1": "1d6+1", "knight-ogre": "knight-ogre",
	} {
		if got := inert(cell); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
	var b strings.Builder
	d := data{"d", []string{"=key", "n"}, func(rec *record) { rec.text(`="a,b"`).number(-1).end() }}
	if err := d.writeCSV(&b, false); err != nil || b.String() != "'=key,n\n\"'=\"\"a,b\"\"\",-1\n" {
		t.Errorf("%v: %q", err, &b)
	}
}

func TestRowsThatFailFailTheFile(t *testing.T) {
	r := &Report{}
	r.addData("d", []string{"n"}, func(rec *record) { rec.err = io.ErrUnexpectedEOF })
	for _, name := range r.Files(CSV | JSON) {
		if err := r.Render(io.Discard, name); err != io.ErrUnexpectedEOF {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestDefaultDirIsSafe(t *testing.T) {
	for name, want := range map[string]string{
		"knight-ogre": "knight-ogre", "../../a b:c*": "a-b-c", "..": "scenario", "con.x": "con-x", "Rüstung": "Rüstung",
		strings.Repeat("騎", 300): strings.Repeat("騎", 50),
	} {
		if got := DefaultDir(name, "run"); got != filepath.Join("out", want+"-run") {
			t.Errorf("%q: got %q", name, got)
		}
	}
}

func TestCommandsRepeatTheChanges(t *testing.T) {
	s, err := scenarios.Load("knight-ogre", scenarios.Change{Key: "a.name", Value: "D'Arc $(x)"}, scenarios.Change{Key: "seed", Value: "3"},
		scenarios.Change{Key: "rulesets", Value: `["larp", "gurps"]`}, scenarios.Change{Key: "duels", Value: "2k"}, scenarios.Change{Key: "seed", Value: "4"})
	if err != nil {
		t.Fatal(err)
	}
	const start = `knight-ogre --set 'a.name=D'\''Arc $(x)' `
	for got, want := range map[string]string{
		commandLine("blow", s):                "sim blow " + start + "--ruleset larp,gurps --duels 2k --seed 4",
		rerunLine("run", s):                   "sim run " + start + "--ruleset larp,gurps --duels 2000 --seed 4",
		replayLine(s, s.Matches()[1].Game, 9): "sim replay " + start + "--seed 4 --ruleset gurps --number 9",
	} {
		if got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}
