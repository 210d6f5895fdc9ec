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
		if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ {
			kernels = append(kernels, AVX512)
		}
	}
	return kernels
}

func (k Kernel) loops() kernel {
	switch k {
	case AVX512:
		return &vector{splitAVX512, turnsAVX512, followAVX512, attacksAVX512, strikesAVX512, woundsAVX512, portable{}}
	case AVX2:
		return &vector{splitAVX2, turnsAVX2, followAVX2, attacksAVX2, strikesAVX2, woundsAVX2, portable{}}
	}
	return portable{}
}

// vector is a kernel in assembly. The loops that it leaves to the portable one gain nothing from vectors.
type vector struct {
	splitLoop   func(w *wave, first uint64, duels uint32) uint32
	turnsLoop   func(w *wave, attackers *list[word], table []word, key uint64, lanes uint32) uint32
	followLoop  func(w *wave, l links, n uint32) uint32
	attacksLoop func(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (uint32, uint32)
	strikesLoop func(w *wave, c *cells, o *offence, lineLength uint32, key uint64, hits uint32)
	woundsLoop  func(w *wave, victims *list[word], harms []harm, entries []word, stride, size, hits uint32) uint32
	portable
}

func (v *vector) split(w *wave, first luck.Duel, duels uint32) uint32 {
	return v.splitLoop(w, uint64(first), duels)
}

func (v *vector) turns(w *wave, attackers *list[word], table []word, key luck.Duel, lanes uint32) uint32 {
	return v.turnsLoop(w, attackers, table, uint64(key), lanes)
}

// The vector loop goes through every answer, so it pays only where many are links.
func (v *vector) follow(w *wave, l links, pending, n uint32) uint32 {
	if pending*3 < n {
		return v.portable.follow(w, l, pending, n)
	}
	return v.followLoop(w, l, n)
}

func (v *vector) attacks(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (hits, slow uint32) {
	return v.attacksLoop(w, attackers, victims, o, lanes)
}

func (v *vector) blows(w *wave, victims *list[word], c *cells, o *offence, key luck.Duel, hits uint32) uint32 {
	wounds := &o.victim.wounds
	v.strikesLoop(w, c, o, uint32(len(o.victim.line)), uint64(key), hits)
	return v.woundsLoop(w, victims, o.victim.harmTable, wounds.entries, wounds.stride, uint32(len(wounds.entries)), hits)
}

func splitAVX512(w *wave, first uint64, duels uint32) uint32
func turnsAVX512(w *wave, attackers *list[word], table []word, key uint64, lanes uint32) uint32
func followAVX512(w *wave, l links, n uint32) uint32
func attacksAVX512(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (hits, slow uint32)
func strikesAVX512(w *wave, c *cells, o *offence, lineLength uint32, key uint64, hits uint32)
func woundsAVX512(w *wave, victims *list[word], harms []harm, entries []word, stride, size, hits uint32) uint32

func splitAVX2(w *wave, first uint64, duels uint32) uint32
func turnsAVX2(w *wave, attackers *list[word], table []word, key uint64, lanes uint32) uint32
func followAVX2(w *wave, l links, n uint32) uint32
func attacksAVX2(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (hits, slow uint32)
func strikesAVX2(w *wave, c *cells, o *offence, lineLength uint32, key uint64, hits uint32)
func woundsAVX2(w *wave, victims *list[word], harms []harm, entries []word, stride, size, hits uint32) uint32
