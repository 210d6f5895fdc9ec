//go:build !purego && !race

package engine

import (
	"golang.org/x/sys/cpu"

	"example.com/duelsim/sim/internal/tables"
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

func vectorLoops(k Kernel) kernel { return vector{wide: k == AVX512} }

// vector is a kernel in assembly.
type vector struct {
	wide bool // AVX-512, in place of AVX2
}

func (v vector) toss(w *wave, duels uint32) (leading uint32) {
	if v.wide {
		return tossAVX512(w, duels)
	}
	return tossAVX2(w, duels)
}

func (v vector) swingCalm(w *wave, attackers, victims *list[tables.Word], swings *swingTable, lanes uint32) (hits, busy uint32) {
	if v.wide {
		return swingCalmAVX512(w, attackers, victims, swings, lanes)
	}
	return swingCalmAVX2(w, attackers, victims, swings, lanes)
}

func (v vector) lookUpTurns(w *wave, attackers *list[tables.Word], turns []tables.Entry, busy uint32) (pending uint32) {
	if v.wide {
		return lookUpTurnsAVX512(w, attackers, turns, busy)
	}
	return lookUpTurnsAVX2(w, attackers, turns, busy)
}

func (v vector) followLinks(w *wave, rows []tables.Row, pending, slow uint32) (stillPending, nowSlow uint32) {
	if v.wide {
		return followLinksAVX512(w, rows, pending, slow)
	}
	return followLinksAVX2(w, rows, pending, slow)
}

func (v vector) swingBusy(w *wave, attackers, victims *list[tables.Word], words []tables.Word, swings *swingTable, busy, hits uint32) (nowHits, slow uint32) {
	if v.wide {
		return swingBusyAVX512(w, attackers, victims, words, swings, busy, hits)
	}
	return swingBusyAVX2(w, attackers, victims, words, swings, busy, hits)
}

func (v vector) lookUpStrikes(w *wave, strikes []tables.Strike, hits uint32) (slow uint32) {
	if v.wide {
		return lookUpStrikesAVX512(w, strikes, hits)
	}
	return lookUpStrikesAVX2(w, strikes, hits)
}

func (vector) hurtParts(w *wave, columns []tables.Column, blows []tables.Blow, hits uint32) {
	hurtPartsAMD64(w, columns, blows, hits)
}

func (vector) hurtSharedParts(w *wave, columns []tables.Column, blows []tables.Blow, hits uint32) {
	hurtSharedPartsAMD64(w, columns, blows, hits)
}

func (v vector) lookUpWounds(w *wave, victims *list[tables.Word], entries []tables.Entry, stride, hits uint32) (pending uint32) {
	if v.wide {
		return lookUpWoundsAVX512(w, victims, entries, stride, hits)
	}
	return lookUpWoundsAVX2(w, victims, entries, stride, hits)
}

func (v vector) giveWounds(w *wave, victims *list[tables.Word], hits, ended uint32) (nowEnded, slow uint32) {
	if v.wide {
		return giveWoundsAVX512(w, victims, hits, ended)
	}
	return giveWoundsAVX2(w, victims, hits, ended)
}

func (v vector) lookUpEnds(w *wave, side *ends, fates []tables.Entry, wholes *tables.Column, done uint32) {
	if v.wide {
		lookUpEndsAVX512(w, side, fates, wholes, done)
	} else {
		lookUpEndsAVX2(w, side, fates, wholes, done)
	}
}

func (v vector) writeRecords(w *wave, done uint32) (slow uint32) {
	if v.wide {
		return writeRecordsAVX512(w, done)
	}
	return writeRecordsAVX2(w, done)
}
