package workbench

import (
	"context"
	"slices"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

type runRequest struct {
	draft
	Pinned *draft `json:"pinned"` // fights the same duels, with the draft's seed
	Chart  string `json:"chart"`
}

// An outcome is a draft's duels so far. Once it has them all, it no longer changes.
type outcome struct {
	draft    draft
	pinned   *draft
	result   *sim.Result
	pairings []*sim.Pairing // by game; nil where the pinned draft lacks that game
}

func (o *outcome) answers(r runRequest) bool {
	return o != nil && o.draft.equal(r.draft) && (r.Pinned == nil || o.pinned != nil && o.pinned.equal(*r.Pinned))
}

// run sends ever sharper figures. The form goes with the first, so that the page never shows one without the other.
func (s *Server) run(c call, r runRequest) error {
	scenario, err := s.load(r.draft)
	if err != nil {
		return err
	}
	first := true
	return s.count(c, r, scenario, func(o *outcome, counted uint64) error {
		line, err := o.figures(counted, r)
		if err != nil {
			return err
		}
		if first {
			line.Form, first = formOf(scenario), false
		}
		return c.send(line)
	})
}

// count fights a request's duels, unless they were the last to be fought, and shows the outcome after each pass.
func (s *Server) count(c call, r runRequest, scenario *scenarios.Scenario, show func(o *outcome, counted uint64) error) error {
	if err := checkDuels(scenario); err != nil {
		return err
	}
	if last := s.last.Load(); last.answers(r) {
		return show(last, scenario.Duels())
	}
	var pinned []*rules.Match
	if r.Pinned != nil {
		base, err := s.load(*r.Pinned)
		if err != nil {
			return err
		}
		pinned = base.Matches()
	}
	o := &outcome{r.draft, r.Pinned, sim.NewResult(scenario, sim.Shard{}), make([]*sim.Pairing, len(scenario.Matches()))}
	return s.work.sharpen(c.ctx, scenario.Duels(),
		func(pool *sim.Pool, first, n uint64) error { return o.add(c.ctx, pool, pinned, first, n) },
		func(counted uint64) error {
			if counted == scenario.Duels() {
				s.last.Store(o)
			}
			return show(o, counted)
		})
}

// add counts n more duels of each game, paired with those of the pinned matches where they have that game.
func (o *outcome) add(ctx context.Context, pool *sim.Pool, pinned []*rules.Match, first, n uint64) error {
	var jobs []sim.Job
	var pairs []sim.Pair
	for _, t := range o.result.Tallies {
		job := sim.Job{Match: matchOf(pinned, t.Match().Game.ID), Seed: o.result.Scenario.Seed(), First: first, Duels: n}
		if job.Match != nil {
			pairs = append(pairs, sim.Pair{Job: job, Variant: t.Match()})
		} else {
			job.Match = t.Match()
			jobs = append(jobs, job)
		}
	}
	tallies, err := pool.Count(ctx, jobs...)
	if err != nil {
		return err
	}
	pairings, err := pool.Compare(ctx, pairs...)
	if err != nil {
		return err
	}
	for _, p := range pairings {
		tallies = append(tallies, p.Variant)
		if i := slices.Index(o.result.Scenario.Matches(), p.Variant.Match()); o.pairings[i] == nil {
			o.pairings[i] = p
		} else {
			o.pairings[i].Add(p)
		}
	}
	for _, t := range tallies {
		o.result.Tally(t.Match().Game.ID).Add(t)
	}
	return nil
}

// matchOf returns the match of a game, or nil.
func matchOf(matches []*rules.Match, id string) *rules.Match {
	if i := slices.IndexFunc(matches, func(m *rules.Match) bool { return m.Game.ID == id }); i >= 0 {
		return matches[i]
	}
	return nil
}
