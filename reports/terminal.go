package reports

import (
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/duelsim/internal/text"
)

// WriteText writes the report for a terminal: the finding, then its main tables. Both are fitted to a screen of
// width columns, or not at all if that is 0. The warnings are left for the caller to show.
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

// wrap writes s after first, and any further lines after rest, which is as wide.
func (t *terminal) wrap(first, rest, s string) {
	const readable = 100 // columns
	for _, line := range wrapped(text.Plain(s), min(t.width, readable)-len(first)) {
		t.WriteString(first + line + "\n")
		first = rest
	}
}

// wrapped breaks s between words into lines of that width, where 0 or less is endless.
func wrapped(s string, width int) (lines []string) {
	if width <= 0 {
		return []string{s}
	}
	for word := range strings.SplitSeq(s, " ") {
		last := len(lines) - 1
		if last < 0 || uniseg.StringWidth(lines[last])+1+uniseg.StringWidth(word) > width {
			lines = append(lines, word)
		} else {
			lines[last] += " " + word
		}
	}
	return lines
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
