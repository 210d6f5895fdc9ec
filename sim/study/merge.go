package study

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study/internal/journal"
)

// Merged is a job made whole: a run or a sweep, and the other is nil.
type Merged struct {
	Run   *sim.Result
	Sweep *Sweep // which reads its points from the shards' files
}

// Merge joins the shards, and changes none of them. Their scenario is loaded as if it were the file at path. It
// refuses, with [rules.Faults], shards that are unfinished or damaged.
func (set *Shards) Merge(loader scenarios.Loader, path string) (*Merged, error) {
	s, err := loader.Parse(path, []byte(set.heading.Scenario))
	if err != nil {
		return nil, err
	}
	var m Merged
	add := m.addRun
	if set.Kind == runKind {
		m.Run = sim.NewResult(s, sim.Shard{})
	} else {
		add = m.addPoints
		if m.Sweep, err = set.emptySweep(s); err != nil {
			return nil, err
		}
	}
	var faults rules.Faults
	for i, path := range set.paths {
		faults = append(faults, readShard(path, sim.Shard{Index: i, Count: len(set.paths)}, add)...)
	}
	if faults != nil {
		return nil, faults
	}
	return &m, nil
}

func (set *Shards) emptySweep(s *scenarios.Scenario) (*Sweep, error) {
	var axes []scenarios.Axis
	for _, axis := range set.heading.Axes {
		axes = append(axes, scenarios.Axis{Key: axis.Key, Values: slices.Clone(axis.Values)})
	}
	w, err := newSweep(s, axes, sim.Shard{})
	if err == nil {
		w.resolved = []byte(set.heading.Scenario)
	}
	return w, err
}

var errUnfinished = errors.New("is unfinished")

func readShard(path string, shard sim.Shard, add func(path string, shard sim.Shard, lines *journal.Scanner) error) rules.Faults {
	fault := rules.Fault{Place: rules.Place{File: path}, Fix: "copy it afresh, or run it again with --" + shardName(shard) + " --resume"}
	file, err := os.Open(path)
	if err != nil {
		fault.Problem = "it cannot be read: " + err.Error()
		return rules.Faults{fault}
	}
	defer file.Close()
	lines := journal.NewScanner(file)
	lines.Scan() // the heading
	switch err := add(path, shard, lines); {
	case lines.Err() != nil:
		fault.Problem = "it cannot be read: " + lines.Err().Error()
	case errors.Is(err, errUnfinished):
		fault.Problem, fault.Fix = shardName(shard)+" "+err.Error(), "wait for it, or run it again with --"+shardName(shard)+" --resume"
	case err != nil:
		fault.Problem = fmt.Sprintf("%s is damaged on line %d: %v", shardName(shard), lines.Line, err)
	default:
		return nil
	}
	return rules.Faults{fault}
}

func (m *Merged) addRun(_ string, shard sim.Shard, lines *journal.Scanner) error {
	if !lines.Scan() {
		return errUnfinished
	}
	part, err := decodeRun(m.Run.Scenario, shard, lines.Bytes())
	if err != nil {
		return err
	}
	if lines.Scan() {
		return journal.ErrDamaged
	}
	for i, t := range part.Tallies {
		m.Run.Tallies[i].Add(t)
	}
	return nil
}

func (m *Merged) addPoints(path string, shard sim.Shard, lines *journal.Scanner) error {
	points := &m.Sweep.points
	points.paths = append(points.paths, path)
	first, count := shard.Of(uint64(m.Sweep.size))
	var has uint64
	for ; lines.Scan(); has++ {
		p, _, err := decodePoint(lines.Bytes())
		if err != nil || !points.lacks(p.Point) || uint64(p.Point)-first >= count {
			return journal.ErrDamaged
		}
		points.put(p.Point, lines.Span)
	}
	if has < count {
		return fmt.Errorf("%w: it has %s of its %s points", errUnfinished, text.Count(has), text.Count(count))
	}
	return nil
}
