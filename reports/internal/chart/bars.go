package chart

import (
	"cmp"
	"math"
	"slices"
)

// Bars are rows of bars from zero: side by side, each with its interval and figure, or stacked.
type Bars struct {
	Series  []Series
	Panels  []Panel
	Columns int  // of panels; 0 is two
	Stacked bool // the values are parts of a whole, and none is negative
}

func (c Bars) draw(p *page) {
	p.legend(c.Series, p.hatched)
	l := rowLayout{panels: c.Panels, columns: c.Columns}
	if c.Stacked {
		l.height, l.reach = 28, reachSum
		if slices.ContainsFunc(c.Panels, func(pl Panel) bool { return len(pl.Rows) > 8 }) {
			l.height = 19
		}
		l.room = func(Panel) (float64, float64) { return 0, 0 }
		l.row = func(r Row, b box, s scale) { c.stack(p, r, b, s) }
	} else {
		l.height, l.reach, l.room = 6+12*float64(max(1, len(c.Series))), reachIntervals, roomForFigures
		l.row = func(r Row, b box, s scale) {
			for i, v := range r.Values[:min(len(r.Values), max(1, len(c.Series)))] {
				band := box{b.x, b.y + 3 + 12*float64(i), b.w, 11.5}
				p.bar(v, band, s, styleOf(c.Series, r, i), len(c.Series) > 0 || r.Style < 0)
				p.barFigure(v, band.centre().y, s)
			}
		}
	}
	l.draw(p)
}

func reachSum(e *extent, r Row) {
	sum := 0.0
	for _, v := range r.Values {
		if v.Value > 0 && drawable(v.Value) {
			sum += v.Value
		}
	}
	e.add(sum)
}

func (c Bars) stack(p *page, r Row, b box, s scale) {
	sum := 0.0
	for i, v := range r.Values {
		if !(v.Value > 0 && drawable(v.Value)) {
			continue
		}
		style := styleOf(c.Series, r, i)
		part := box{s.place(sum), b.y + b.h/8, s.place(sum+v.Value) - s.place(sum), b.h * 3 / 4}
		p.hatched(part, style)
		if sum > 0 && part.w > 2 {
			p.line(point{part.x, part.y}, point{part.x, part.bottom()}, paper, 0.8)
		}
		sum += v.Value
		figure, at := s.unit.Format(v.Value), part.centre()
		if width := valuePen.width(figure) + 4; width < part.w {
			p.fill(box{at.x - width/2, at.y - 5.5, width, 11}.corners(), style.colour())
			p.write(figure, at, valuePen.in(inkOn(style.colour())), middle)
		}
	}
}

func (p *page) bar(v Estimate, band box, s scale, style Style, hatched bool) {
	if !drawable(v.Value) {
		return
	}
	zero, end := s.place(0), s.place(v.Value)
	if b := (box{min(zero, end), band.y, math.Abs(end - zero), band.h}); hatched {
		p.hatched(b, style)
	} else {
		p.fill(b.corners(), style.colour())
	}
	p.whisker(v, band.centre().y, s)
}

// barFigure writes a bar's value beyond its end and its interval.
func (p *page) barFigure(v Estimate, y float64, s scale) {
	var e extent
	e.add(0, v.Value, v.Low, v.High)
	if v.Value < 0 {
		p.write(s.unit.Format(v.Value), point{s.place(e.low) - 4, y}, valuePen, right)
	} else {
		p.write(s.unit.Format(v.Value), point{s.place(e.high) + 4, y}, valuePen, left)
	}
}

// A Tornado ranks changes by their effects, the largest on top. Each row has a difference from zero for each
// series: usually two, for a lower and a higher setting.
type Tornado struct {
	Series  []Series
	Panels  []Panel
	Columns int // of panels; 0 is two
}

func (c Tornado) draw(p *page) {
	swing := func(r Row) float64 {
		var e extent
		e.add(0)
		for _, v := range r.Values {
			e.add(v.Value)
		}
		return e.high - e.low
	}
	panels := slices.Clone(c.Panels)
	for i := range panels {
		panels[i].Rows = slices.SortedStableFunc(slices.Values(panels[i].Rows),
			func(a, b Row) int { return cmp.Compare(swing(b), swing(a)) })
	}
	p.legend(c.Series, p.hatched)
	rowLayout{
		panels: panels, columns: c.Columns, height: 21, reach: reachIntervals, room: roomForFigures,
		row: func(r Row, b box, s scale) { c.row(p, r, b, s) },
	}.draw(p)
}

// row puts bars that point opposite ways on one line, and others one above another.
func (c Tornado) row(p *page, r Row, b box, s scale) {
	opposed := len(r.Values) == 2 && (r.Values[0].Value < 0) != (r.Values[1].Value < 0)
	for i, v := range r.Values {
		band := box{b.x, b.y + 4, b.w, b.h - 8}
		if !opposed && len(r.Values) > 1 {
			band.h = (b.h - 3) / float64(len(r.Values))
			band.y = b.y + 1.5 + float64(i)*band.h
		}
		p.bar(v, band, s, styleOf(c.Series, r, i), true)
		if drawable(v.Value) {
			p.barFigure(v, band.centre().y, s)
		}
	}
}
