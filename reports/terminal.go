package reports

import (
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/duelsim/internal/text"
)

// WriteText writes the report for a terminal: the finding, then its main tables. Sentences are wrapped to width
// columns, or not at all if that is 0. The warnings are left for the caller to show.
func (r *Report) WriteText(w io.Writer, width int) error {
	t := &terminal{width: width}
	for _, s := range []string{r.alert(), r.finding} {
		paragraph(s).terminal(t)
	}
	for _, s := range r.sections {
		if s.shown == onTerminal || s.shown == onBoth {
			for _, b := range s.blocks {
				b.terminal(t)
			}
		}
	}
	_, err := io.WriteString(w, t.String())
	return err
}

type terminal struct {
	strings.Builder
	width int
}

// gap parts one block from the one before.
func (t *terminal) gap() {
	if t.Len() > 0 {
		t.WriteByte('\n')
	}
}

// wrap writes s after first, and any further lines after rest.
func (t *terminal) wrap(first, rest, s string) {
	line, empty := first, true
	for word := range strings.SplitSeq(text.Plain(s), " ") {
		switch {
		case empty:
		case t.width > 0 && uniseg.StringWidth(line)+1+uniseg.StringWidth(word) > t.width:
			t.WriteString(line + "\n")
			line = rest
		default:
			line += " "
		}
		line, empty = line+word, false
	}
	t.WriteString(line + "\n")
}

func (p paragraph) terminal(t *terminal) {
	if p != "" {
		t.gap()
		t.wrap("", "", string(p))
	}
}

func (n note) terminal(t *terminal) { paragraph(n).terminal(t) }

func (b bullets) terminal(t *terminal) {
	if len(b) > 0 {
		t.gap()
	}
	for _, item := range b {
		t.wrap("- ", "  ", item)
	}
}

func (cs commands) terminal(t *terminal) {
	if len(cs) > 0 {
		t.gap()
	}
	for _, c := range cs {
		t.wrap("", "", c.purpose+":")
		t.WriteString("  " + text.Plain(c.line) + "\n")
	}
}

func (plot) terminal(*terminal)    {}
func (listing) terminal(*terminal) {}

// maxCell keeps a long name from pushing a table off the screen.
const maxCell = 48

func (tb *table) terminal(t *terminal) {
	t.gap()
	if tb.caption != "" {
		t.wrap("", "", tb.caption)
	}
	widths := make([]int, len(tb.head))
	lines := make([][]string, 1+len(tb.rows))
	add := func(line, column int, s string) {
		if column < len(widths) {
			s = text.Clip(s, maxCell)
			lines[line], widths[column] = append(lines[line], s), max(widths[column], uniseg.StringWidth(s))
		}
	}
	for i, h := range tb.head {
		add(0, i, h)
	}
	for i, r := range tb.rows {
		for j, c := range r.cells {
			add(1+i, j, c.text)
		}
	}
	for _, cells := range lines {
		for i, s := range cells {
			if pad := strings.Repeat(" ", widths[i]-uniseg.StringWidth(s)); tb.holdsFigures(i) {
				cells[i] = pad + s
			} else {
				cells[i] = s + pad
			}
		}
		t.WriteString(strings.TrimRight("  "+strings.Join(cells, "  "), " ") + "\n")
	}
}
