package engine

import (
	"slices"

	"example.com/duelsim/sim/internal/tables"
)

// A Kernel is a way to run the wave's loops.
type Kernel uint8

// The kernels, slowest first.
const (
	NoKernel Kernel = iota // every duel runs on the reference
	Portable
	AVX2
	AVX512
)

// String returns the kernel's name.
func (k Kernel) String() string { return [...]string{"reference", "portable", "AVX2", "AVX-512"}[k] }

// Best returns the fastest kernel that this processor has.
func Best() Kernel { return slices.Max(Kernels()) }

// Named returns the kernel that a user means by "reference" or "portable", and for any other name the best.
func Named(name string) Kernel {
	for _, k := range [...]Kernel{NoKernel, Portable} {
		if name == k.String() {
			return k
		}
	}
	return Best()
}

func (k Kernel) loops() kernel {
	switch k {
	case NoKernel:
		return nil
	case Portable:
		return portable{}
	}
	return vectorLoops(k)
}

// A kernel is the loops that take most of a wave's time. They call nothing, and list what they cannot answer. Each
// draws its numbers from the wave's key, and returns the lengths of the lists that it has written.
type kernel interface {
	// toss lists in tickets the duels in which a goes first, and in waiting the others.
	toss(w *wave, duels uint32) (leading uint32)

	// swingCalm looks up the attack of every lane whose attacker is calm. It lists the hits, and the other lanes as
	// busy.
	swingCalm(w *wave, attackers, victims *list[tables.Word], swings *swingTable, lanes uint32) (hits, busy uint32)

	// lookUpTurns draws each busy lane's numbers, and looks up the answer of its turn.
	lookUpTurns(w *wave, attackers *list[tables.Word], turns []tables.Entry, busy uint32) (pending uint32)

	// followLinks takes each pending answer one row further. Those that are links again stay pending, and those
	// that the rows cannot give are added to the slow.
	followLinks(w *wave, rows []tables.Row, pending, slow uint32) (stillPending, nowSlow uint32)

	// swingBusy gives the busy attackers their new words, and looks up their attacks. It adds to the hits, and
	// lists the slow: those who went out, and those whose attack the table cannot give.
	swingBusy(w *wave, attackers, victims *list[tables.Word], words []tables.Word, swings *swingTable, busy, hits uint32) (nowHits, slow uint32)

	// lookUpStrikes draws each hit's numbers, and looks up its blow. Those that the table cannot give are slow.
	lookUpStrikes(w *wave, strikes []tables.Strike, hits uint32) (slow uint32)

	// hurtSharedParts deals each blow to its victim's cells, and looks up its harm. hurtParts is quicker, but
	// serves only if every blow's column is its home.
	hurtSharedParts(w *wave, columns []tables.Column, blows []tables.Blow, hits uint32)
	hurtParts(w *wave, columns []tables.Column, blows []tables.Blow, hits uint32)

	// lookUpWounds looks up the answer of each blow's wound.
	lookUpWounds(w *wave, victims *list[tables.Word], entries []tables.Entry, stride, hits uint32) (pending uint32)

	// giveWounds gives the victims their new words. It adds the lanes of those who are out to the ended, and lists
	// as slow the blows that took a limb.
	giveWounds(w *wave, victims *list[tables.Word], hits, ended uint32) (nowEnded, slow uint32)

	// lookUpEnds finds one side's fate and the sum of their body, for each duel that is done.
	lookUpEnds(w *wave, side *ends, fates []tables.Entry, wholes *tables.Column, done uint32)

	// writeRecords writes the record of each duel that is done. Those with a fate that is no answer are slow.
	writeRecords(w *wave, done uint32) (slow uint32)
}

type swingTable = [tables.SwingCount]tables.Swing
