package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// tally sums one column, lane by lane, adds it to the whole body's cells and empties it. Past the last duel a
// column is empty already.
func (k kernel) tally() {
	Implement("tally" + k.name())
	column, whole, counted := pointer("column"), pointer("whole"), k.spread("counted")
	hits, squares, crippled, severed := k.load(all(0)), k.load(all(0)), k.load(all(0)), k.load(all(0))
	k.loop("duels", func(s step) {
		cells := k.load(s.of(column))
		k.store(k.load(all(0)), s.of(column))
		k.store(k.or(k.add(k.and(cells, counted), s.of(whole)), k.picked(cells, "limbsMask")), s.of(whole))
		n := k.right(cells, named("hitsShift"))
		odd := k.right64(n, 32)
		VPADDD(n, hits, hits)
		VPADDQ(k.add64(k.binary(VPMULUDQ, n, n), k.binary(VPMULUDQ, odd, odd)), squares, squares)
		limbs := k.right(cells, named("limbsShift"))
		VPADDD(k.picked(limbs, "Crippled"), crippled, crippled)
		VPADDD(k.right(k.picked(limbs, "Severed"), 1), severed, severed)
	})
	sums := argument("sums")
	k.store(hits, field(sums, "laneSums", "hits"))
	k.store(squares, field(sums, "laneSums", "squares"))
	k.store(crippled, field(sums, "laneSums", "crippled"))
	k.store(severed, field(sums, "laneSums", "severed"))
	finish()
}

// record writes the record of each duel that is done, and lists those with a fate that the tables do not give.
func (k kernel) record() {
	w := k.begin("record")
	records, slow, spare := w("records"), zero(), named("WaveSize")*uint64(sizeOf("Record")/4)
	fates, wholes := [2]Mem{slice("fatesA"), slice("fatesB")}, [2]Mem{}
	for side := range wholes {
		wholes[side] = within(w("flesh").Offset(side*sizeOf("flesh")), "flesh", "whole")
	}
	k.loop("duels", func(s step) {
		done := k.load(s.of(w("done")))
		duels, known := k.duels(done), k.load(all(named("isAnswer")))
		outcomes := k.left(k.and(done, all(1)), named("firstShift"))
		rounds, blows := k.right(k.and(done, all(1<<named("duelShift")-1)), 1), k.load(all(0))
		for side, ends := range [2]Mem{w("ends"), ofB(w("ends"))} {
			fate := k.gather(fates[side], k.state(k.load(s.of(ends))), 4, s.valid)
			whole := k.gather(wholes[side], duels, 4, s.valid)
			marks := k.left(k.and(fate, all(0xFF<<named("marksShift"))), uint64(8*side))
			harms := k.left(k.right(k.picked(whole, "limbsMask"), named("limbsShift")), named("harmsShift")+uint64(side)*named("harmsBits"))
			outcomes = k.or(k.or(outcomes, marks), k.or(harms, k.picked(fate, [2]string{"fateOfA", "fateOfB"}[side])))
			last := k.left(k.picked(whole, "partMask"), 16)
			rounds = k.choose(k.has(fate, 1<<named("endingShift")), k.or(rounds, last), rounds)
			blows, known = k.add(blows, k.right(whole, named("hitsShift"))), k.and(known, fate)
		}
		s.list(slow, k.unanswered(known), entry{w("slow"), s.entries})
		index := k.scale(duels, uint64(sizeOf("Record")/4))
		k.scatter(outcomes, within(records, "Record", "Outcome"), index, spare, s.valid)
		k.scatter(blows, within(records, "Record", "Blows"), index, spare, s.valid)
		k.scatter(rounds, within(records, "Record", "Round"), index, spare, s.valid)
	})
	finish(slow)
}
