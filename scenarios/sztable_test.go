package scenarios_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/scenarios"
)

func ExampleReadSzTable() {
	table, warnings, _ := scenarios.ReadSzTable("mine.csv", []byte("Size;Head;Arms;Chest;Abdomen;Legs\n10;1-5;6-30;31-60;61-80;81-00"))
	fmt.Println(table.Row(10), table.Band(10, 1))
	fmt.Println(warnings[0])
	// Output:
	// [5 30 60 80 100] 06 to 30
	// mine.csv: the printed row is kept for Sz 1 to 9 and 11 to 23, which this table leaves out
}

func ExampleSzTable_Remarks() {
	var printed scenarios.SzTable
	fmt.Println(strings.Join(printed.Remarks(), "\n"))
	// Output:
	// Sz 23's arms end at 50, where the pattern gives 49 (30% of 165, rounded down).
	// The head's share dips under its usual 10% at odd sizes (lowest: 6.7% at Sz 1).
	// The chest's share rises over its usual 30% at odd sizes other than 23 (highest: 33.3% at Sz 1).
}

func TestRemarksFindATablesOwnPattern(t *testing.T) {
	table := scenarios.SzTable{}
	for _, sz := range table.Sizes() {
		h := 40 * sz
		table[sz] = hitloc.Row{h / 8, h / 4, h / 2, h * 3 / 4, h}
	}
	if remarks := table.Remarks(); len(remarks) > 0 {
		t.Errorf("an even table got %q", remarks)
	}
	table[7], table[12] = hitloc.Row{0, 70, 140, 210, 280}, hitloc.Row{61, 122, 244, 366, 488}
	remarks := strings.Join(table.Remarks(), "\n")
	for _, want := range []string{
		"Sz 7's head ends at 0, where the pattern gives 35 (12.5% of 280, rounded down).",
		"Sz 12's highest roll is 488, where the sizes about it suggest 480.",
		"No roll hits the head at Sz 7.",
		"From Sz 6 to Sz 7 the arms jump from 12.5% of blows to 25.0%.",
		"At Sz 7 the head ends on a lower roll than at the size before.",
	} {
		if !strings.Contains(remarks, want) {
			t.Errorf("no %q in\n%s", want, remarks)
		}
	}
}

func TestAnSzTableGoesThroughAScenarioAndItsFiles(t *testing.T) {
	table := scenarios.SzTable{10: {5, 30, 60, 80, 100}, 30: {0, 1, 2, 3, 4}}
	s, err := scenarios.Load("", table.Change())
	if err != nil || !maps.Equal(s.SzTable(), table) {
		t.Fatal(err, "or the table was changed")
	}
	for _, format := range []string{"csv", "tsv", "md", "xlsx"} {
		for _, layout := range []scenarios.TableLayout{scenarios.SizesAsRows, scenarios.AsPrinted} {
			dir := t.TempDir()
			data, err := table.Export(format, layout, 10, 30)
			if err != nil {
				t.Fatal(err)
			}
			for name, content := range map[string][]byte{"t." + format: data, "s.toml": s.TOMLWithTableFile("t." + format)} {
				if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			again, err := scenarios.Load(filepath.Join(dir, "s.toml"))
			if err != nil || string(again.TOML()) != string(s.TOML()) {
				t.Errorf("%s, %s: %v, or another scenario came back", format, layout, err)
			}
		}
	}
}
