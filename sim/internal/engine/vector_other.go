//go:build !amd64 || purego

package engine

// Kernels returns the kernels that this processor can run.
func Kernels() []Kernel { return []Kernel{Portable} }

func (Kernel) loops() kernel { return new(portable) }
