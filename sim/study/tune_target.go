package study

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

// A Target is a value that a tuning is to give a metric. Shares are fractions.
type Target struct {
	Metric string // RULESET.SIDE.METRIC

	// Values is one value for every size; or two without sizes, for the first and the last size tuned; or several
	// with rising sizes. Straight lines join them, and they hold level beyond.
	Values []SizedValue

	// Tolerance, unless it is 0, takes the place of [Tuning.Tolerance].
	Tolerance float64
}

// A SizedValue is a target's value at one Sz, or at none if that is 0.
type SizedValue struct {
	Size  int32
	Value float64
}

var plusOrMinus = regexp.MustCompile(`±|\+/?-`)

// ParseTarget reads METRIC=40%, METRIC=50%..35% or METRIC=6:50%,10:45%,23:35%, and perhaps a tolerance after
// it, as in METRIC=8+-0.2. The error is a [rules.Faults].
func ParseTarget(target string) (Target, error) {
	metric, values, _ := strings.Cut(target, "=")
	t, sound := Target{Metric: strings.TrimSpace(metric)}, true
	if parts := plusOrMinus.Split(values, 2); len(parts) == 2 {
		values = parts[0]
		t.Tolerance, sound = parseFloat(parts[1])
		sound = sound && t.Tolerance > 0
	}
	items := strings.SplitN(values, "..", 2)
	if strings.Contains(values, ":") {
		items = strings.Split(values, ",")
	}
	for _, item := range items {
		v, ok := parseSizedValue(item)
		t.Values, sound = append(t.Values, v), sound && ok && (v.Size > 0) == strings.Contains(values, ":")
	}
	if !sound || strings.ContainsAny(metric, "<>") || strings.Contains(values, "...") {
		return Target{}, badFlag("--target", text.Quote(target)+" is not a target",
			"write it like hitloc.duel.lethality=40%; across sizes, like =50%..35% or =6:50%,10:45%,23:35%")
	}
	slices.SortStableFunc(t.Values, func(a, b SizedValue) int { return cmp.Compare(a.Size, b.Size) })
	return t, nil
}

func parseSizedValue(item string) (v SizedValue, ok bool) {
	if size, value, sized := strings.Cut(item, ":"); sized {
		if v.Size, ok = parseSize(size); !ok {
			return v, false
		}
		item = value
	}
	v.Value, ok = parseFloat(item)
	return v, ok
}

func parseFloat(s string) (float64, bool) {
	n, ok := text.Number(s)
	if !ok {
		return 0, false
	}
	f, _ := n.Float64()
	return f, !math.IsInf(f, 0)
}

func parseSize(s string) (int32, bool) {
	size, ok := parseFloat(s)
	if !ok || size != math.Trunc(size) || size < 1 || size > rules.MaxCharacteristic {
		return 0, false
	}
	return int32(size), true
}

// at returns the target at one of the sizes being tuned, of which there are none when keys are.
func (t Target) at(size int32, sizes []int32) float64 {
	knots := t.Values
	if len(knots) == 2 && knots[0].Size == 0 {
		knots = []SizedValue{{sizes[0], knots[0].Value}, {sizes[len(sizes)-1], knots[1].Value}}
	}
	i := slices.IndexFunc(knots, func(v SizedValue) bool { return v.Size >= size })
	switch {
	case i < 0:
		return knots[len(knots)-1].Value
	case i == 0 || knots[i].Size == size:
		return knots[i].Value
	}
	from, to := knots[i-1], knots[i]
	return from.Value + (to.Value-from.Value)*float64(size-from.Size)/float64(to.Size-from.Size)
}

// ordered reports whether the values take one of the forms that [Target.Values] allows.
func (t Target) ordered() bool {
	for i := 1; i < len(t.Values); i++ {
		if t.Values[i].Size <= t.Values[i-1].Size {
			return len(t.Values) == 2 && t.Values[0].Size == 0 && t.Values[1].Size == 0
		}
	}
	return len(t.Values) > 0
}

func badFlag(flag, problem, fix string) error {
	return rules.Faults{{Place: rules.Place{File: flag}, Problem: problem, Fix: fix}}
}
