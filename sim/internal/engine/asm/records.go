package main

func (k kernel) lookUpEnds() {
	w := begin("lookUpEnds" + k.name())
	side := pointer("side")
	words, fates, wholes := within(side, "ends", "words"), within(side, "ends", "fates"), within(side, "ends", "wholes")
	k.loop("done", func(s step) {
		s.storeIndexes(k.picked(k.load(s.of(words)), "tables.StateMask"), fates)
		s.storeIndexes(k.right(k.load(s.of(w("done"))), named("duelShift")), wholes)
	})
	k.lookUp("done", fates, slice("fates"), 4)
	k.lookUp("done", wholes, pointer("wholes"), 4)
	finish()
}

func (k kernel) writeRecords() {
	w := begin("writeRecords" + k.name())
	slow := zero()
	k.loop("done", func(s step) {
		tickets := k.load(s.of(w("done")))
		trailing := k.xor(k.picked(tickets, "leads"), all(named("leads")))
		outcomes := k.right(trailing, named("leadsShift")-named("duel.FirstShift"))
		rounds, blows, known := k.load(s.of(w("rounds"))), k.load(all(0)), k.load(all(named("tables.IsAnswer")))
		for side, keep := range [2]string{"tables.FateOfA", "tables.FateOfB"} {
			end := w("ends").Offset(side * sizeOf("ends"))
			fates, wholes := k.load(s.of(within(end, "ends", "fates"))), k.load(s.of(within(end, "ends", "wholes")))
			marks := k.left(k.and(fates, all(0xFF<<named("tables.MarksShift"))), uint64(8*side))
			limbs := k.and(k.right(wholes, named("tables.CellLimbsShift")), all(3))
			limbs = k.left(limbs, named("duel.SufferedShift")+uint64(side)*named("duel.SufferedBits"))
			outcomes = k.or(k.or(outcomes, marks), k.or(limbs, k.picked(fates, keep)))
			rounds = k.or(rounds, k.only(k.has(fates, 1<<named("duel.EndingShift")), k.left(wholes, named("lastShift"))))
			blows, known = k.add(blows, k.right(wholes, named("tables.HitsShift"))), k.and(known, fates)
		}
		k.store(outcomes, s.of(within(w("records"), "records", "verdicts")))
		k.store(blows, s.of(within(w("records"), "records", "blows")))
		k.store(rounds, s.of(within(w("records"), "records", "closes")))
		s.list(slow, k.unanswered(known), entry{w("slow"), s.entries})
	})
	finish(slow)
}
