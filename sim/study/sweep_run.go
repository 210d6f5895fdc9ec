package study

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study/internal/journal"
)

// An openPoint is one that is being counted.
type openPoint struct {
	number int
	*sim.Result
}

// stintTime is how long the workers count before finished points are saved.
const stintTime = time.Second

// Run counts the duels that the sweep lacks. If ctx ends first, it soon returns that error, and the points that are
// finished can be read; another call goes on from there.
func (w *Sweep) Run(ctx context.Context, pool *sim.Pool) error {
	// Enough jobs that workers keep to their own, and few enough that their tallies take little memory.
	window := max(128, 8*pool.Workers()) / len(w.Scenario.Matches())
	for next := w.points.first; w.points.done < len(w.points.places); {
		if ctx.Err() != nil {
			return cmp.Or(w.kept.save(w.begun()), ctx.Err())
		}
		var err error
		if next, err = w.openMore(next, max(window, 1), pool.Workers()); err != nil {
			return err
		}
		w.stint(ctx, pool)
		if err := w.closeFinished(pool.Workers()); err != nil {
			return err
		}
		if w.kept.due() {
			if err := w.kept.save(w.begun()); err != nil {
				return err
			}
		}
	}
	return w.kept.finish()
}

// openMore opens points from next on until the window is full, and returns the one to go on with.
func (w *Sweep) openMore(next, window, workers int) (int, error) {
	var more []*openPoint
	for ; len(w.open)+len(more) < window && w.points.covers(next); next++ {
		if w.points.lacks(next) && !slices.ContainsFunc(w.open, func(p *openPoint) bool { return p.number == next }) {
			more = append(more, &openPoint{number: next})
		}
	}
	err := inParallel(len(more), workers, func(i int) error {
		s, err := w.At(more[i].number)
		if err == nil {
			more[i].Result = sim.NewResult(s, sim.Shard{})
		}
		return err
	})
	if err == nil {
		w.open = append(w.open, more...)
	}
	return next, err
}

// stint counts the open points' duels in order, until they or the time run out.
func (w *Sweep) stint(ctx context.Context, pool *sim.Pool) {
	var jobs []sim.Job
	var sums []*sim.Tally
	for _, p := range w.open {
		for _, t := range p.Tallies {
			jobs = append(jobs, sim.Job{Match: t.Match(), Seed: p.Scenario.Seed(), First: t.Duels(), Duels: p.Scenario.Duels() - t.Duels()})
			sums = append(sums, t)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, stintTime)
	defer cancel()
	tallies, _ := pool.Count(ctx, jobs...) // its only error is that of ctx
	for i, t := range tallies {
		sums[i].Add(t)
		w.left -= t.Duels()
	}
}

func (w *Sweep) closeFinished(workers int) error {
	finished := slices.DeleteFunc(slices.Clone(w.open), (*openPoint).Partial)
	lines := make([][]byte, len(finished))
	err := inParallel(len(finished), workers, func(i int) (err error) {
		stored := storedPoint{Point: finished[i].number}
		for _, t := range finished[i].Tallies {
			stored.Games = append(stored.Games, storeSummary(t))
		}
		lines[i], err = journal.Encode(stored)
		return err
	})
	if err != nil {
		return err
	}
	at := int64(len(w.points.memory))
	if w.kept == nil {
		w.points.memory = append(w.points.memory, slices.Concat(lines...)...)
	} else if at, err = w.kept.append(slices.Concat(lines...)); err != nil {
		return err
	}
	for i, line := range lines {
		w.points.put(finished[i].number, journal.Span{At: at, Size: int32(len(line))})
		at += int64(len(line))
	}
	w.open = slices.DeleteFunc(w.open, func(p *openPoint) bool { return !p.Partial() })
	return nil
}

// begun returns the open points that have some duels.
func (w *Sweep) begun() map[int][]*sim.Tally {
	begun := map[int][]*sim.Tally{}
	for _, p := range w.open {
		if duelsOf(p.Result) > 0 {
			begun[p.number] = p.Tallies
		}
	}
	return begun
}

func duelsOf(r *sim.Result) (duels uint64) {
	for _, t := range r.Tallies {
		duels += t.Duels()
	}
	return duels
}
