package reports

import (
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/sim"
)

// A block is one part of a section: a [paragraph], [note], [bullets], [*table], [plot], [commands] or [listing].
type block interface {
	terminal(t *terminal)
	html(p *htmlPage)
}

type paragraph string

// A note is small print, such as the key to a table.
type note string

type bullets []string

// A listing is lines that are shown as they are, such as a scenario. Only the page has it.
type listing string

type commands []command

// A command is something that the reader can run. Its line is already quoted for a shell.
type command struct{ purpose, line string }

// A plot is drawn on the page, and saved as plots/NAME.svg and .png.
type plot struct {
	name            string
	title, subtitle string
	chart           chart.Chart
}

func (r *Report) framed(p plot) chart.Plot {
	return chart.Plot{Title: p.title, Subtitle: p.subtitle, Alert: r.alert(), Source: r.source(), Chart: p.chart}
}

// A table is for reading; [data] is for programs.
type table struct {
	caption string
	head    []string
	rows    []*row
}

type row struct{ cells []cell }

type cell struct {
	text   string
	aside  string // only on the page, in small print under the text
	figure bool   // a column of figures is set to the right
}

func newTable(caption string, head ...string) *table { return &table{caption: caption, head: head} }

// row starts a row with cells of words.
func (t *table) row(words ...string) *row {
	r := &row{}
	t.rows = append(t.rows, r)
	return r.text(words...)
}

func (r *row) text(words ...string) *row {
	for _, w := range words {
		r.cells = append(r.cells, cell{text: w})
	}
	return r
}

func (r *row) figure(figures ...string) *row {
	for _, f := range figures {
		r.cells = append(r.cells, cell{text: f, figure: true})
	}
	return r
}

// estimate adds a value, with its interval as the aside.
func (r *row) estimate(u chart.Unit, e sim.Estimate) *row {
	return r.figure(u.Format(e.Value)).aside(u.Bounds(chart.Estimate(e)))
}

// aside adds small print to the last cell.
func (r *row) aside(s string) *row {
	r.cells[len(r.cells)-1].aside = s
	return r
}

// holdsFigures reports whether a column is set to the right.
func (t *table) holdsFigures(column int) bool {
	for _, r := range t.rows {
		if column < len(r.cells) && r.cells[column].figure {
			return true
		}
	}
	return false
}

// unitOf returns how a metric is shown.
func unitOf(m sim.Metric) chart.Unit {
	if m.Unit == sim.Share {
		return chart.Share
	}
	return chart.Number
}
