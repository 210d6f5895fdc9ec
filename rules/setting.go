package rules

import (
	"strconv"
	"strings"
)

// An Origin is where a rule comes from.
type Origin uint8

// The origins.
const (
	Assumed   Origin = iota // our assumption, or our reading of an unclear line
	Page                    // on the game's hit-location page
	Published               // from the same game's other published rules
)

// String returns "assumed", "page" or "game".
func (o Origin) String() string { return [...]string{"assumed", "page", "game"}[o] }

// A Kind is the sort of value that a setting takes.
type Kind string

// The kinds of setting.
const (
	IntKind     Kind = "whole number"
	DecimalKind Kind = "decimal"
	ShareKind   Kind = "share"
	BoolKind    Kind = "true or false"
	ChoiceKind  Kind = "choice"
	TextKind    Kind = "text"
	RollKind    Kind = "dice"
	IntsKind    Kind = "list of whole numbers"
	TableKind   Kind = "table"
)

// A Setting is one declared key, with the value that it has in one scenario.
type Setting struct {
	Key    string // whole and dotted
	Kind   Kind
	Origin Origin
	Help   string

	// Default and Value are as a user would type them after --set KEY=. A derived key's default is the derived value.
	Default, Value string
	Given          bool

	Range   Range    // of an IntKind or each of an IntsKind; of a DecimalKind, in hundredths
	Choices []string // of a ChoiceKind
}

// A Range is the values that a number may take.
type Range struct {
	Min, Max int32

	// Low and High, unless they are equal, are what a reasonable reader might have assumed instead of the default.
	// A sensitivity study tries them.
	Low, High int32
}

// Between returns the range from least to most.
func Between(least, most int32) Range { return Range{Min: least, Max: most} }

// Plausibly returns r with the values that a sensitivity study tries.
func (r Range) Plausibly(low, high int32) Range {
	r.Low, r.High = low, high
	return r
}

// A Share is a part of a whole, in millionths.
type Share int32

const (
	// Whole is a share of 100%.
	Whole Share = 1_000_000

	// Off is the default of a share that is not in use at all, where 0% would mean something.
	Off Share = -1
)

// Of returns that share of n, rounded down.
func (s Share) Of(n int32) int32 { return int32(int64(n) * int64(s) / int64(Whole)) }

// String returns the share in percent, or "off".
func (s Share) String() string {
	if s == Off {
		return "off"
	}
	return decimal(int32(s), 4) + "%"
}

// decimal returns n / 10^places without needless zeros.
func decimal(n int32, places int) string {
	if n < 0 {
		return "-" + decimal(-n, places)
	}
	s := strconv.Itoa(int(n))
	s = strings.Repeat("0", max(0, places+1-len(s))) + s
	whole, part := s[:len(s)-places], strings.TrimRight(s[len(s)-places:], "0")
	if part == "" {
		return whole
	}
	return whole + "." + part
}
