package study

import (
	"errors"
	"math"
	"slices"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study/internal/lattice"
)

// A TunedKey is the value found for one key.
type TunedKey struct {
	Key           string
	Before, After string  // Before is "" if the key had no single value
	Number        float64 // After, with a share as a fraction

	// AtEnd says that After is the first or the last value of its range.
	AtEnd bool

	// Scan is the key's range in even steps, with any other keys as tuned, on the search's rough dice.
	Scan []ScanPoint
}

// A ScanPoint is one value of a key, with a figure for each goal.
type ScanPoint struct {
	Value   float64 // a share as a fraction
	Figures []sim.Estimate
}

// A keySearch scores points for [lattice.Search].
type keySearch struct {
	*tuner
	brief   brief
	keys    []keyRange
	skipped rules.Faults
}

func (t *tuner) tuneKeys() (*Tuned, error) {
	ks := &keySearch{tuner: t}
	lens, start := make([]int, len(t.Keys)), make(lattice.Point, len(t.Keys))
	var err error
	if ks.keys, err = keyRanges(t.given, t.Keys); err != nil {
		return nil, err
	}
	for i, k := range ks.keys {
		lens[i], start[i] = len(k.numbers), k.nearestToNow()
	}
	t.expected = 2*t.fresh.duels + uint64(len(lens)*len(lens))*(12*t.fine.duels+60*t.rough.duels)
	t.expected *= uint64(len(t.rulesets))
	now, err := t.measure(t.fine, t.narrowed)
	if err != nil {
		return nil, err
	}
	ks.brief = t.brief(0, nil, now[0])
	best, err := lattice.Search(lens, start, ks.score(t.rough), ks.score(t.fine))
	if err != nil {
		return nil, err
	}
	return ks.confirm(best)
}

func (ks *keySearch) changes(p lattice.Point) (changes []scenarios.Change) {
	for i, k := range ks.keys {
		changes = append(changes, k.Change(p[i]))
	}
	return changes
}

// try returns no figures for values that the rules refuse, such as tiers out of order.
func (ks *keySearch) try(d dice, p lattice.Point) ([]sim.Estimate, error) {
	s, err := ks.narrowed.With(ks.changes(p)...)
	if faults := (rules.Faults{}); errors.As(err, &faults) {
		if ks.skipped == nil {
			ks.skipped = faults
		}
		return nil, ks.ctx.Err()
	} else if err != nil {
		return nil, err
	}
	figures, err := ks.measure(d, s)
	if err != nil {
		return nil, err
	}
	return figures[0], nil
}

// wholeRange is the price of moving a key as far as it goes: enough that the dice cannot pay for a needless change,
// and far less than that of missing a target.
const wholeRange = 300

func (ks *keySearch) score(d dice) lattice.Measure {
	return func(p lattice.Point) (lattice.Score, error) {
		figures, err := ks.try(d, p)
		if figures == nil {
			return lattice.Score{Miss: math.Inf(1)}, err
		}
		score := lattice.Score{Miss: ks.brief.judge(figures)}
		for i, k := range ks.keys {
			score.Distance += wholeRange * k.distance(p[i])
		}
		for i, g := range ks.brief.goals {
			if figures[i].Value > g.Value {
				score.Above |= 1 << i
			}
		}
		return score, nil
	}
}

func (ks *keySearch) confirm(best lattice.Point) (*Tuned, error) {
	after, err := ks.narrowed.With(ks.changes(best)...)
	if err != nil {
		return nil, err // the rules refuse every value that was tried
	}
	keys := make([]TunedKey, len(ks.keys))
	for i, k := range ks.keys {
		keys[i] = TunedKey{Key: k.Key, Before: k.before, After: k.Values[best[i]], Number: k.numbers[best[i]],
			AtEnd: best[i] == 0 || best[i] == len(k.Values)-1}
		if keys[i].Scan, err = ks.scan(best, i); err != nil {
			return nil, err
		}
	}
	searched, err := ks.try(ks.fine, best)
	if err != nil {
		return nil, err
	}
	tuned, err := ks.result(ks.changes(best)...)
	if err != nil {
		return nil, err
	}
	tallies, err := ks.fight(ks.fresh, ks.narrowed, after)
	if err != nil {
		return nil, err
	}
	tuned.Keys, tuned.Skipped = keys, ks.skipped
	tuned.Cases = []Case{ks.confirmed(0, ks.brief, searched, tallies[0], tallies[1])}
	for _, k := range keys {
		if ks.idle(k.Scan) {
			tuned.Idle = append(tuned.Idle, k.Key)
		}
	}
	return tuned, nil
}

func (ks *keySearch) scan(p lattice.Point, key int) (scan []ScanPoint, err error) {
	p, k := slices.Clone(p), ks.keys[key]
	for _, p[key] = range lattice.Samples(len(k.numbers)) {
		figures, err := ks.try(ks.rough, p)
		if err != nil {
			return nil, err
		}
		if figures != nil {
			scan = append(scan, ScanPoint{k.numbers[p[key]], figures})
		}
	}
	return scan, nil
}

// idle reports whether every value gave the targets the very same figures, as it does on the same dice if the key
// plays no part in them.
func (ks *keySearch) idle(scan []ScanPoint) bool {
	targets := len(ks.Targets)
	return len(scan) > 1 && !slices.ContainsFunc(scan, func(p ScanPoint) bool {
		return !slices.Equal(p.Figures[:targets], scan[0].Figures[:targets])
	})
}
