package benchmarks

import (
	"testing"

	"example.com/duelsim/scenarios"
)

// BenchmarkSweepPoint measures making and checking one point of a sweep, before any duel.
func BenchmarkSweepPoint(b *testing.B) {
	for _, name := range []string{"sizes", "round-robin"} {
		b.Run(name, func(b *testing.B) {
			s, err := scenarios.Load(name)
			if err != nil {
				b.Fatal(err)
			}
			axes := s.Sweep()
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := s.With(axes[0].Change(i%len(axes[0].Values)), axes[1].Change(0)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
