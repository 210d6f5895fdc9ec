package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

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
