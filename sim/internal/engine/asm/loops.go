package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Each loop here does what its namesake in the engine's portable.go does, a vector at a time.

// begin starts a loop's function, and returns a way to address the lists of its wave.
func (k kernel) begin(loop string) (wave func(list string) Mem) {
	Implement(loop + k.name())
	w := argument("w")
	return func(list string) Mem { return field(w, "wave", list) }
}

// draw returns the two numbers of each duel: splitmix64 on the even lanes and on the odd, each widened to 64 bits.
func (k kernel) draw(key, duels vector) (first, second vector) {
	mix := func(duels vector) vector {
		z := k.add64(k.multiply64(duels, named("luck.Stride")), key)
		z = k.multiply64(k.xor(z, k.right64(z, 30)), named("luck.Mix1"))
		z = k.multiply64(k.xor(z, k.right64(z, 27)), named("luck.Mix2"))
		return k.xor(z, k.right64(z, 31))
	}
	even, odd := mix(k.and(duels, all64(0xFFFFFFFF))), mix(k.right64(duels, 32))
	return k.right(k.interleave(even, k.left64(odd, 32)), 1), k.right(k.interleave(k.right64(even, 32), odd), 1)
}

func (k kernel) duels(tickets vector) vector { return k.right(tickets, named("duelShift")) }
func (k kernel) lane(tickets vector) vector  { return k.and(tickets, all(named("WaveSize")-1)) }
func (k kernel) state(words vector) vector   { return k.and(words, all(named("stateMask"))) }

// unanswered picks the words whose top bit is clear.
func (k kernel) unanswered(words vector) mask { return k.greater(words, all(0xFFFFFFFF)) }

// answer stores this step's answers, and lists those that are still pending.
func (s step) answer(w func(string) Mem, answers vector, to string, length reg.GPVirtual) {
	s.store(answers, s.of(w("answers")))
	s.list(w(to), length, s.unanswered(answers), s.entries)
}

func (k kernel) split() {
	w := k.begin("split")
	key, a, b := k.spread("first"), zero(), zero()
	k.loop("duels", func(s step) {
		toss, _ := k.draw(key, s.entries)
		half := named("luck.Span") / 2
		s.list(w("firsts"), a, k.greater(k.load(all(half)), toss), s.entries)
		s.list(w("firsts").Offset(listSize()), b, k.greater(toss, all(half-1)), s.entries)
	})
	finish(a)
}

func (k kernel) turns() {
	w := k.begin("turns")
	attackers, table, key, pending := pointer("attackers"), slice("table"), k.spread("key"), zero()
	k.loop("lanes", func(s step) {
		first, second := k.draw(key, k.duels(k.load(s.of(w("tickets")))))
		k.store(first, s.of(w("numbers")))
		k.store(second, s.of(w("attacks")))
		s.answer(w, k.gather(table, k.state(k.load(s.of(attackers))), 4, s.valid), "pending", pending)
	})
	finish(pending)
}

// follow takes every answer that is a link one row further. The others read row 0, and keep what they have.
func (k kernel) follow() {
	w := k.begin("follow")
	links, linked, offsets := slice("l"), zero(), AllocLocal(4*k.lanes())
	k.loop("n", func(s step) {
		answers := k.load(s.of(w("answers")))
		isLink := k.both(k.unanswered(answers), s.valid)
		rows := k.multiply(k.choose(isLink, answers, k.load(all(0))), all(uint64(sizeOf("row"))))
		k.store(rows, offsets)
		numbers := k.load(s.of(w("numbers")))
		for _, last := range k.lasts(field(links.Base, "row", "lasts"), offsets) {
			rows = k.add(rows, k.left(k.right(k.subtract(last, numbers), 31), 2))
		}
		picked := k.gather(field(links.Base, "row", "answers"), rows, 1, isLink)
		s.answer(w, k.choose(isLink, picked, answers), "linked", linked)
	})
	finish(linked)
}

// lasts returns the three thresholds of the row at each offset. Loading each row whole and transposing them is
// much quicker than three gathers.
func (k kernel) lasts(rows, offsets Mem) [3]vector {
	var four [4]vector
	for i := range four {
		four[i] = k.vector()
		for quarter := range k.lanes() / 4 {
			offset := GP64()
			MOVL(offsets.Offset(4*(4*quarter+i)), offset.As32())
			k.insertQuarter(four[i], quarter, rows.Idx(offset, 1))
		}
	}
	low01, low23 := k.binary(VPUNPCKLDQ, four[0], four[1]), k.binary(VPUNPCKLDQ, four[2], four[3])
	high01, high23 := k.binary(VPUNPCKHDQ, four[0], four[1]), k.binary(VPUNPCKHDQ, four[2], four[3])
	return [3]vector{k.binary(VPUNPCKLQDQ, low01, low23), k.binary(VPUNPCKHQDQ, low01, low23), k.binary(VPUNPCKLQDQ, high01, high23)}
}

func (k kernel) attacks() {
	w := k.begin("attacks")
	attackers, victims, table := pointer("attackers"), pointer("victims"), field(argument("o"), "offence", "attacks")
	hits, slow := zero(), zero()
	k.loop("lanes", func(s step) {
		attacker := k.load(s.of(w("answers")))
		k.store(attacker, s.of(attackers))
		pairing := k.or(k.and(attacker, all(named("actionMask"))), k.and(k.load(s.of(victims)), all(named("guardMask"))))
		index := k.or(k.right(pairing, named("guardShift")-named("attackBits")), k.right(k.load(s.of(w("attacks"))), 31-named("attackBits")))
		swings := k.and(k.gather(table, index, 1, s.valid), all(0xFF))
		s.list(w("slow"), slow, k.equal(swings, all(0)), s.entries)
		s.list(w("hits"), hits, k.greater(swings, all(named("missed"))), k.or(k.left(swings, named("swingShift")), s.of(w("tickets"))))
	})
	finish(hits, slow)
}

func (k kernel) strikes() {
	w := k.begin("strikes")
	cells, table := pointer("c"), field(argument("o"), "offence", "strikes")
	key, lineLength := k.spread("key"), k.spread("lineLength")
	k.loop("hits", func(s step) {
		hits := k.load(s.of(w("hits")))
		first, second := k.draw(key, k.duels(hits))
		k.store(second, s.of(w("numbers")))
		index := k.or(k.and(hits, all(named("swingMask"))), k.right(first, 31-named("strikeTopBits")))
		strikes := k.and(k.gather(table, index, 2, s.valid), all(0xFFFF))
		cell := k.add(k.multiply(k.duels(hits), lineLength), k.right(strikes, named("strikeBits")))
		parts := k.and(k.gather(cells, cell, 2, s.valid), all(0xFFFF))
		k.store(k.add(k.multiply(parts, all(named("harmStride"))), k.and(strikes, all(1<<named("strikeBits")-1))), s.of(w("harms")))
	})
	finish()
}

func (k kernel) wounds() {
	w := k.begin("wounds")
	victims, harmTable, entries := pointer("victims"), slice("harms"), slice("entries")
	stride, size, pending := k.spread("stride"), k.spread("size"), zero()
	k.loop("hits", func(s step) {
		harms := k.gather(harmTable, k.load(s.of(w("harms"))), 4, s.valid)
		k.store(harms, s.of(w("harms")))
		states := k.state(k.gather(victims, k.lane(k.load(s.of(w("hits")))), 4, s.valid))
		index := k.add(k.multiply(states, stride), k.right(harms, named("harmShift")))
		s.answer(w, k.gather(entries, index, 4, k.both(k.greater(size, index), s.valid)), "pending", pending)
	})
	finish(pending)
}

func listSize() int { return 4 * int(named("listLength")) }
