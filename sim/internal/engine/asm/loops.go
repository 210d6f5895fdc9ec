package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Each loop does what its namesake in the engine's portable.go does, a vector at a time.

// begin starts a loop's function, and returns a way to address the lists of its wave.
func (k kernel) begin(loop string) (wave func(list string) Mem) {
	Implement(loop + k.name())
	w := argument("w")
	return func(list string) Mem { return field(w, "wave", list) }
}

// draw returns the two numbers of each duel: splitmix64, on half of the lanes at a time, widened to 64 bits.
func (k kernel) draw(key, duels vector) (first, second vector) {
	mix := func(widen func(...Op)) vector {
		z := k.add64(k.multiply64(k.binary(widen, duels, all(0)), named("luck.Stride")), key)
		z = k.multiply64(k.xor(z, k.right64(z, 30)), named("luck.Mix1"))
		return k.multiply64(k.xor(z, k.right64(z, 27)), named("luck.Mix2"))
	}
	a, b, low, high := mix(VPUNPCKLDQ), mix(VPUNPCKHDQ), k.vector(), k.vector()
	VSHUFPS(U8(0b10_00_10_00), b, a, low)
	VSHUFPS(U8(0b11_01_11_01), b, a, high)
	// This is all that the last step, z ^ z>>31, does to the top 31 bits of each half.
	return k.xor(k.right(low, 1), k.and(high, all(named("luck.Span")-1))), k.right(high, 1)
}

func (k kernel) duels(tickets vector) vector { return k.right(tickets, named("duelShift")) }
func (k kernel) lane(tickets vector) vector  { return k.and(tickets, all(named("WaveSize")-1)) }
func (k kernel) state(words vector) vector   { return k.and(words, all(named("stateMask"))) }

// unanswered picks the words whose top bit is clear.
func (k kernel) unanswered(words vector) mask { return k.greater(words, all(0xFFFFFFFF)) }

// answer stores this step's answers, and lists those that are still pending.
func (s step) answer(w func(string) Mem, answers vector, to string, length reg.GPVirtual) {
	s.store(answers, s.of(w("answers")))
	s.list(length, s.unanswered(answers), entry{w(to), s.entries})
}

// picked returns the bits of each lane that a named mask picks.
func (k kernel) picked(v vector, mask string) vector { return k.and(v, all(named(mask))) }

// has picks the lanes in which some of those bits, all below bit 31, are set.
func (k kernel) has(v vector, bits uint64) mask { return k.greater(k.and(v, all(bits)), all(0)) }

// ofB returns b's list, given a's.
func ofB(list Mem) Mem { return list.Offset(4 * int(named("listLength"))) }
