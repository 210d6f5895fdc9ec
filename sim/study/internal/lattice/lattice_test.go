package lattice

import (
	"errors"
	"math"
	"slices"
	"testing"
)

// aiming scores metrics whose targets are 0, give or take a half.
func aiming(start Point, metrics ...func(Point) float64) Measure {
	return func(p Point) (s Score, _ error) {
		for i, metric := range metrics {
			s.Miss += 1e4 * max(0, math.Abs(metric(p))-0.5)
			if metric(p) > 0 {
				s.Above |= 1 << i
			}
		}
		for key := range p {
			s.Distance += math.Pow(float64(p[key]-start[key])/1000, 2)
		}
		return s, nil
	}
}

func TestSearch(t *testing.T) {
	type metric = func(Point) float64
	for name, c := range map[string]struct {
		lens        []int
		start, want Point
		metrics     []metric
	}{
		"a crossing among many values": {[]int{100_000}, Point{0}, Point{61_803},
			[]metric{func(p Point) float64 { return float64(p[0] - 61_803) }}},
		"the nearer of two crossings": {[]int{1000}, Point{600}, Point{800},
			[]metric{func(p Point) float64 { return math.Abs(float64(p[0]-500)) - 300 }}},
		"the near edge of a plateau": {[]int{1000}, Point{900}, Point{399},
			[]metric{func(p Point) float64 { return float64(p[0]/100 - 3) }}},
		"a peak short of the target": {[]int{1000}, Point{0}, Point{333},
			[]metric{func(p Point) float64 { return -5 - math.Abs(float64(p[0]-333)) }}},
		"two targets with two keys": {[]int{200, 200}, Point{10, 10}, Point{130, 50}, []metric{
			func(p Point) float64 { return float64(p[0] + p[1] - 180) },
			func(p Point) float64 { return float64(p[0] - 2*p[1] - 30) }}},
		"the nearest point of a valley": {[]int{100, 100}, Point{10, 10}, Point{40, 40},
			[]metric{func(p Point) float64 { return float64(p[0] + p[1] - 80) }}},
	} {
		measure := aiming(c.start, c.metrics...)
		if got, err := Search(c.lens, c.start, measure, measure); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, c.want)
		}
	}
}

func TestTheFineMeasureDecides(t *testing.T) {
	start := Point{0}
	rough := aiming(start, func(p Point) float64 { return float64(p[0] - 500) })
	fine := aiming(start, func(p Point) float64 { return float64(p[0] - 520) })
	if got, _ := Search([]int{1000}, start, rough, fine); got[0] != 520 {
		t.Errorf("got %v, want 520", got)
	}
}

func TestAnErrorEndsTheSearch(t *testing.T) {
	stop := errors.New("stop")
	for _, allowed := range []int{0, 10, 60} {
		calls := 0
		measure := func(p Point) (Score, error) {
			if calls++; calls > allowed {
				return Score{}, stop
			}
			return Score{Miss: float64(1000 - p[0] - p[1])}, nil
		}
		if _, err := Search([]int{200, 200}, Point{0, 0}, measure, measure); err != stop || calls != allowed+1 {
			t.Errorf("got %v after %d calls, want the error after %d", err, calls, allowed+1)
		}
	}
}
