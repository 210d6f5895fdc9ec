package reports

import (
	"cmp"
	"encoding/csv"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/sim"
)

// Data is a table for programs: NAME.csv, and the member NAME of result.json. Its rows are made anew for each file, one
// at a time, so a large one is never held in memory.
type data struct {
	name    string
	columns []string
	rows    func(rec *record)
}

func (r *Report) addData(name string, columns []string, rows func(rec *record)) {
	r.data = append(r.data, data{name, columns, rows})
}

// A record gathers the cells of one row of data, which end hands on.
type record struct {
	cells   []string
	numeric []bool
	emit    func(rec *record)
	err     error // set by rows that could not all be made; the file then fails
}

func (rec *record) add(s string, numeric bool) *record {
	rec.cells, rec.numeric = append(rec.cells, s), append(rec.numeric, numeric)
	return rec
}

func (rec *record) text(words ...string) *record {
	for _, w := range words {
		rec.add(w, false)
	}
	return rec
}

// number leaves the cell of a NaN empty.
func (rec *record) number(values ...float64) *record {
	for _, v := range values {
		rec.add(decimal(v), true)
	}
	return rec
}

func (rec *record) count(counts ...uint64) *record {
	for _, n := range counts {
		rec.add(strconv.FormatUint(n, 10), true)
	}
	return rec
}

// estimate adds the value, low and high.
func (rec *record) estimate(e sim.Estimate) *record { return rec.number(e.Value, e.Low, e.High) }

func (rec *record) end() {
	rec.emit(rec)
	rec.cells, rec.numeric = rec.cells[:0], rec.numeric[:0]
}

// decimal returns v to ten significant digits, with no exponent and no needless zeros.
func decimal(v float64) string {
	switch {
	case math.IsNaN(v) || math.IsInf(v, 0):
		return ""
	case v == 0:
		return "0" // never -0
	}
	s := strconv.FormatFloat(v, 'g', 10, 64)
	if strings.Contains(s, "e") {
		rounded, _ := strconv.ParseFloat(s, 64)
		return strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	return s
}

// writeCSV gives a partial result one more column, so that a file that is passed on alone still says so.
func (d data) writeCSV(w io.Writer, partial bool) error {
	out := csv.NewWriter(w)
	mark := "partial"
	rec := &record{emit: func(rec *record) {
		if partial {
			rec.text(mark)
		}
		for i, s := range rec.cells {
			if !rec.numeric[i] {
				rec.cells[i] = inert(s)
			}
		}
		_ = out.Write(rec.cells) // Error reports it
	}}
	rec.text(d.columns...).end()
	mark = "true"
	d.rows(rec)
	out.Flush()
	return cmp.Or(rec.err, out.Error())
}

// A spreadsheet that expects semicolons starts a new cell after one.
var formula = regexp.MustCompile(`(^|;)([\s\pZ"]*[=+\-@＝＋－＠])`)

// inert puts an apostrophe before text that a spreadsheet would run as a formula.
func inert(s string) string {
	if s = text.Plain(s); !strings.ContainsAny(s, "=+-@＝＋－＠") {
		return s
	}
	if _, isNumber := text.Number(s); isNumber {
		return s
	}
	return formula.ReplaceAllString(s, "$1'$2")
}
