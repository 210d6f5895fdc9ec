package chart

import (
	"math"
	"strconv"
)

// An Axis lists the values that a key took: numbers, or else names.
type Axis struct {
	Label  string
	Values []float64
	Names  []string
}

func (a Axis) len() int { return max(len(a.Values), len(a.Names)) }

func (a Axis) names() []string {
	if len(a.Names) >= len(a.Values) {
		return a.Names
	}
	names := make([]string, len(a.Values))
	for i, v := range a.Values {
		names[i] = strconv.FormatFloat(v, 'g', 8, 64)
	}
	return names
}

// every returns the stride at which labels that each need room fit on cells of a size.
func every(room, size float64) int { return int(roundStep(max(1, room/size))) }

// namesAcross labels equal cells along the bottom of b, slanted if need be, and returns the height that it took.
func (p *page) namesAcross(names []string, b box) float64 {
	if len(names) == 0 {
		return 0
	}
	const slant, longest = math.Pi / 4, 80
	cell, widest := b.w/float64(len(names)), min(tickPen.widest(names), longest)
	level := widest+4 <= cell || widest < 28
	stride := every(13, cell)
	if level {
		stride = every(widest+4, cell)
	}
	for i := 0; i < len(names); i += stride {
		name, x := tickPen.fit(names[i], max(longest, cell-4)), b.x+cell*(float64(i)+0.5)
		if level {
			p.write(name, point{x, b.bottom() + 10}, tickPen, middle)
		} else {
			p.writeUp(tickPen.fit(name, min(longest, (x-4)/math.Cos(slant))), point{x + 1, b.bottom() + 6}, slant, tickPen, right)
		}
	}
	if level {
		return 16
	}
	return 12 + widest*math.Sin(slant)
}

// axisLabel writes under b, at y, and returns the height that it took.
func (p *page) axisLabel(label string, b box, y float64) float64 {
	if label == "" {
		return 0
	}
	p.write(labelPen.fit(label, b.w), point{b.centre().x, y + 8}, labelPen, middle)
	return 15
}
