package reports

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"

	"example.com/duelsim/internal/version"
)

// resultFormat rises only when a reader of an older result.json would misread a newer one.
const resultFormat = 1

// writeJSON writes one member a line, and one row of data a line.
func (r *Report) writeJSON(w io.Writer) error {
	out := bufio.NewWriter(w)
	fields := append([]field{
		{"format", resultFormat}, {"version", version.String()}, {"command", r.command}, {"title", r.title},
		{"seed", r.seed}, {"partial", r.Partial()}, {"finding", r.Finding()}, {"warnings", r.allWarnings()},
		{"scenario", r.scenario},
	}, r.fields...)
	separator := "{\n  "
	for _, f := range fields {
		value, err := json.Marshal(f.value)
		if err != nil {
			return err
		}
		out.WriteString(separator + quoted(f.name) + ": ")
		out.Write(value)
		separator = ",\n  "
	}
	for _, d := range r.data {
		out.WriteString(separator + quoted(d.name) + ": [")
		if err := d.writeJSON(out); err != nil {
			return err
		}
		out.WriteString("\n  ]")
	}
	out.WriteString("\n}\n")
	return out.Flush()
}

func (d data) writeJSON(out *bufio.Writer) error {
	keys := make([]string, len(d.columns))
	for i, c := range d.columns {
		keys[i] = quoted(c) + ":"
	}
	separator := "\n    {"
	rec := &record{emit: func(rec *record) {
		for i, s := range rec.cells {
			if !rec.numeric[i] {
				s = quoted(s)
			}
			out.WriteString(separator)
			out.WriteString(keys[i])
			out.WriteString(cmp.Or(s, "null"))
			separator = ","
		}
		out.WriteByte('}')
		separator = ",\n    {"
	}}
	d.rows(rec)
	return rec.err
}

func quoted(s string) string {
	b, _ := json.Marshal(s) // a string always encodes
	return string(b)
}
