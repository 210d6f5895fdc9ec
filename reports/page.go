package reports

import (
	_ "embed"
	"html/template"
	"io"
	"strings"
	"sync"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/internal/version"
)

var (
	//go:embed page.html
	pageSource string

	//go:embed page.css
	pageStyle string
)

var pageTemplates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"plain": text.Plain}).Parse(pageSource))
})

// An htmlPage writes a report's page, and keeps the first error.
type htmlPage struct {
	report *Report
	w      io.Writer
	err    error
}

func (p *htmlPage) show(name string, data any) {
	if p.err == nil {
		p.err = pageTemplates().ExecuteTemplate(p.w, name, data)
	}
}

type pageHead struct {
	Command, Title, Byline, Alert, Finding string
	Warnings                               []string
	Contents                               []pageSection
	Style                                  template.CSS
}

type pageSection struct {
	Number int
	Title  string
	Folded bool
}

func (r *Report) writePage(w io.Writer) error {
	head := pageHead{r.command, text.Clip(r.title, 200), r.byline(), r.alert(), r.finding, r.allWarnings(), nil, template.CSS(pageStyle)}
	for i, s := range r.sections {
		if s.shown != onTerminal && len(s.blocks) > 0 {
			head.Contents = append(head.Contents, pageSection{i, s.title, s.shown == foldedOnPage})
		}
	}
	p := &htmlPage{report: r, w: w}
	p.show("head", head)
	for _, s := range head.Contents {
		p.show("section", s)
		for _, b := range r.sections[s.Number].blocks {
			b.html(p)
		}
		p.show("end section", s)
	}
	p.show("foot", version.String())
	return p.err
}

func (s paragraph) html(p *htmlPage) { p.show("paragraph", string(s)) }
func (n note) html(p *htmlPage)      { p.show("note", string(n)) }
func (b bullets) html(p *htmlPage)   { p.show("bullets", []string(b)) }

func (l listing) html(p *htmlPage) {
	p.show("listing", strings.Split(strings.TrimRight(string(l), "\n"), "\n"))
}

func (cs commands) html(p *htmlPage) {
	var pairs [][2]string
	for _, c := range cs {
		pairs = append(pairs, [2]string{c.purpose, c.line})
	}
	p.show("commands", pairs)
}

func (pl plot) html(p *htmlPage) {
	var svg strings.Builder
	if p.err == nil {
		p.err = p.report.framed(pl).SVG(&svg)
	}
	p.show("plot", template.HTML(svg.String())) // the chart package has escaped every label
}

type pageCell struct {
	Text, Aside string
	Figure      bool
}

func (t *table) html(p *htmlPage) {
	view := struct {
		Caption string
		Head    []pageCell
		Rows    [][]pageCell
	}{Caption: t.caption}
	for i, h := range t.head {
		view.Head = append(view.Head, pageCell{h, "", t.holdsFigures(i)})
	}
	for _, r := range t.rows {
		var cells []pageCell
		for _, c := range r.cells {
			cells = append(cells, pageCell{text.Clip(c.text, 400), c.aside, c.figure})
		}
		view.Rows = append(view.Rows, cells)
	}
	p.show("table", view)
}
