package chart

// Intervals are rows of estimates: a marker on the line of its interval, with the figures beside it. The scale
// includes zero, so with the units [Points] and [Change] it shows which differences are clear of it.
type Intervals struct {
	Series  []Series
	Panels  []Panel
	Columns int // of panels; 0 is two
}

func (c Intervals) draw(p *page) {
	const pitch = 13
	p.legend(c.Series, func(b box, s Style) {
		p.line(point{b.x, b.centre().y}, point{b.right(), b.centre().y}, s.colour(), 1.6)
		p.marker(b.centre(), s, 3.6)
	})
	lines := max(1, len(c.Series))
	var figures, bounds float64
	for _, panel := range c.Panels {
		for _, r := range panel.Rows {
			for _, v := range r.Values {
				figures = max(figures, valuePen.width(panel.Unit.Format(v.Value)))
				bounds = max(bounds, smallPen.width(panel.Unit.Bounds(v)))
			}
		}
	}
	if columnsFor(c.Columns) > 2 && len(c.Panels) > 2 {
		bounds = 0
	}
	rowLayout{
		panels: c.Panels, columns: c.Columns, height: 7 + pitch*float64(lines), reach: reachIntervals,
		room: func(Panel) (float64, float64) { return 2, 10 + figures + 5 + bounds },
		row: func(r Row, b box, s scale) {
			for i, v := range r.Values[:min(len(r.Values), lines)] {
				y := b.y + 3.5 + pitch*(float64(i)+0.5)
				p.interval(v, y, s, styleOf(c.Series, r, i))
				p.write(s.unit.Format(v.Value), point{b.right() + 10 + figures, y}, valuePen, right)
				if bounds > 0 {
					p.write(s.unit.Bounds(v), point{b.right() + 15 + figures, y}, smallPen, left)
				}
			}
		},
	}.draw(p)
}

func (p *page) interval(v Estimate, y float64, s scale, style Style) {
	if !drawable(v.Value) {
		return
	}
	p.line(point{s.place(0), y}, point{s.place(v.Value), y}, blend(style.colour(), paper, 0.72), 3)
	p.whisker(v, y, s)
	p.marker(point{s.place(v.Value), y}, style, 3.8)
}
