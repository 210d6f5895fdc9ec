// Package sztable reads an Sz table from a spreadsheet as designers save one, and writes one for them.
package sztable

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/scenarios/internal/spreadsheet"
)

// Areas names the bands, from the lowest roll.
var Areas = hitloc.Areas()

// A Row is one size's bands, each given by its highest roll.
type Row struct {
	Size  int32
	Ends  hitloc.Row
	Place rules.Place
}

const (
	maxFaults = 20      // more would bury the first
	maxTitle  = 20_000  // cells above the header
	maxIdle   = 200_000 // cells in a row that give no size; more than the widest block of sizes as columns
)

// Read returns a file's rows in order of size, and any warnings. Its error is [rules.Faults].
func Read(name string, data []byte) ([]Row, []rules.Fault, error) {
	file, err := spreadsheet.Open(name, data)
	if err != nil {
		return nil, nil, err
	}
	var chosen *reader
	var nearMiss error
	for _, sheet := range file.Sheets {
		r := &reader{sheet: sheet.Name, seen: map[int32]spreadsheet.Cell{}}
		err := r.read(sheet)
		switch {
		case !r.found:
			if nearMiss == nil && len(r.nearMiss) > 0 {
				err = r.nearMiss
			}
			if nearMiss == nil {
				nearMiss = err
			}
		case chosen != nil:
			chosen.warnings = append(chosen.warnings, rules.Fault{Place: rules.Place{File: name},
				Problem: fmt.Sprintf("the sheet %s was read, but %s has an Sz table too", text.Quote(chosen.sheet), text.Quote(sheet.Name)),
				Fix:     "to use that one, move it to the front"})
		case err != nil:
			return nil, nil, err
		default:
			chosen = r
		}
		if chosen != nil && sheet.Name == "" {
			break // the other sheets are the same text, split in other ways
		}
	}
	if chosen == nil {
		return nil, nil, noTable(name, nearMiss)
	}
	return chosen.result(name, file.Warnings)
}

func noTable(name string, nearMiss error) error {
	if nearMiss != nil {
		return nearMiss
	}
	return rules.Faults{{Place: rules.Place{File: name}, Problem: "the file has no Sz table",
		Fix: "start one with the header `sz,head,arms,chest,abdomen,legs`, or from `sim table export`"}}
}

// A reader gathers the table of one sheet.
type reader struct {
	sheet string

	layout layout // of the latest header
	found  bool
	rows   []Row
	seen   map[int32]spreadsheet.Cell

	faults, nearMiss rules.Faults
	warnings         []rules.Fault
	dates            []spreadsheet.Cell
}

func (r *reader) read(sheet spreadsheet.Sheet) error {
	idle := 0
	for row, err := range sheet.Rows {
		if err != nil {
			return err
		}
		if idle += len(row.Cells); r.full() || !r.found && idle > maxTitle {
			break
		}
		if idle > maxIdle {
			r.warnings = append(r.warnings, r.fault(row.Cells[0], "", "the sheet is not read from here on, since the "+
				text.Count(maxIdle)+" cells above hold no sizes", "if there are more sizes below, move them up"))
			break
		}
		sizes := len(r.seen)
		if r.take(row); len(r.seen) > sizes {
			idle = 0
		}
	}
	r.open(nil)
	return nil
}

func (r *reader) take(row spreadsheet.Row) {
	if d := r.downHeader(row); d != nil {
		r.open(d)
		r.found = true
		return
	}
	if row.Opens {
		r.open(nil)
	}
	if _, isDown := r.layout.(*down); !isDown {
		if a := r.acrossHeader(row); a != nil {
			r.open(a)
			return
		}
	}
	if r.layout != nil {
		r.layout.take(r, row)
	}
}

func (r *reader) open(next layout) {
	if r.layout != nil {
		r.layout.finish(r)
	}
	r.layout = next
}

func (r *reader) result(name string, warnings []rules.Fault) ([]Row, []rules.Fault, error) {
	faults := r.faults
	if len(r.dates) > 0 {
		faults = append(rules.Faults{r.datesFault()}, faults...)
	}
	if len(faults) == 0 && len(r.rows) == 0 {
		faults = rules.Faults{{Place: rules.Place{File: name}, Problem: "the table has a header but no rolls",
			Fix: "fill in at least one size; formulas need their values saved by a spreadsheet program"}}
	}
	if len(faults) > 0 {
		return nil, nil, faults
	}
	slices.SortFunc(r.rows, func(a, b Row) int { return cmp.Compare(a.Size, b.Size) })
	return r.rows, append(warnings, r.warnings...), nil
}

// datesFault is one fault for all the dates, since one cure mends them all. They are not turned back into ranges,
// because the order of day and month depends on a computer that we cannot see.
func (r *reader) datesFault() rules.Fault {
	first := r.dates[0]
	problem := text.Quote(first.Text) + " is a date: the spreadsheet turned a range such as 1-3 into it"
	if more := len(r.dates) - 1; more > 0 {
		problem += fmt.Sprintf(", and did the same to %d more, up to %s", more, r.dates[more].Name())
	}
	return r.fault(first, "", problem, "type the ranges again as `1 to 3`, or format the cells as Text first, or give only each band's highest roll")
}

func (r *reader) full() bool { return len(r.faults) >= maxFaults }

func (r *reader) refuse(at spreadsheet.Cell, about, problem, fix string) {
	if !r.full() {
		r.faults = append(r.faults, r.fault(at, about, problem, fix))
	}
}

func (r *reader) warn(at spreadsheet.Cell, problem, fix string) {
	if len(r.warnings) < maxFaults {
		r.warnings = append(r.warnings, r.fault(at, "", problem, fix))
	}
}

func (r *reader) fault(at spreadsheet.Cell, about, problem, fix string) rules.Fault {
	where := at.Name()
	if r.sheet != "" {
		where += " of " + text.Quote(r.sheet)
	}
	if about != "" {
		where += " (" + about + ")"
	}
	return rules.Fault{Place: at.Place, Problem: where + ": " + problem, Fix: fix}
}
