//go:build !purego

package engine

// loops is the assembly for one instruction set, which the program in asm/ writes.
type loops struct {
	split   func(w *wave, first uint64, duels uint32) uint32
	turns   func(w *wave, attackers *list[word], table []word, key uint64, lanes uint32) uint32
	follow  func(w *wave, l links, n uint32) uint32
	attacks func(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (hits, slow uint32)
	strikes func(w *wave, f *flesh, o *offence, key uint64, hits uint32)
	wounds  func(w *wave, harms []harm, entries []word, stride, size, hits uint32) uint32
	apply   func(w *wave, victims *list[word], f *flesh, hits uint32)
	retire  func(w *wave, lanes, done, round uint32) uint32
	tally   func(column, whole *list[cell], counted, duels uint32, sums *laneSums)
	record  func(w *wave, fatesA, fatesB []word, duels uint32) uint32
}

var avx512 = loops{
	splitAVX512, turnsAVX512, followAVX512, attacksAVX512, strikesAVX512,
	woundsAVX512, applyAVX512, retireAVX512, tallyAVX512, recordAVX512,
}

func splitAVX512(w *wave, first uint64, duels uint32) uint32
func turnsAVX512(w *wave, attackers *list[word], table []word, key uint64, lanes uint32) uint32
func followAVX512(w *wave, l links, n uint32) uint32
func attacksAVX512(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (hits, slow uint32)
func strikesAVX512(w *wave, f *flesh, o *offence, key uint64, hits uint32)
func woundsAVX512(w *wave, harms []harm, entries []word, stride, size, hits uint32) uint32
func applyAVX512(w *wave, victims *list[word], f *flesh, hits uint32)
func retireAVX512(w *wave, lanes, done, round uint32) uint32
func tallyAVX512(column, whole *list[cell], counted, duels uint32, sums *laneSums)
func recordAVX512(w *wave, fatesA, fatesB []word, duels uint32) uint32

var avx2 = loops{
	splitAVX2, turnsAVX2, followAVX2, attacksAVX2, strikesAVX2,
	woundsAVX2, applyAVX2, retireAVX2, tallyAVX2, recordAVX2,
}

func splitAVX2(w *wave, first uint64, duels uint32) uint32
func turnsAVX2(w *wave, attackers *list[word], table []word, key uint64, lanes uint32) uint32
func followAVX2(w *wave, l links, n uint32) uint32
func attacksAVX2(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (hits, slow uint32)
func strikesAVX2(w *wave, f *flesh, o *offence, key uint64, hits uint32)
func woundsAVX2(w *wave, harms []harm, entries []word, stride, size, hits uint32) uint32
func applyAVX2(w *wave, victims *list[word], f *flesh, hits uint32)
func retireAVX2(w *wave, lanes, done, round uint32) uint32
func tallyAVX2(column, whole *list[cell], counted, duels uint32, sums *laneSums)
func recordAVX2(w *wave, fatesA, fatesB []word, duels uint32) uint32
