package study

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// A Sweep is a scenario at every point of a grid. All points share their dice. They are numbered from 0, with the
// last axis moving fastest.
//
// Make one with [NewSweep], perhaps call [Sweep.Keep], then [Sweep.Run] and [Sweep.Points]. Do not change its fields.
type Sweep struct {
	Scenario *scenarios.Scenario
	Axes     []scenarios.Axis
	Shard    sim.Shard

	size     int    // of the whole grid
	resolved []byte // the scenario as TOML, with the axes as its [sweep]
	files    string // a sum of what the axes' values stand for, since they may name files
	left     uint64 // duels that the shard has yet to fight
	points   shelf
	open     []*openPoint
	kept     *checkpoint // nil unless the sweep is kept on disk
}

// NewSweep checks every point of the grid of some axes, which take the place of the scenario's own, and returns the
// sweep of one shard of it, with nothing counted. The error for bad input is a [rules.Faults].
func NewSweep(ctx context.Context, s *scenarios.Scenario, axes []scenarios.Axis, shard sim.Shard) (*Sweep, error) {
	w, err := newSweep(s, axes, shard)
	if err != nil {
		return nil, err
	}
	if err := w.check(ctx); err != nil {
		return nil, err
	}
	return w, w.resolve()
}

func newSweep(s *scenarios.Scenario, axes []scenarios.Axis, shard sim.Shard) (*Sweep, error) {
	size, err := scenarios.Points(axes)
	switch {
	case err != nil:
		return nil, err
	case len(axes) == 0 || size == 0:
		return nil, rules.Faults{{Problem: "there is nothing to vary",
			Fix: "add --vary KEY=VALUES, as in --vary b.size=10..23, or a [sweep] table to the scenario"}}
	}
	first, count := shard.Of(uint64(size))
	return &Sweep{Scenario: s, Axes: slices.Clone(axes), Shard: shard, size: size, points: newShelf(int(first), int(count))}, nil
}

// Size returns the number of points in the whole grid.
func (w *Sweep) Size() int { return w.size }

// Progress returns how many of the shard's points are finished, and how many it has.
func (w *Sweep) Progress() (done, total int) { return w.points.done, len(w.points.places) }

// Left returns how many duels [Sweep.Run] has yet to fight.
func (w *Sweep) Left() uint64 { return w.left }

// TOML is like [scenarios.Scenario.TOML], with the sweep's axes as the [sweep] table.
func (w *Sweep) TOML() []byte { return slices.Clone(w.resolved) }

// indexes returns which value each axis has at a point.
func (w *Sweep) indexes(number int) []int {
	at := make([]int, len(w.Axes))
	for i, axis := range slices.Backward(w.Axes) {
		number, at[i] = number/len(axis.Values), number%len(axis.Values)
	}
	return at
}

// At returns the scenario of a point. The error is a [rules.Faults].
func (w *Sweep) At(number int) (*scenarios.Scenario, error) {
	changes := make([]scenarios.Change, len(w.Axes))
	for i, at := range w.indexes(number) {
		changes[i] = w.Axes[i].Change(at)
	}
	return w.Scenario.With(changes...)
}

// Name returns a point's values, as in "a.size=3, b.size=20".
func (w *Sweep) Name(number int) string {
	words := make([]string, len(w.Axes))
	for i, at := range w.indexes(number) {
		words[i] = text.Clip(w.Axes[i].Key, 60) + "=" + text.Clip(w.Axes[i].Values[at], 40)
	}
	return strings.Join(words, ", ")
}

// Warnings returns what the first and last points warn of and the scenario itself does not.
func (w *Sweep) Warnings() (warnings []rules.Fault) {
	known := w.Scenario.Warnings()
	for _, number := range []int{0, w.size - 1} {
		point, err := w.At(number)
		if err != nil {
			continue // a merged sweep may lack the files that its values name
		}
		for _, warning := range point.Warnings() {
			if !slices.Contains(known, warning) {
				known, warnings = append(known, warning), append(warnings, warning)
			}
		}
	}
	return warnings
}

// check loads every point and keeps none. It gives up after the block of points that holds the first bad one.
func (w *Sweep) check(ctx context.Context) error {
	const block = 1024
	var duels atomic.Uint64
	for first := 0; first < w.size; first += block {
		failures := make([]error, min(block, w.size-first))
		_ = inParallel(len(failures), runtime.GOMAXPROCS(0), func(i int) error {
			point, err := w.At(first + i)
			if failures[i] = err; err == nil && w.points.covers(first+i) {
				duels.Add(point.Duels() * uint64(len(point.Matches())))
			}
			return ctx.Err()
		})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if faults := w.distinct(first, failures); faults != nil {
			return faults
		}
	}
	w.left = duels.Load()
	return nil
}

var misspeltRange = regexp.MustCompile("^`(\\d+) *(?:[-–:…]|to) *(\\d+)` is not a")

// distinct returns the first few different faults of some points, each with the first point that has it.
func (w *Sweep) distinct(first int, failures []error) (faults rules.Faults) {
	const most = 8
	var seen rules.Faults
	for i, err := range failures {
		found, _ := errors.AsType[rules.Faults](err)
		for _, f := range found {
			if len(seen) < most && !slices.Contains(seen, f) {
				seen = append(seen, f)
				if ends := misspeltRange.FindStringSubmatch(f.Problem); ends != nil {
					f.Fix = "write a range as " + ends[1] + ".." + ends[2]
				}
				f.Problem += " (at the point " + w.Name(first+i) + ")"
				faults = append(faults, f)
			}
		}
	}
	return faults
}

// resolve notes all that the figures depend on.
func (w *Sweep) resolve() error {
	whole, err := w.Scenario.With(sweepTable(w.Axes))
	if err != nil {
		return err
	}
	sum, stride := sha256.New(), w.size
	for _, axis := range w.Axes {
		stride /= len(axis.Values)
		for i, value := range axis.Values {
			if _, isNumber := text.Number(value); isNumber {
				continue
			}
			point, err := w.At(i * stride)
			if err == nil {
				point, err = point.With(sweepTable(nil))
			}
			if err != nil {
				return err
			}
			sum.Write(point.TOML())
		}
	}
	w.resolved, w.files = whole.TOML(), hex.EncodeToString(sum.Sum(nil))
	return nil
}

// inParallel calls do for each number below n, on several goroutines, each of which stops at its first error.
func inParallel(n, workers int, do func(i int) error) error {
	var group errgroup.Group
	var next atomic.Int64
	for range min(n, workers) {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if err := do(i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
