package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 uses the F, DQ and BW parts of AVX-512.
type avx512 struct{}

func (avx512) name() string   { return "AVX512" }
func (avx512) lanes() int     { return 16 }
func (avx512) vector() vector { return ZMM() }

func (avx512) greater(a vector, b Op) mask {
	m := K()
	VPCMPGTD(b, a, m)
	return m
}

func (avx512) equal(a vector, b Op) mask {
	m := K()
	VPCMPEQD(b, a, m)
	return m
}

func (avx512) both(a, b mask) mask {
	m := K()
	KANDW(a, b, m)
	return m
}

func (avx512) either(a, b mask) mask {
	m := K()
	KORW(a, b, m)
	return m
}

func (avx512) except(a, b mask) mask {
	m := K()
	KANDNW(a, b, m)
	return m
}

func (avx512) choose(m mask, picked, otherwise vector) vector {
	v := ZMM()
	VPBLENDMD(picked, otherwise, m, v)
	return v
}

func (s avx512) only(m mask, v vector) vector { return s.choose(m, v, kernel{s}.load(all(0))) }

func (avx512) insertQuarter(v vector, i int, from Mem) {
	if i == 0 {
		VBROADCASTI32X4(from, v)
	} else {
		VINSERTI32X4(U8(i), from, v, v)
	}
}

// Compressing straight to memory is very slow on Zen 4, so this goes through a register.
func (avx512) compress(m mask) (func(vector) vector, reg.GPVirtual) {
	n := GP64()
	KMOVW(m, n.As32())
	POPCNTL(n.As32(), n.As32())
	return func(v vector) vector {
		packed := ZMM()
		VPCOMPRESSD_Z(v, m, packed)
		return packed
	}, n
}
