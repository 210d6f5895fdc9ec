package benchmarks

import (
	"context"
	"io"
	"testing"

	"example.com/duelsim/reports"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

func defaultResult(b *testing.B) *sim.Result {
	s, err := scenarios.Load("")
	if err != nil {
		b.Fatal(err)
	}
	result, err := sim.Run(context.Background(), s, sim.Options{})
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func saveEveryReport(b *testing.B, result *sim.Result, dir string) {
	folder, err := reports.OpenFolder(dir, reports.AllFormats)
	if err != nil {
		b.Fatal(err)
	}
	defer folder.Close()
	report := reports.Run(result)
	if err := report.WriteText(io.Discard, 80); err != nil {
		b.Fatal(err)
	}
	if _, err := folder.Write(report); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkRunReports is every report of the default run. The target is half a second on two cores.
func BenchmarkRunReports(b *testing.B) {
	result, dir := defaultResult(b), b.TempDir()
	b.ReportAllocs()
	for b.Loop() {
		saveEveryReport(b, result, dir)
	}
}

// BenchmarkDefaultRunWithReports is all that `sim run` does. The target is two seconds on two cores.
func BenchmarkDefaultRunWithReports(b *testing.B) {
	dir := b.TempDir()
	for b.Loop() {
		saveEveryReport(b, defaultResult(b), dir)
	}
}
