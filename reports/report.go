package reports

import (
	"fmt"
	"slices"

	"example.com/duelsim/internal/text"
)

// A Report is what a job found. It does not change, and may be rendered from several goroutines at once.
//
// The function that makes one fills in a document: a finding, warnings, sections and data. The terminal text, the page
// and every file come from that. All its strings are plain text, and may hold a user's words as they were typed.
type Report struct {
	subject
	finding  string
	partial  string // why the result is not whole, as a sentence; "" if it is
	warnings []string
	sections []*section
	data     []data
	fields   []field
	extras   []extra
}

// A subject is what a report is about.
type subject struct {
	command  string // "run"
	title    string
	scale    string // "1,000,000 duels in each ruleset"
	scenario string // resolved, as TOML
	seed     uint64
	cautions []string // the scenario's own warnings
}

// Finding returns the answer in plain words.
func (r *Report) Finding() string { return text.Plain(r.finding) }

// Partial reports whether the job stopped before it was done.
func (r *Report) Partial() bool { return r.partial != "" }

// Warnings returns what a reader should know before trusting the figures, safe for a terminal. The page and
// result.json show the scenario's own warnings as well.
func (r *Report) Warnings() []string { return slices.Clone(r.warnings) }

func (r *Report) allWarnings() []string {
	return append(append([]string{}, r.cautions...), r.warnings...)
}

func (r *Report) warn(format string, args ...any) {
	if w := text.Plain(fmt.Sprintf(format, args...)); !slices.Contains(r.warnings, w) {
		r.warnings = append(r.warnings, w)
	}
}

// alert is the mark of a partial result.
func (r *Report) alert() string {
	if r.partial == "" {
		return ""
	}
	return "Partial result: " + r.partial
}

// byline says how much lies behind the figures.
func (r *Report) byline() string {
	if r.scale == "" {
		return fmt.Sprintf("seed %d", r.seed)
	}
	return fmt.Sprintf("%s, seed %d", r.scale, r.seed)
}

// A section is a heading and what stands under it.
type section struct {
	title  string
	shown  audience
	blocks []block
}

type audience int

const (
	onPage       audience = iota
	foldedOnPage          // for look-up: closed until the reader opens it
	onTerminal
	onBoth
)

// section adds a section to the end of the report. The terminal does not show titles.
func (r *Report) section(title string, shown audience, blocks ...block) *section {
	s := &section{title, shown, blocks}
	r.sections = append(r.sections, s)
	return s
}

func (s *section) add(blocks ...block) { s.blocks = append(s.blocks, blocks...) }

// A field is a member of result.json beside those that every job has and its data. Its value goes through encoding/json.
type field struct {
	name  string
	value any
}

// An extra is a file that a job writes whatever the formats, and that later jobs may read, such as a tuned scenario.
type extra struct {
	name    string
	content []byte
}
