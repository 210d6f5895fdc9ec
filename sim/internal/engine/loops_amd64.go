//go:build !purego && !race

package engine

import "example.com/duelsim/sim/internal/tables"

// The program in asm/ writes these loops. Each does what its namesake in [kernel] says.

func tossAVX512(w *wave, duels uint32) (leading uint32)
func swingCalmAVX512(w *wave, attackers, victims *list[tables.Word], swings *swingTable, lanes uint32) (hits, busy uint32)
func lookUpTurnsAVX512(w *wave, attackers *list[tables.Word], turns []tables.Entry, busy uint32) (pending uint32)
func followLinksAVX512(w *wave, rows []tables.Row, pending, slow uint32) (stillPending, nowSlow uint32)
func swingBusyAVX512(w *wave, attackers, victims *list[tables.Word], words []tables.Word, swings *swingTable, busy, hits uint32) (nowHits, slow uint32)
func lookUpStrikesAVX512(w *wave, strikes []tables.Strike, hits uint32) (slow uint32)
func lookUpWoundsAVX512(w *wave, victims *list[tables.Word], entries []tables.Entry, stride, hits uint32) (pending uint32)
func giveWoundsAVX512(w *wave, victims *list[tables.Word], hits, ended uint32) (nowEnded, slow uint32)
func lookUpEndsAVX512(w *wave, side *ends, fates []tables.Entry, wholes *tables.Column, done uint32)
func writeRecordsAVX512(w *wave, done uint32) (slow uint32)

func tossAVX2(w *wave, duels uint32) (leading uint32)
func swingCalmAVX2(w *wave, attackers, victims *list[tables.Word], swings *swingTable, lanes uint32) (hits, busy uint32)
func lookUpTurnsAVX2(w *wave, attackers *list[tables.Word], turns []tables.Entry, busy uint32) (pending uint32)
func followLinksAVX2(w *wave, rows []tables.Row, pending, slow uint32) (stillPending, nowSlow uint32)
func swingBusyAVX2(w *wave, attackers, victims *list[tables.Word], words []tables.Word, swings *swingTable, busy, hits uint32) (nowHits, slow uint32)
func lookUpStrikesAVX2(w *wave, strikes []tables.Strike, hits uint32) (slow uint32)
func lookUpWoundsAVX2(w *wave, victims *list[tables.Word], entries []tables.Entry, stride, hits uint32) (pending uint32)
func giveWoundsAVX2(w *wave, victims *list[tables.Word], hits, ended uint32) (nowEnded, slow uint32)
func lookUpEndsAVX2(w *wave, side *ends, fates []tables.Entry, wholes *tables.Column, done uint32)
func writeRecordsAVX2(w *wave, done uint32) (slow uint32)

// Cells are read and written one blow at a time, which beats gathers and scatters. Both kernels share these loops.
func hurtPartsAMD64(w *wave, columns []tables.Column, blows []tables.Blow, hits uint32)
func hurtSharedPartsAMD64(w *wave, columns []tables.Column, blows []tables.Blow, hits uint32)
