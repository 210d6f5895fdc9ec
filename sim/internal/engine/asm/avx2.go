package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type avx2 struct{}

func (avx2) name() string   { return "AVX2" }
func (avx2) lanes() int     { return 8 }
func (avx2) vector() vector { return YMM() }

func (s avx2) greater(a vector, b Op) mask { return kernel{s}.binary(VPCMPGTD, a, b) }
func (s avx2) equal(a vector, b Op) mask   { return kernel{s}.binary(VPCMPEQD, a, b) }
func (s avx2) both(a, b mask) mask         { return kernel{s}.and(a.(vector), b) }

func (s avx2) either(a, b mask) mask { return kernel{s}.or(a.(vector), b) }

func (s avx2) except(a, b mask) mask { return kernel{s}.binary(VANDNPS, b.(vector), a) }

func (avx2) choose(m mask, picked, otherwise vector) vector {
	v := YMM()
	VBLENDVPS(m, picked, otherwise, v)
	return v
}

func (s avx2) only(m mask, v vector) vector { return kernel{s}.and(v, m) }

func (avx2) insertQuarter(v vector, i int, from Mem) {
	if i == 0 {
		VBROADCASTI128(from, v)
	} else {
		VINSERTI128(U8(i), from, v, v)
	}
}

// AVX2 cannot compress, so this looks up a permutation: for each mask, the set bits' places as eight bytes.
func (avx2) compress(m mask) (func(vector) vector, reg.GPVirtual) {
	places := table("places", 256, func(bits int) (places uint64) {
		for place := 7; place >= 0; place-- {
			if bits>>place&1 == 1 {
				places = places<<8 | uint64(place)
			}
		}
		return places
	})
	n, base, order := GP64(), GP64(), YMM()
	VMOVMSKPS(m, n.As32())
	LEAQ(places, base)
	VPMOVZXBD(Mem{Base: base, Index: n, Scale: 8}, order)
	POPCNTL(n.As32(), n.As32())
	return func(v vector) vector {
		packed := YMM()
		VPERMD(v, order, packed)
		return packed
	}, n
}
