package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func (k kernel) lookUpStrikes() {
	w := begin("lookUpStrikes" + k.name())
	k.draw(w, "hits", w("hits"), true)
	k.loop("hits", func(s step) {
		aims := k.left(k.picked(k.load(s.of(w("hits"))), "aimMask"), named("tables.StrikeTopBits"))
		s.storeIndexes(k.or(aims, k.right(k.load(s.of(w("firsts"))), 32-named("tables.StrikeTopBits"))), w("blows"))
	})
	k.lookUp("hits", w("blows"), slice("strikes"), 2)
	slow := zero()
	k.loop("hits", func(s step) {
		strikes := k.load(s.of(w("blows")))
		s.list(slow, k.greater(strikes, all(named("tables.AskStrike")-1)), entry{w("slow"), s.entries})
	})
	finish(slow)
}

// hurtParts is nearly all scalar code, so it serves both kernels. shared is for bodies whose locations share parts.
func hurtParts(name string, shared bool) {
	k, w := kernel{avx2{}}, begin(name)
	victims, blowsAt := w("places"), w("links") // offsets in bytes
	k.loop("hits", func(s step) {
		k.store(k.left(k.right(k.load(s.of(w("hits"))), named("duelShift")), 2), s.of(victims))
		k.store(k.multiply(k.load(s.of(w("blows"))), all(uint64(sizeOf("tables.Blow")))), s.of(blowsAt))
	})

	cells, blows, oneBlow := slice("columns"), slice("blows"), GP64()
	MOVQ(U64(named("tables.OneBlow")), oneBlow)
	k.repeat("hits", 1, func(i reg.Register) {
		blow, victim, column, part, harm, cell := GP64(), GP64(), GP64(), GP64(), GP64(), GP64()
		of := func(name string) Mem { return within(blows, "tables.Blow", name).Idx(blow, 1) }
		MOVL(victims.Idx(i, 4), victim.As32())
		ADDQ(cells.Base, victim)
		MOVL(blowsAt.Idx(i, 4), blow.As32())
		place := Mem{Base: victim, Index: column, Scale: 1}

		MOVBLZX(of("Column"), column.As32())
		IMUL3L(U32(sizeOf("tables.Column")), column.As32(), column.As32())
		MOVL(place, cell.As32())
		home := cell
		if shared {
			at := GP64()
			home = GP64()
			MOVBLZX(of("Home"), at.As32())
			IMUL3L(U32(sizeOf("tables.Column")), at.As32(), at.As32())
			ADDL(U32(named("tables.OneHit")), place)
			place.Index = at
			MOVL(place, home.As32())
		}
		MOVWLZX(home.As16(), part.As32())
		XORL(harm.As32(), harm.As32())
		CMPQ(part, of("Harms").Offset(8))
		JAE(LabelRef("unknown"))
		MOVQ(of("Harms"), harm)
		MOVL(Mem{Base: harm, Index: part, Scale: 4}, harm.As32())
		Label("unknown")
		MOVL(harm.As32(), w("harms").Idx(i, 4))
		MOVWLZX(harm.As16(), harm.As32())
		XORL(home.As32(), harm.As32())
		if !shared {
			ADDL(U32(named("tables.OneHit")), harm.As32())
		}
		MOVL(harm.As32(), place)

		SHRL(U8(named("tables.HitsShift")), cell.As32())
		ADDQ(oneBlow, cell)
		ADDQ(cell, of("Dealt"))

		MOVL(Mem{Base: victim}, cell.As32())
		ANDL(of("Keep"), cell.As32())
		ADDL(of("Add"), cell.As32())
		MOVL(cell.As32(), Mem{Base: victim})
	})
	finish()
}

func (k kernel) lookUpWounds() {
	w := begin("lookUpWounds" + k.name())
	k.lookUpWords("hits", w("hits"), pointer("victims"), w("answers"))
	stride, length, scalar := k.spread("stride"), k.vector(), XMM()
	VMOVQ(Load(Param("entries").Len(), GP64()), scalar)
	VPBROADCASTD(scalar, length)
	k.loop("hits", func(s step) {
		harms := k.right(k.load(s.of(w("harms"))), named("tables.HarmShift"))
		places := k.add(k.multiply(k.picked(k.load(s.of(w("answers"))), "tables.StateMask"), stride), harms)
		// A wound that has no place reads entry 0, which is always unknown.
		s.storeIndexes(k.only(k.both(k.greater(stride, harms), k.greater(length, places)), places), w("answers"))
	})
	k.lookUp("hits", w("answers"), slice("entries"), 4)
	finish(k.listPending(w, "hits", w("seconds")))
}

func (k kernel) giveWounds() {
	w := begin("giveWounds" + k.name())
	k.giveWords(w, "hits", w("hits"), w("answers"), pointer("victims"))
	ended, slow := argument("ended"), zero()
	k.loop("hits", func(s step) {
		words := k.load(s.of(w("answers")))
		s.list(ended, k.has(words, named("tables.IsOut")), entry{w("ended"), k.load(s.of(w("places")))})
		s.list(slow, k.has(words, named("tables.LimbsMask")), entry{w("slow"), s.entries})
	})
	finish(ended, slow)
}
