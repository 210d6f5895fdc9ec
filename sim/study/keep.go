package study

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"example.com/duelsim/internal/version"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study/internal/journal"
)

// Keep makes the sweep save its work in a folder as it goes, where [Resume] or [FindShards] can find it. Call it before
// [Sweep.Run], and keep other jobs out of the folder until [Sweep.Close]. It reports whether there was a job to
// resume. Its refusals are [rules.Faults].
func (w *Sweep) Keep(dir string, start Start) (resumed bool, err error) {
	if w.kept != nil || w.points.done+len(w.open) > 0 {
		return false, errors.New("the sweep has begun, so it is too late to keep it")
	}
	h := newHeading(sweepKind, w.Scenario, w.resolved, w.Shard)
	h.Files = w.files
	for _, axis := range w.Axes {
		h.Axes = append(h.Axes, storedAxis{axis.Key, axis.Values})
	}
	w.points.paths = []string{h.pathIn(dir)}
	w.kept, err = openCheckpoint(dir, h, start, func(line []byte, span journal.Span) bool {
		p, duels, err := decodePoint(line)
		if err != nil || !w.points.lacks(p.Point) {
			return false
		}
		w.points.put(p.Point, span)
		w.left -= duels
		return true
	})
	if err != nil {
		w.points.paths = nil
		return false, err
	}
	w.reopen(w.kept.takeBegun())
	return w.kept.resumed, nil
}

// reopen goes on with points that were begun. One that cannot be read is simply counted again.
func (w *Sweep) reopen(begun map[int][]json.RawMessage) {
	for _, number := range slices.Sorted(maps.Keys(begun)) {
		if !w.points.lacks(number) {
			continue
		}
		if s, err := w.At(number); err == nil {
			if result, err := parseResult(s, sim.Shard{}, begun[number]); err == nil {
				w.open = append(w.open, &openPoint{number, result})
				w.left -= duelsOf(result)
			}
		}
	}
}

// Close ends the saving that [Sweep.Keep] began. The points can still be read.
func (w *Sweep) Close() error { return w.kept.close() }

// A KeptRun is a run, or a shard of one, that saves its work in a folder as it goes.
type KeptRun struct {
	Result  *sim.Result
	Resumed bool // there was a job to resume

	kept  *checkpoint
	saved bool // as finished
}

// A storedRun is a finished run in a file.
type storedRun[T any] struct {
	Tallies []T `json:"tallies"`
}

// KeepRun is to a run what [Sweep.Keep] is to a sweep.
func KeepRun(s *scenarios.Scenario, shard sim.Shard, dir string, start Start) (*KeptRun, error) {
	r := &KeptRun{Result: sim.NewResult(s, shard)}
	var err error
	r.kept, err = openCheckpoint(dir, newHeading(runKind, s, s.TOML(), shard), start, func(line []byte, _ journal.Span) bool {
		result, err := decodeRun(s, shard, line)
		if err != nil || r.saved {
			return false
		}
		r.Result, r.saved = result, true
		return true
	})
	if err != nil {
		return nil, err
	}
	if result, err := parseResult(s, shard, r.kept.takeBegun()[0]); err == nil && !r.saved {
		r.Result = result
	}
	r.Resumed = r.kept.resumed
	return r, nil
}

// Left returns how many duels [KeptRun.Run] has yet to fight.
func (r *KeptRun) Left() uint64 {
	_, duels := r.Result.Shard.Of(r.Result.Scenario.Duels())
	return duels*uint64(len(r.Result.Tallies)) - duelsOf(r.Result)
}

// Run counts the duels that the result lacks. If ctx ends first, it soon returns that error, with the result partial.
func (r *KeptRun) Run(ctx context.Context, pool *sim.Pool) error {
	save := func() error { return r.kept.save(map[int][]*sim.Tally{0: r.Result.Tallies}) }
	if err := pool.Continue(ctx, r.Result, save); err != nil {
		return cmp.Or(save(), err)
	}
	if !r.saved {
		line, err := journal.Encode(storedRun[*sim.Tally]{r.Result.Tallies})
		if err == nil {
			_, err = r.kept.append(line)
		}
		if r.saved = err == nil; !r.saved {
			return err
		}
	}
	return r.kept.finish()
}

// Close ends the saving.
func (r *KeptRun) Close() error { return r.kept.close() }

func decodeRun(s *scenarios.Scenario, shard sim.Shard, line []byte) (*sim.Result, error) {
	stored, err := journal.Decode[storedRun[json.RawMessage]](line)
	if err != nil {
		return nil, err
	}
	result, err := parseResult(s, shard, stored.Tallies)
	if err == nil && result.Partial() {
		return nil, journal.ErrDamaged
	}
	return result, err
}

func parseResult(s *scenarios.Scenario, shard sim.Shard, tallies []json.RawMessage) (*sim.Result, error) {
	result := sim.NewResult(s, shard)
	if len(tallies) != len(result.Tallies) {
		return nil, journal.ErrDamaged
	}
	_, duels := shard.Of(s.Duels())
	for i, m := range s.Matches() {
		t, err := sim.ParseTally(m, tallies[i])
		if err != nil {
			return nil, err
		}
		if result.Tallies[i] = t; t.Duels() > duels {
			return nil, journal.ErrDamaged
		}
	}
	return result, nil
}

func newHeading(kind string, s *scenarios.Scenario, resolved []byte, shard sim.Shard) heading {
	return heading{Format: shardFormat, Kind: kind, Version: version.String(), Name: s.Name(), Shard: shard, Scenario: string(resolved)}
}
