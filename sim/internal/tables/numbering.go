package tables

import (
	"sync"
	"sync/atomic"
	"unsafe"
)

// A growing list can be read at any time, while one worker at a time adds to it.
type growing[T any] struct {
	array atomic.Pointer[[]T] // with room to spare
	count int
}

func (g *growing[T]) all() []T { return *g.array.Load() }

// start empties the list, but for that many zero values.
func (g *growing[T]) start(count int) {
	array := make([]T, count)
	g.array.Store(&array)
	g.count = count
}

// makeRoom reports whether there is room for n more. It grows by doubling, which leaves little garbage.
func (g *growing[T]) makeRoom(n int, owner *Body) bool {
	old := g.all()
	if g.count+n <= len(old) {
		return true
	}
	length := max(2*len(old), g.count+n, 16)
	var value T
	if !owner.grant((length-len(old))*int(unsafe.Sizeof(value)), false) {
		return false
	}
	longer := make([]T, length)
	copy(longer, old)
	g.array.Store(&longer)
	return true
}

func (g *growing[T]) add(value T) uint32 {
	g.all()[g.count] = value
	g.count++
	return uint32(g.count - 1)
}

// A numbering gives small numbers to the values that a game comes up with, in the order in which it does.
type numbering[T comparable] struct {
	sync.Mutex
	values  atomic.Pointer[[]T]
	numbers map[T]uint32
	limit   int
}

// start makes the numbering give numbers from first, and below limit.
func (n *numbering[T]) start(first, limit int) {
	values := make([]T, first, 16)
	n.values.Store(&values)
	n.numbers, n.limit = map[T]uint32{}, limit
}

func (n *numbering[T]) all() []T { return *n.values.Load() }

func (n *numbering[T]) value(number uint32) T { return n.all()[number] }

// end returns one more than the highest number.
func (n *numbering[T]) end() int { return len(n.all()) }

// number returns a value's number, or false if none is left.
func (n *numbering[T]) number(value T, owner *Body) (uint32, bool) {
	n.Lock()
	defer n.Unlock()
	if number, known := n.numbers[value]; known {
		return number, true
	}
	number := n.end()
	if number == n.limit {
		return 0, false
	}
	owner.charge(4 * int(unsafe.Sizeof(value)+4)) // in the map and the list, both with room to spare
	values := append(n.all(), value)
	n.values.Store(&values)
	n.numbers[value] = uint32(number)
	return uint32(number), true
}

// copyEntries copies a table that other workers may be writing. What they write meanwhile is only learnt again.
// Unknown entries are skipped, so that memory which holds nothing is never touched.
func copyEntries[T ~uint32](to, from []T) {
	for i := range min(len(to), len(from)) {
		if entry := Load(&from[i]); entry != 0 {
			to[i] = entry
		}
	}
}
