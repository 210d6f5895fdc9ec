package engine

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// table returns n zeroed entries. A large table asks for huge pages: it is read all over, and with small pages
// finding the page costs as much as the read. The kernel may refuse, which costs only that speed.
func table[T any](n int) []T {
	const hugePage = 2 << 20
	entries := make([]T, n)
	if size := n * int(unsafe.Sizeof(*new(T))); size >= hugePage {
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&entries[0])), size), unix.MADV_HUGEPAGE)
	}
	return entries
}
