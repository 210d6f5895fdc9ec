package engine

// A woundTable has an entry for each state and harm, at state × stride + harm. States are numbered as they are met,
// so the common ones lie together at its start, and when memory runs out it is the rare ones that go without.
type woundTable struct {
	entries []word
	stride  uint32 // more than the number of every harm
	full    bool   // it was refused the memory to grow
}

func (t *woundTable) index(victim word, h harm) uint32 { return victim.state()*t.stride + h.number() }

// entry returns the place of an answer, or nil if there is no room for it.
func (t *woundTable) entry(victim word, h harm, b *body) *word {
	i := int(t.index(victim, h))
	if i >= len(t.entries) && !t.full {
		t.lengthen(b)
	}
	if i >= len(t.entries) {
		return nil
	}
	return &t.entries[i]
}

func (t *woundTable) states() int { return len(t.entries) / max(int(t.stride), 1) }

// lengthen makes room for half as many states again as there are, or for as many more as memory allows.
func (t *woundTable) lengthen(b *body) {
	more := len(b.origins)*3/2 + 16 - t.states()
	for ; more > t.states()/8; more /= 2 {
		if b.memory.allows(4 * more * int(t.stride)) {
			t.layOut(t.states()+more, t.stride)
			return
		}
		t.full = true
	}
}

// widen makes room for a harm's number, at the cost of the last states if memory is short.
func (t *woundTable) widen(harm uint32, b *body) {
	if harm < t.stride {
		return
	}
	states, stride := t.states(), (harm+harm/8)&^7+8
	if !b.memory.allows(4 * states * int(stride-t.stride)) {
		states = max(len(t.entries)/int(stride), 1) // a kernel may read entry 0
	}
	t.layOut(states, stride)
}

func (t *woundTable) layOut(states int, stride uint32) {
	entries := make([]word, states*int(stride))
	for state := range min(states, t.states()) {
		copy(entries[state*int(stride):], t.entries[state*int(t.stride):][:t.stride])
	}
	t.entries, t.stride = entries, stride
}
