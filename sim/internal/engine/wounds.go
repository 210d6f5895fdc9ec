package engine

// A woundTable holds a row for each state and harm that has met, hashed by [woundKey] and at most half full.
// The wave's loops look only at a key's first place.
type woundTable struct {
	rows  []row
	shift uint32
	used  int
	full  bool // it was refused the memory to grow
}

// woundHash is 2^32 over the golden ratio, which spreads keys that differ in any bits over the product's top ones.
const woundHash = 0x9E3779B1

func newWoundTable() woundTable {
	const bits = 10
	return woundTable{rows: make([]row, 1<<bits), shift: 32 - bits}
}

func (t *woundTable) home(key uint32) uint32 { return key * woundHash >> (t.shift & 31) }

// place returns where a key's row is, or else the empty row where it belongs.
func (t *woundTable) place(key uint32) *row {
	at := t.home(key)
	for t.rows[at].key != key && t.rows[at].key != 0 {
		at = (at + 1) & uint32(len(t.rows)-1)
	}
	return &t.rows[at]
}

// find returns a key's row, or an empty one. It moves a row that it finds to its first place, where the loops will
// see it next time; the one that was there is still on its own path, since no row is ever removed.
func (t *woundTable) find(key uint32) *row {
	found, home := t.place(key), &t.rows[t.home(key)]
	if found.key == 0 {
		return found
	}
	*found, *home = *home, *found
	return home
}

func (t *woundTable) add(key uint32, r row) *row {
	place := t.place(key)
	*place, t.used = r, t.used+1
	place.key = key
	return place
}

// makeRoom reports whether there is room for another row, growing the table if it must and may.
func (t *woundTable) makeRoom(m *memory) bool {
	const rowSize = 32
	if 2*t.used < len(t.rows) {
		return true
	}
	if t.full = t.full || !m.allows(rowSize*len(t.rows)); t.full {
		return false
	}
	old := t.rows
	t.rows, t.shift = make([]row, 2*len(old)), t.shift-1
	for i := range old {
		if old[i].key != 0 {
			*t.place(old[i].key) = old[i]
		}
	}
	return true
}
