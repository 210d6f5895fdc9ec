// Package census keeps the cores that a fighter has been seen with, for many workers at once.
package census

import (
	"hash/maphash"
	"sync/atomic"
	"unsafe"
)

// A Census is one worker's way into a table of cores. It speaks of the core that its own fighter has now. Workers may
// look things up at any time, but only one may add.
type Census interface {
	// Join makes this census use another's table. Their fighters have one signature.
	Join(other Census)

	// Find returns the note that was added with this core and tag, or 0.
	Find(tag bool) uint32

	// Add saves the core under a number, with a tag and a note that is not 0.
	Add(number uint32, tag bool, note uint32)

	// Load gives the fighter a saved core.
	Load(number uint32)

	// Hold copies the core to one of this worker's own places, of which there are 65,535. Take gives the fighter the
	// core that is there.
	Hold(place uint32)
	Take(place uint32)

	// Keep copies the core aside. Restore puts that copy back, and reports whether the core had changed.
	Keep()
	Restore() (changed bool)

	// Bytes returns roughly how much memory a table of so many cores takes.
	Bytes(cores int) int

	// Empty frees the table, for everyone. Nobody may be using it.
	Empty()
}

// Of returns a census, with a table of its own, of the core at that address.
func Of[C comparable](core *C) Census {
	c := &census[C]{core: core, table: new(table[C])}
	c.Empty()
	return c
}

type census[C comparable] struct {
	*table[C]
	core *C
	kept C

	held    []C
	indexes []uint16 // by place, one more than its index in held
}

// A table is hashed by hand, so that a core and its note lie together: a lookup is mostly a wait for memory, and this
// waits once. Both slices are replaced when they grow, and an old one stays right about what it holds.
type table[C comparable] struct {
	slots atomic.Pointer[[]slot[C]] // a power of two, and at most three quarters full
	saved atomic.Pointer[[]C]
	count int
}

type slot[C comparable] struct {
	core C
	tag  bool
	note uint32 // 0 in an empty slot; written last, and atomically
}

var seed = maphash.MakeSeed()

func (c *census[C]) Join(other Census) { c.table = other.(*census[C]).table }

func (c *census[C]) Find(tag bool) uint32 {
	_, note := find(*c.slots.Load(), c.core, tag)
	return note
}

// find returns a core's slot and note, or else the empty slot where it belongs.
func find[C comparable](slots []slot[C], core *C, tag bool) (*slot[C], uint32) {
	for i := maphash.Comparable(seed, *core); ; i++ {
		s := &slots[i&uint64(len(slots)-1)]
		if note := atomic.LoadUint32(&s.note); note == 0 || s.core == *core && s.tag == tag {
			return s, note
		}
	}
}

func (c *census[C]) Add(number uint32, tag bool, note uint32) {
	if saved := *c.saved.Load(); int(number) >= len(saved) {
		longer := make([]C, max(2*len(saved), int(number)+16))
		copy(longer, saved)
		c.saved.Store(&longer)
	}
	(*c.saved.Load())[number] = *c.core

	c.count++
	if 4*c.count > 3*len(*c.slots.Load()) {
		c.grow()
	}
	s, _ := find(*c.slots.Load(), c.core, tag)
	s.core, s.tag = *c.core, tag
	atomic.StoreUint32(&s.note, note)
}

func (t *table[C]) grow() {
	old := *t.slots.Load()
	slots := make([]slot[C], max(2*len(old), 64))
	for i := range old {
		if from := &old[i]; from.note != 0 {
			to, _ := find(slots, &from.core, from.tag)
			*to = *from
		}
	}
	t.slots.Store(&slots)
}

func (c *census[C]) Load(number uint32) { *c.core = (*c.saved.Load())[number] }

// Hold makes room only for the places in use, since a short match holds few cores.
func (c *census[C]) Hold(place uint32) {
	if more := int(place) + 1 - len(c.indexes); more > 0 {
		c.indexes = append(c.indexes, make([]uint16, more)...)
	}
	if i := c.indexes[place]; i != 0 {
		c.held[i-1] = *c.core
		return
	}
	c.held = append(c.held, *c.core)
	c.indexes[place] = uint16(len(c.held))
}

func (c *census[C]) Take(place uint32) { *c.core = c.held[c.indexes[place]-1] }

func (c *census[C]) Keep() { c.kept = *c.core }

func (c *census[C]) Restore() bool {
	changed := *c.core != c.kept
	*c.core = c.kept
	return changed
}

func (c *census[C]) Bytes(cores int) int {
	return cores * int(unsafe.Sizeof(c.kept)+2*unsafe.Sizeof(slot[C]{}))
}

func (t *table[C]) Empty() {
	t.slots.Store(&[]slot[C]{{}})
	t.saved.Store(new([]C))
	t.count = 0
}
