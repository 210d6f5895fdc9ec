package study

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"
	"math"
	"os"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study/internal/journal"
)

// A Point is the figures of one finished point of a sweep.
type Point struct {
	Number    int
	At        []int     // by axis: which of its values
	Summaries []Summary // by ruleset
}

// A Summary is one ruleset's figures at a point, as [sim.Tally.Summary] gives them but for each metric's help.
type Summary struct {
	Ruleset string
	Duels   uint64
	Figures []sim.Figure
}

// Points returns the finished points in order. Those of a kept or merged sweep are read from disk one at a time,
// and an error in that ends the sequence.
func (w *Sweep) Points() iter.Seq2[Point, error] {
	return func(yield func(Point, error) bool) {
		for stored, err := range w.points.all {
			p := Point{Number: stored.Point, At: w.indexes(stored.Point)}
			for _, game := range stored.Games {
				summary, _ := game.summary()
				p.Summaries = append(p.Summaries, summary)
			}
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

// A storedPoint is a point in a file. Whole tallies would take ten times the room.
type storedPoint struct {
	Point int             `json:"point"`
	Games []storedSummary `json:"games"`
}

type storedSummary struct {
	Ruleset string `json:"ruleset"`
	Duels   uint64 `json:"duels"`

	// Metrics holds SIDE.METRIC for a share and SIDE.METRIC:UNIT for any other, with spaces between. Numbers holds
	// the duels in which each share held, and the value, low and high of each other.
	Metrics string    `json:"metrics"`
	Numbers []float64 `json:"numbers"`
}

func storeSummary(t *sim.Tally) storedSummary {
	s := storedSummary{Ruleset: t.Match().Game.ID, Duels: t.Duels()}
	var names []string
	for _, f := range t.Summary() {
		if f.Unit == sim.Share {
			names, s.Numbers = append(names, f.Metric.String()), append(s.Numbers, math.Round(f.Value*float64(s.Duels)))
		} else {
			names, s.Numbers = append(names, f.Metric.String()+":"+string(f.Unit)), append(s.Numbers, f.Value, f.Low, f.High)
		}
	}
	s.Metrics = strings.Join(names, " ")
	return s
}

func (s storedSummary) summary() (_ Summary, sound bool) {
	figures, numbers := make([]sim.Figure, 0, len(s.Numbers)), s.Numbers
	for word := range strings.FieldsSeq(s.Metrics) {
		metric, unit, _ := strings.Cut(word, ":")
		f := sim.Figure{Metric: sim.Metric{Unit: cmp.Or(sim.Unit(unit), sim.Share)}}
		f.Side, f.Name, _ = strings.Cut(metric, ".")
		switch {
		case unit == "" && len(numbers) >= 1 && numbers[0] >= 0 && numbers[0] <= float64(s.Duels):
			f.Estimate, numbers = sim.ShareOf(uint64(numbers[0]), s.Duels), numbers[1:]
		case unit != "" && len(numbers) >= 3:
			f.Estimate, numbers = sim.Estimate{Value: numbers[0], Low: numbers[1], High: numbers[2]}, numbers[3:]
		default:
			return Summary{}, false
		}
		figures = append(figures, f)
	}
	return Summary{s.Ruleset, s.Duels, figures}, len(numbers) == 0 && len(figures) > 0 && s.Duels > 0
}

// decodePoint returns a line's point and its duels.
func decodePoint(line []byte) (p storedPoint, duels uint64, err error) {
	if p, err = journal.Decode[storedPoint](line); err != nil || len(p.Games) == 0 {
		return p, 0, journal.ErrDamaged
	}
	for _, game := range p.Games {
		if _, sound := game.summary(); !sound {
			return p, 0, journal.ErrDamaged
		}
		duels += game.Duels
	}
	return p, duels, nil
}

// A shelf knows where the line of each finished point of a shard is: in a file, or else in its own memory.
type shelf struct {
	first  int
	places []place // by point from the first; the zero place for one that is not finished
	done   int
	paths  []string
	memory []byte
}

type place struct {
	journal.Span
	path int32
}

func newShelf(first, count int) shelf { return shelf{first: first, places: make([]place, count)} }

func (s *shelf) covers(point int) bool { return point >= s.first && point < s.first+len(s.places) }

func (s *shelf) lacks(point int) bool { return s.covers(point) && s.places[point-s.first].Size == 0 }

// put notes that a point is in the last of the paths, if there is any.
func (s *shelf) put(point int, span journal.Span) {
	s.places[point-s.first] = place{span, int32(len(s.paths) - 1)}
	s.done++
}

// all keeps one file open at a time, since a merged sweep may have thousands.
func (s *shelf) all(yield func(storedPoint, error) bool) {
	var from io.ReaderAt = bytes.NewReader(s.memory)
	var file *os.File
	defer func() { file.Close() }()
	for i, p := range s.places {
		if p.Size == 0 {
			continue
		}
		var err error
		if p.path >= 0 && (file == nil || file.Name() != s.paths[p.path]) {
			file.Close()
			file, err = os.Open(s.paths[p.path])
			from = file
		}
		var stored storedPoint
		if err == nil {
			stored, err = readPoint(from, p.Span, s.first+i)
		}
		if err != nil {
			yield(storedPoint{}, fmt.Errorf("point %d cannot be read back from %s: %w", s.first+i, text.Plain(s.paths[p.path]), err))
			return
		}
		if !yield(stored, nil) {
			return
		}
	}
}

func readPoint(from io.ReaderAt, span journal.Span, number int) (storedPoint, error) {
	line := make([]byte, span.Size)
	if _, err := from.ReadAt(line, span.At); err != nil {
		return storedPoint{}, err
	}
	p, err := journal.Decode[storedPoint](line)
	if err == nil && p.Point != number {
		err = journal.ErrDamaged
	}
	return p, err
}
