package lattice

import (
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/optimize"
)

// Samples returns at most 25 indexes, evenly spread from the first of n values to the last.
func Samples(n int) []int {
	indexes := make([]int, min(n, 25))
	for i := range indexes {
		indexes[i] = i * (n - 1) / max(1, len(indexes)-1)
	}
	return indexes
}

// line scans one key's whole range, since a metric need not be monotone, and bisects wherever a target is crossed.
func (s *search) line(p Point, key int) {
	crossings := 8 // noise about a flat target crosses it everywhere
	samples := Samples(s.lens[key])
	for i := 1; i < len(samples); i++ {
		low, high := s.try(p.with(key, samples[i-1])), s.try(p.with(key, samples[i]))
		for crossed := low.Above ^ high.Above; crossed != 0 && crossings > 0; crossed &= crossed - 1 {
			s.bisect(p, key, samples[i-1], samples[i], 1<<bits.TrailingZeros64(crossed))
			crossings--
		}
	}
}

func (s *search) bisect(p Point, key, low, high int, target uint64) {
	side := s.try(p.with(key, low)).Above & target
	for high-low > 1 {
		if middle := (low + high) / 2; s.try(p.with(key, middle)).Above&target == side {
			low = middle
		} else {
			high = middle
		}
	}
}

// simplexes runs Nelder and Mead's method, on ranges scaled to 0..1, from the best point and from the centre.
func (s *search) simplexes() {
	fromBest, fromCentre := make([]float64, len(s.lens)), make([]float64, len(s.lens))
	for key, n := range s.lens {
		fromBest[key], fromCentre[key] = float64(s.best.point[key])/float64(max(1, n-1)), 0.4
	}
	for _, from := range [][]float64{fromBest, fromCentre} {
		settings := &optimize.Settings{FuncEvaluations: 60 * len(s.lens)}
		// The result and the reason for stopping are of no use: try has kept the best point. The simplex starts
		// wide because the cost is flat between whole steps.
		_, _ = optimize.Minimize(optimize.Problem{Func: s.scaledCost}, from, settings, &optimize.NelderMead{SimplexSize: 0.3})
	}
}

// scaledCost is finite, and slopes back towards the ranges from outside them.
func (s *search) scaledCost(x []float64) float64 {
	p, outside := make(Point, len(x)), 0.0
	for key, n := range s.lens {
		inside := min(max(x[key], 0), 1)
		p[key], outside = int(math.Round(inside*float64(n-1))), outside+math.Abs(x[key]-inside)
	}
	return math.Log1p(min(s.try(p).cost(), math.MaxFloat32)) + outside
}

// polish tries the best point's neighbours, at first a part of each range away, then nearer as they stop helping.
func (s *search) polish(parts, reach int) {
	for limit := len(s.trials) + 100*len(s.lens); s.err == nil && len(s.trials) < limit; {
		from := s.best.point
		s.neighbours(from, parts, reach)
		if slices.Equal(from, s.best.point) {
			if slices.Max(s.lens)/parts <= 1 {
				return
			}
			parts *= 2
		}
	}
}

// neighbours moves one key or two, by up to reach steps: along a target, one key must make up for another.
func (s *search) neighbours(p Point, parts, reach int) {
	moved := func(p Point, key, steps int) Point {
		n := s.lens[key]
		return p.with(key, min(max(p[key]+steps*max(1, n/parts), 0), n-1))
	}
	for key := range s.lens {
		for steps := -reach; steps <= reach; steps++ {
			first := moved(p, key, steps)
			s.try(first)
			for other := key + 1; other < len(s.lens); other++ {
				for more := -reach; more <= reach; more++ {
					s.try(moved(first, other, more))
				}
			}
		}
	}
}
