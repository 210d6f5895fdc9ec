package chart

import (
	"math"
	"strconv"
	"strings"
)

// A Unit is how numbers are shown.
type Unit int

// The units. Shares, and differences between them, are given as fractions.
const (
	Share  Unit = iota // 0.123 is 12.3%
	Number             // 12.3
	Points             // a difference of shares: 0.012 is +1.2, in percentage points
	Change             // a difference of numbers: +1.23
)

// Format returns v to about three figures. What is nearly 0 or nearly 100% never shows as exactly that.
func (u Unit) Format(v float64) string {
	shown := math.Abs(u.shown(v))
	switch {
	case !finite(v):
		return "–"
	case v == 0:
		return u.Fixed(0, 0)
	case u == Share && v > 0 && shown < 0.001:
		return "<0.001%"
	case u == Share && v < 1 && shown > 99.999:
		return ">99.999%"
	case u == Share && v < 1 && shown > 99.9:
		return u.Fixed(v, min(3, firstFigure(100-shown)))
	case u == Share && v == 1, shown >= 1000:
		return u.Fixed(v, 0)
	case shown < 0.1:
		return u.Fixed(v, min(6, firstFigure(shown)))
	case u == Share || shown >= 10 || u == Points && shown >= 1:
		return u.Fixed(v, 1)
	}
	return u.Fixed(v, 2)
}

// firstFigure returns the decimal place of the first figure of v, which is between 0 and 1.
func firstFigure(v float64) int { return int(math.Ceil(-math.Log10(v) - 1e-9)) }

// Fixed returns v with that many decimal places.
func (u Unit) Fixed(v float64, places int) string {
	if !finite(v) {
		return "–"
	}
	shown := math.Abs(u.shown(v))
	s := strconv.FormatFloat(shown, 'f', places, 64)
	if shown >= 1e13 {
		s = strconv.FormatFloat(shown, 'g', 3, 64)
	}
	switch {
	case strings.Trim(s, "0.") == "":
	case v < 0:
		s = "−" + s
	case u == Points || u == Change:
		s = "+" + s
	}
	if u == Share {
		s += "%"
	}
	return s
}

func (u Unit) shown(v float64) float64 {
	if u == Share || u == Points {
		return 100 * v
	}
	return v
}
