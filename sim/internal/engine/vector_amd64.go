//go:build !purego

package engine

import (
	"golang.org/x/sys/cpu"

	"example.com/duelsim/internal/luck"
)

//go:generate go -C asm run . -out vector_amd64.s

// Kernels returns the kernels that this processor can run.
func Kernels() []Kernel {
	kernels := []Kernel{Portable}
	if cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT {
		kernels = append(kernels, AVX2)
		if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512BW {
			kernels = append(kernels, AVX512)
		}
	}
	return kernels
}

func (k Kernel) loops() kernel {
	switch k {
	case AVX512:
		return &vector{loops: avx512}
	case AVX2:
		return &vector{loops: avx2}
	}
	return new(portable)
}

// vector is a kernel in assembly.
type vector struct {
	loops loops
	sums  laneSums
}

// laneSums is a column's sums, by lane of the vector. A shorter vector leaves the rest 0.
type laneSums struct {
	hits, crippled, severed [16]uint32
	squares                 [8]uint64
}

func (v *vector) split(w *wave, first luck.Duel, duels uint32) uint32 {
	return v.loops.split(w, uint64(first), duels)
}

func (v *vector) turns(w *wave, attackers *list[word], table []word, key luck.Duel, lanes uint32) uint32 {
	return v.loops.turns(w, attackers, table, uint64(key), lanes)
}

// The vector loop goes through every answer, so it pays only where most are links.
func (v *vector) follow(w *wave, l links, pending, n uint32) uint32 {
	if pending*2 < n {
		return followEach(w, l, pending)
	}
	return v.loops.follow(w, l, n)
}

func (v *vector) attacks(w *wave, attackers, victims *list[word], o *offence, _, lanes uint32) (hits, slow uint32) {
	return v.loops.attacks(w, attackers, victims, o, lanes)
}

func (v *vector) blows(w *wave, o *offence, key luck.Duel, hits uint32) uint32 {
	wounds := &o.victim.wounds
	v.loops.strikes(w, &w.flesh[1-o.side], o, uint64(key), hits)
	return v.loops.wounds(w, o.victim.harmTable, wounds.entries, wounds.stride, uint32(len(wounds.entries)), hits)
}

func (v *vector) apply(w *wave, side int, hits uint32) {
	v.loops.apply(w, &w.words[side], &w.flesh[side], hits)
}

func (v *vector) retire(w *wave, lanes, done uint32, round ticket) uint32 {
	return v.loops.retire(w, lanes, done, uint32(round))
}

func (v *vector) tally(w *wave, side int, column uint32, onBody bool, duels uint32) (l LocationCounts) {
	var counted cell // the bits of a cell that add to the whole body's
	if onBody {
		counted = ^(oneHit - 1)
	}
	v.loops.tally(&w.flesh[side].cells[column], &w.flesh[side].whole, uint32(counted), duels, &v.sums)
	for i := range v.sums.hits {
		l.Hits.Sum += uint64(v.sums.hits[i])
		l.Crippled += uint64(v.sums.crippled[i])
		l.Severed += uint64(v.sums.severed[i])
	}
	for _, squares := range &v.sums.squares {
		l.Hits.Squares.Low += squares
	}
	return l
}

func (v *vector) record(w *wave, fatesA, fatesB []word, duels uint32) uint32 {
	return v.loops.record(w, fatesA, fatesB, duels)
}
