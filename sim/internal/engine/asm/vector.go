package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vector holds 32-bit lanes, unless a method says 64.
type vector = reg.VecVirtual

// A mask picks lanes: a K register in AVX-512, and a vector of all ones or all zeros in each lane in AVX2.
type mask = reg.Register

// An instructionSet is what differs between AVX-512 and AVX2.
type instructionSet interface {
	name() string
	lanes() int
	vector() vector

	greater(a vector, b Op) mask // signed
	equal(a vector, b Op) mask
	both(a, b mask) mask
	either(a, b mask) mask
	except(a, b mask) mask
	choose(m mask, picked, otherwise vector) vector
	only(m mask, v vector) vector // 0 outside the mask

	// mix is splitmix64 of key + slot × Gamma, but for its last step.
	mix(slots [2]vector, key vector, withLow bool) [2]halves

	insertQuarter(v vector, i int, from Mem) // 16 bytes, as the vector's ith

	// compress returns a way to pack the masked lanes of a vector at its start, and how many they are.
	compress(m mask) (pack func(vector) vector, n reg.GPVirtual)
}

// A kernel writes the loops for one instruction set. Its operations each return a new vector.
type kernel struct{ instructionSet }

func (k kernel) binary(instruction func(...Op), a vector, b Op) vector {
	result := k.vector()
	instruction(b, a, result)
	return result
}

// VPAND, VPOR and VPXOR have other names in AVX-512, but their floating-point twins do not.
func (k kernel) and(a vector, b Op) vector { return k.binary(VANDPS, a, b) }
func (k kernel) or(a vector, b Op) vector  { return k.binary(VORPS, a, b) }
func (k kernel) xor(a vector, b Op) vector { return k.binary(VXORPS, a, b) }

func (k kernel) add(a vector, b Op) vector       { return k.binary(VPADDD, a, b) }
func (k kernel) least(a vector, b Op) vector     { return k.binary(VPMINUD, a, b) }
func (k kernel) multiply(a vector, b Op) vector  { return k.binary(VPMULLD, a, b) }
func (k kernel) left(a vector, n uint64) vector  { return k.binary(VPSLLD, a, U8(n)) }
func (k kernel) right(a vector, n uint64) vector { return k.binary(VPSRLD, a, U8(n)) }

func (k kernel) add64(a vector, b Op) vector       { return k.binary(VPADDQ, a, b) }
func (k kernel) left64(a vector, n uint64) vector  { return k.binary(VPSLLQ, a, U8(n)) }
func (k kernel) right64(a vector, n uint64) vector { return k.binary(VPSRLQ, a, U8(n)) }

func (k kernel) load(from Mem) vector {
	v := k.vector()
	VMOVUPS(from, v)
	return v
}

func (k kernel) store(v vector, to Mem) { VMOVUPS(v, to) }

// spread returns a vector with a 32-bit argument in every lane.
func (k kernel) spread(argument string) vector {
	v := k.vector()
	basic, _ := Param(argument).Resolve()
	VBROADCASTSS(basic.Addr, v)
	return v
}

var constants = map[string]Mem{}

// table returns read-only data, written once however often it is asked for.
func table(name string, words int, word func(i int) uint64) Mem {
	if _, ok := constants[name]; !ok {
		constants[name] = GLOBL(name, RODATA|NOPTR)
		for i := range words {
			DATA(8*i, U64(word(i)))
		}
	}
	return constants[name]
}

// all64 returns a vector in memory with that value in every 64-bit lane, and all one with it in every lane.
func all64(value uint64) Mem {
	return table(fmt.Sprintf("all%016x", value), 8, func(int) uint64 { return value })
}

func all(value uint64) Mem { return all64(value&0xFFFFFFFF | value<<32) }

// counting returns 0, 1, 2 and so on.
func counting() Mem {
	return table("counting", 8, func(i int) uint64 { return uint64(2*i) | uint64(2*i+1)<<32 })
}

// A step is one pass of a loop over a vector's length of entries.
type step struct {
	kernel
	first   reg.Register // entry
	entries vector       // their indexes
	valid   mask         // those before the end
}

// of returns the address of this step's entries in a list.
func (s step) of(list Mem) Mem { return list.Idx(s.first, 4) }

// loops counts those written, to name their labels.
var loops int

// repeat runs body for every so many of as many entries as the named argument says.
func (k kernel) repeat(count string, stride int, body func(first reg.Register)) {
	first, end := zero(), argument(count)
	loops++
	again, test := fmt.Sprint("loop", loops), fmt.Sprint("test", loops)
	JMP(LabelRef(test))
	Label(again)
	body(first)
	ADDQ(U8(stride), first)
	Label(test)
	CMPQ(first, end)
	JB(LabelRef(again))
}

// loop runs body over as many entries as the named argument says, a vector at a time.
func (k kernel) loop(count string, body func(step)) {
	entries, ends := k.load(counting()), k.spread(count)
	k.repeat(count, k.lanes(), func(first reg.Register) {
		body(step{k, first, entries, k.greater(ends, entries)})
		VPADDD(all(uint64(k.lanes())), entries, entries)
	})
}

// An entry is a vector of values for a list.
type entry struct {
	list   Mem
	values vector
}

// list appends the valid lanes that m picks to some lists of one length.
func (s step) list(length reg.GPVirtual, m mask, entries ...entry) {
	pack, n := s.compress(s.both(m, s.valid))
	for _, e := range entries {
		s.store(pack(e.values), e.list.Idx(length, 4))
	}
	ADDQ(n, length)
}

func zero() reg.GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

// finish returns from the function, with those counts.
func finish(counts ...reg.GPVirtual) {
	for i, n := range counts {
		Store(n.As32(), ReturnIndex(i))
	}
	VZEROUPPER()
	RET()
}
