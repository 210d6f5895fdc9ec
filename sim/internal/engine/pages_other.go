//go:build !linux

package engine

// table returns n zeroed entries.
func table[T any](n int) []T { return make([]T, n) }
