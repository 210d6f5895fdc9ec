package engine

import "example.com/duelsim/internal/luck"

// portable is the kernel in plain Go. Its loops have no branch that depends on the dice but for what they cannot answer.
type portable struct{}

func (portable) split(w *wave, duels uint32) uint32 {
	var a, b uint32
	for duel, l := uint32(0), w.luck; duel < duels; duel, l = duel+1, l.Plus(1) {
		w.firsts[0][at(a)], w.firsts[1][at(b)] = duel, duel
		toss := uint32(coin(l))
		a, b = a+1-toss, b+toss
	}
	return a
}

func (portable) turns(w *wave, o *offence, rows []fork, key luck.Duel, lanes uint32) (hits, ended, slow uint32) {
	attackers, victims := &w.words[o.side&1], &w.words[^o.side&1]
	for lane := range min(lanes, WaveSize) {
		pair := key.Plus(uint64(w.duel[lane])).Draw(0)
		after := rows[attackers[lane].state()].pick(pair.First())
		s := o.attacks[attackIndex(after, victims[lane], pair.Second())%uint32(len(o.attacks))]
		if s == 0 {
			w.slow[at(slow)] = lane
			slow++
			continue
		}
		attackers[lane], w.hits[at(hits)], w.ended[at(ended)] = after, newHit(lane, s), lane
		hits, ended = hits+landing(s), ended+after.out()
	}
	return hits, ended, slow
}

func (portable) blows(w *wave, o *offence, key luck.Duel, hits uint32) (slow uint32) {
	hits = min(hits, WaveSize)
	victims, cells := &w.words[^o.side&1], w.cells[^o.side&1]
	lineLength, harms := uint32(len(o.victim.line)), o.victim.harmTable
	for i := range hits {
		lane := w.hits[i].lane()
		duel := w.duel[lane]
		pair := key.Plus(uint64(duel)).Draw(0)
		s := o.strikes[strikeIndex(w.hits[i].swing(), pair.First())%uint32(len(o.strikes))]
		part := duel*lineLength + s.cell()
		h := harms[uint32(cells[part])*harmStride+s.number()]
		w.numbers[i], w.parts[i], w.harms[i], w.keys[i] = pair.Second(), part, h, woundKey(victims[lane], h)
	}
	// The rows are fetched in a loop of their own, so that many cache misses are under way at once.
	table := o.victim.wounds
	for i := range hits {
		r := &table.rows[table.home(w.keys[i])]
		victim := r.pick(w.numbers[i])
		if r.key != w.keys[i] {
			victim = unknown
		}
		w.wounded[i], w.slow[at(slow)] = victim, i
		slow += uint32(^victim >> answerShift)
	}
	return slow
}

func (portable) fates(w *wave, b [2]*body, records []Record) (slow uint32) {
	fatesA, fatesB, chancy := b[0].fates, b[1].fates, b[0].chancy || b[1].chancy
	var pair luck.Pair
	for duel := range uint32(len(records)) {
		if chancy {
			pair = w.luck.Plus(uint64(duel)).Draw(luck.Aftermath)
		}
		fateA, fateB := fatesA[w.ends[0][at(duel)].state()].pick(pair.First()), fatesB[w.ends[1][at(duel)].state()].pick(pair.Second())
		records[duel], w.slow[at(slow)] = w.record(duel, b, fateA, fateB), duel
		slow += uint32(^(fateA & fateB) >> answerShift)
	}
	return slow
}
