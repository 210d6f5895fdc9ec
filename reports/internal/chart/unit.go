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
	switch {
	case u == Share && v > 0 && v < 1e-6:
		return "<0.0001%"
	case u == Share && v < 1 && v > 1-1e-6:
		return ">99.9999%"
	}
	return u.Fixed(v, u.places(v))
}

func (u Unit) places(v float64) int {
	const most = 10
	switch shown := math.Abs(u.shown(v)); {
	case v == 0 || u == Share && v == 1 || !(shown < 1000):
		return 0
	case u == Share && v < 1 && shown > 99.9:
		return min(most, firstFigure(100-shown))
	case shown < 0.1:
		return min(most, firstFigure(shown))
	case shown >= 10 || shown >= 1 && (u == Share || u == Points):
		return 1
	}
	return 2
}

// Bounds returns an interval in words, or "" if there is none. It has the places of [Unit.Format], so the value as
// shown lies within it; ends that would look the same, or like zero, are told apart.
func (u Unit) Bounds(v Estimate) string {
	if !(v.Low < v.High) || !drawable(v.Low) || !drawable(v.High) {
		return ""
	}
	places := u.places(v.Value)
	if v.Value == 0 || u == Share && v.Value == 1 {
		places = max(u.places(v.Low), u.places(v.High))
	}
	if u.Fixed(v.Low, places) == u.Fixed(v.High, places) {
		steps := u.shown(math.Pow(10, float64(places)))
		v.Low, v.High = math.Floor(v.Low*steps)/steps, math.Ceil(v.High*steps)/steps
	}
	end := func(v float64) string {
		if shown := u.Fixed(v, places); u.places(v) > 0 && strings.Trim(shown, "0.%") != "" {
			return shown
		}
		return u.Fixed(v, u.places(v))
	}
	return strings.TrimSuffix(end(v.Low), "%") + " to " + end(v.High)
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
