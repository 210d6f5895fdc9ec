package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// halves holds a 64-bit number for each 32-bit lane.
type halves struct{ low, high vector }

// eachOf takes several chains one step through splitmix64. One alone would leave the processor waiting for its
// multiplications.
func eachOf[T any](chains []T, do func(T) T) {
	for i := range chains {
		chains[i] = do(chains[i])
	}
}

// draw is a pass that draws each ticket's numbers at the wave's key, two vectors at a time. It stores them doubled:
// the second in seconds and, if asked, the first in firsts.
func (k kernel) draw(w wave, count string, tickets Mem, withFirst bool) {
	key, keyMask := k.vector(), k.vector()
	VBROADCASTSD(w("key"), key)
	VBROADCASTSS(w("keyMask"), keyMask)
	k.repeat(count, 2*k.lanes(), func(first reg.Register) {
		of := func(list Mem, half int) Mem { return list.Idx(first, 4).Offset(4 * half * k.lanes()) }
		for half, z := range k.mix([2]vector{k.and(keyMask, of(tickets, 0)), k.and(keyMask, of(tickets, 1))}, key, withFirst) {
			// The last step, z ^ z>>31, leaves the second number as it is, and XORs its low bits into the first.
			k.store(z.high, of(w("seconds"), half))
			if withFirst {
				k.store(k.xor(z.low, k.add(z.high, z.high)), of(w("firsts"), half))
			}
		}
	})
}

// widen gives each lane a 64-bit one, in two vectors. Its high half is of no use.
func (k kernel) widen(v vector) [2]vector {
	return [2]vector{k.binary(VPUNPCKLDQ, v, v), k.binary(VPUNPCKHDQ, v, v)}
}

// narrow undoes widen. It leaves out the low halves unless they are wanted.
func (k kernel) narrow(wide [2]vector, withLow bool) (z halves) {
	z.high = k.vector()
	VSHUFPS(U8(0b11_01_11_01), wide[1], wide[0], z.high)
	if withLow {
		z.low = k.vector()
		VSHUFPS(U8(0b10_00_10_00), wide[1], wide[0], z.low)
	}
	return z
}

func (s avx512) mix(slots [2]vector, key vector, withLow bool) [2]halves {
	k := kernel{s}
	first, second := k.widen(slots[0]), k.widen(slots[1])
	z := append(first[:], second[:]...)
	eachOf(z, func(slots vector) vector {
		high := k.left64(k.binary(VPMULUDQ, slots, all64(named("luck.Gamma")>>32)), 32)
		return k.add64(k.add64(k.binary(VPMULUDQ, slots, all64(named("luck.Gamma"))), key), high)
	})
	eachOf(z, func(z vector) vector { return k.xor(z, k.right64(z, 30)) })
	eachOf(z, func(z vector) vector { return k.binary(VPMULLQ, z, all64(named("luck.Mix1"))) })
	eachOf(z, func(z vector) vector { return k.xor(z, k.right64(z, 27)) })
	eachOf(z, func(z vector) vector { return k.binary(VPMULLQ, z, all64(named("luck.Mix2"))) })
	return [2]halves{k.narrow([2]vector(z[:2]), withLow), k.narrow([2]vector(z[2:]), withLow)}
}

// AVX2 multiplies only 32 bits by 32. With the halves apart, two of a product's three terms take whole vectors.
func (s avx2) mix(slots [2]vector, key vector, withLow bool) (z [2]halves) {
	k := kernel{s}
	lowTimesLow := func(low vector, by uint64) [2]vector {
		wide := k.widen(low)
		eachOf(wide[:], func(v vector) vector { return k.binary(VPMULUDQ, v, all64(by)) })
		return wide
	}
	times := func(z halves, by uint64, withLow bool) halves {
		cross := k.add(k.multiply(z.low, all(by>>32)), k.multiply(z.high, all(by&0xFFFFFFFF)))
		z = k.narrow(lowTimesLow(z.low, by), withLow)
		return halves{z.low, k.add(z.high, cross)}
	}
	xorShifted := func(z halves, n uint64) halves {
		return halves{k.xor(k.xor(z.low, k.right(z.low, n)), k.left(z.high, 32-n)), k.xor(z.high, k.right(z.high, n))}
	}
	for i, slot := range slots {
		wide := lowTimesLow(slot, named("luck.Gamma"))
		z[i] = k.narrow([2]vector{k.add64(wide[0], key), k.add64(wide[1], key)}, true)
		z[i].high = k.add(z[i].high, k.multiply(slot, all(named("luck.Gamma")>>32)))
	}
	eachOf(z[:], func(z halves) halves { return xorShifted(z, 30) })
	eachOf(z[:], func(z halves) halves { return times(z, named("luck.Mix1"), true) })
	eachOf(z[:], func(z halves) halves { return xorShifted(z, 27) })
	eachOf(z[:], func(z halves) halves { return times(z, named("luck.Mix2"), withLow) })
	return z
}
