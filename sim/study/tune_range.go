package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
)

// ParseRange reads KEY=RANGE as [scenarios.ParseAxis] does, except that a range needs no step: it is then 1 for
// a whole number, 0.01 for a decimal and 0.1% for a share. The error is a [rules.Faults].
func ParseRange(s *scenarios.Scenario, adjust string) (scenarios.Axis, error) {
	key, values, _ := strings.Cut(adjust, "=")
	if values == "" {
		return scenarios.Axis{}, badFlag("--adjust", text.Quote(adjust)+" is neither `table` nor a key with a range", "write it like a.skill=8..20")
	}
	if strings.Contains(values, "..") && !strings.ContainsAny(values, ":,") {
		switch setting := settingOf(s.Settings(), strings.TrimSpace(key)); {
		case setting.Kind == rules.ShareKind && strings.Contains(values, "%"):
			adjust += ":0.1%"
		case setting.Kind == rules.ShareKind:
			adjust += ":0.001"
		case setting.Kind == rules.DecimalKind:
			adjust += ":0.01"
		}
	}
	return scenarios.ParseAxis(adjust, rules.Place{File: "--adjust"})
}

// settingOf returns what a key sets, which may be both fighters', an entry of a list, or every location of an
// armour. Its Value is "" if those differ, and its Kind is "" if nothing is known of it.
func settingOf(settings []rules.Setting, key string) (found rules.Setting) {
	keys := []string{key}
	if rest, both := strings.CutPrefix(key, "both."); both {
		keys = []string{"a." + rest, "b." + rest}
	}
	for _, key := range keys {
		for _, s := range settings {
			entry, within := strings.CutPrefix(key, s.Key+".")
			entries := strings.Split(strings.Trim(s.Value, "[]"), ", ")
			if n, err := strconv.Atoi(entry); within && s.Kind == rules.IntsKind && err == nil && n >= 1 && n <= len(entries) {
				s.Kind, s.Value = rules.IntKind, entries[n-1]
			} else if s.Key != key && !strings.HasPrefix(s.Key, key+".") {
				continue
			}
			if found.Kind == "" {
				found = s
			} else if found.Value != s.Value {
				found.Value = ""
			}
		}
	}
	return found
}

// A keyRange is a key's values in rising order.
type keyRange struct {
	scenarios.Axis
	numbers []float64
	before  string
	now     float64 // the middle of the range if the key has no single value
}

func keyRanges(s *scenarios.Scenario, axes []scenarios.Axis) (keys []keyRange, err error) {
	const most = 8
	if len(axes) > most {
		return nil, badFlag("--adjust", fmt.Sprintf("%d keys are past the limit of %d", len(axes), most), "tune a few at a time")
	}
	settings, firsts := s.Settings(), make([]scenarios.Axis, len(axes))
	for i, axis := range axes {
		k, err := newKeyRange(axis, settingOf(settings, axis.Key))
		if err != nil {
			return nil, err
		}
		keys, firsts[i] = append(keys, k), scenarios.Axis{Key: axis.Key, Values: axis.Values[:1]}
	}
	if _, err := scenarios.Points(firsts); err != nil {
		return nil, badFlag("--adjust", "two ranges set the same key", "keep one of them")
	}
	return keys, checkSomeValue(s, keys)
}

// checkSomeValue refuses keys at once if the rules take neither their lowest, middle, highest nor present values.
func checkSomeValue(s *scenarios.Scenario, keys []keyRange) (err error) {
	for halves := 3; halves >= 0; halves-- {
		var changes []scenarios.Change
		for _, k := range keys {
			i := k.nearestToNow()
			if halves < 3 {
				i = halves * (len(k.Values) - 1) / 2
			}
			changes = append(changes, k.Change(i))
		}
		if _, err = s.With(changes...); err == nil {
			break
		}
	}
	return err
}

func newKeyRange(axis scenarios.Axis, setting rules.Setting) (keyRange, error) {
	scale, numeric := map[rules.Kind]float64{rules.IntKind: 1, rules.DecimalKind: 100, rules.ShareKind: float64(rules.Whole), "": 0}[setting.Kind]
	switch {
	case setting.Kind == rules.IntsKind:
		return keyRange{}, badFlag("--adjust", text.Quote(axis.Key)+" is a list, "+setting.Value, "adjust one entry, such as "+text.Quote(axis.Key+".1"))
	case !numeric:
		return keyRange{}, badFlag("--adjust", text.Quote(axis.Key)+" is not a number of the rules", "adjust a numeric key, or try its values with `sim sweep`")
	case len(axis.Values) < 2:
		return keyRange{}, badFlag("--adjust", text.Quote(axis.Key)+" has nothing to choose from", "give a range, such as 8..20")
	}
	number := func(value string) (float64, bool) {
		if setting.Kind == rules.IntKind { // which some games count in whole percent
			value = strings.TrimSuffix(value, "%")
		}
		return parseFloat(value)
	}
	numbers := map[string]float64{}
	for _, value := range axis.Values {
		n, ok := number(value)
		if !ok || setting.Kind == rules.IntKind && n != math.Trunc(n) {
			return keyRange{}, badFlag("--adjust", text.Quote(value)+" is not a "+string(cmp.Or(setting.Kind, "number")), "give a range, such as 8..20")
		}
		if held := math.Round(n * scale); scale > 0 && (held < float64(setting.Range.Min) || held > float64(setting.Range.Max)) {
			return keyRange{}, badFlag("--adjust", text.Quote(value)+" is past the limit of "+text.Quote(axis.Key),
				fmt.Sprintf("keep the range within %g..%g", float64(setting.Range.Min)/scale, float64(setting.Range.Max)/scale))
		}
		numbers[value] = n
	}
	k := keyRange{Axis: axis, before: setting.Value}
	k.Values = slices.SortedStableFunc(slices.Values(axis.Values), func(a, b string) int { return cmp.Compare(numbers[a], numbers[b]) })
	for _, value := range k.Values {
		k.numbers = append(k.numbers, numbers[value])
	}
	var known bool
	if k.now, known = number(setting.Value); !known {
		k.now = k.numbers[len(k.numbers)/2]
	}
	return k, nil
}

// distance is the square of how far a value is from the present one, as a part of the furthest.
func (k keyRange) distance(i int) float64 {
	furthest := max(k.now-k.numbers[0], k.numbers[len(k.numbers)-1]-k.now, math.SmallestNonzeroFloat64)
	part := (k.numbers[i] - k.now) / furthest
	return part * part
}

func (k keyRange) nearestToNow() (nearest int) {
	for i := range k.numbers {
		if k.distance(i) < k.distance(nearest) {
			nearest = i
		}
	}
	return nearest
}
