// Package benchmarks holds the speed and memory targets, as Go benchmarks that benchstat can compare.
// docs/performance.md has their method and the current figures.
package benchmarks
