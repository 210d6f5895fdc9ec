package main

func (k kernel) split() {
	w := k.begin("split")
	key, a, b := k.spread("first"), zero(), zero()
	k.loop("duels", func(s step) {
		toss, _ := k.draw(key, s.entries)
		tickets, bFirst := k.left(s.entries, named("duelShift")), k.greater(toss, all(named("luck.Span")/2-1))
		s.list(a, k.except(s.valid, bFirst), entry{w("firsts"), tickets})
		s.list(b, bFirst, entry{ofB(w("firsts")), tickets})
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

func (k kernel) attacks() {
	w := k.begin("attacks")
	attackers, victims, table := pointer("attackers"), pointer("victims"), field(argument("o"), "offence", "attacks")
	hits, slow := zero(), zero()
	k.loop("lanes", func(s step) {
		attacker, victim := k.load(s.of(w("answers"))), k.load(s.of(victims))
		k.store(attacker, s.of(attackers))
		pairing := k.right(k.or(k.picked(attacker, "actionMask"), k.picked(victim, "guardMask")), named("guardShift")-named("attackBits"))
		index := k.or(pairing, k.right(k.load(s.of(w("attacks"))), 31-named("attackBits")))
		swings := k.and(k.gather(table, index, 1, s.valid), all(0xFF))
		s.list(slow, k.equal(swings, all(0)), entry{w("slow"), s.entries})
		tickets := k.or(k.or(k.left(swings, named("swingShift")), s.entries), s.of(w("tickets")))
		s.list(hits, k.greater(swings, all(named("missed"))), entry{w("hits"), tickets}, entry{w("targets"), victim})
	})
	finish(hits, slow)
}

// retire packs the lanes that go on at the start of their lists, and appends the others to those that are done.
// It never stores past what it has read.
func (k kernel) retire() {
	w := k.begin("retire")
	round, done, left := k.spread("round"), argument("done"), zero()
	k.loop("lanes", func(s step) {
		tickets, a, b := k.load(s.of(w("tickets"))), k.load(s.of(w("words"))), k.load(s.of(ofB(w("words"))))
		out := k.has(k.or(a, b), named("isOut"))
		s.list(left, k.except(s.valid, out), entry{w("tickets"), tickets}, entry{w("words"), a}, entry{ofB(w("words")), b})
		s.list(done, out, entry{w("done"), k.or(tickets, round)}, entry{w("ends"), a}, entry{ofB(w("ends")), b})
	})
	finish(left)
}
