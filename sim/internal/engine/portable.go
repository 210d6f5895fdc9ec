package engine

import "example.com/duelsim/internal/luck"

// portable is the kernel in plain Go. Its loops are short enough to keep their values in registers, and they list
// things by storing always and counting sometimes, since a branch on the dice would often be guessed wrong.
type portable struct{}

func (portable) split(w *wave, first luck.Duel, duels uint32) uint32 {
	var b uint32
	for duel := range duels {
		w.firsts[0][at(duel-b)], w.firsts[1][at(b)] = duel, duel
		b += uint32(coin(first))
		first = first.Plus(1)
	}
	return duels - b
}

func (portable) turns(w *wave, attackers *list[word], table []word, key luck.Duel, lanes uint32) (pending uint32) {
	for lane := range min(lanes, WaveSize) {
		pair := pairOf(key, w.tickets[lane])
		w.numbers[lane], w.attacks[lane] = pair.First(), pair.Second()
		answer := table[attackers[lane].state()]
		w.answers[lane], w.pending[at(pending)] = answer, lane
		pending += answer.pending()
	}
	return pending
}

func (portable) follow(w *wave, l links, pending, _ uint32) (linked uint32) {
	for _, i := range w.pending[:pending] {
		i = at(i)
		answer := l[w.answers[i]].pick(w.numbers[i])
		w.answers[i], w.linked[at(linked)] = answer, i
		linked += answer.pending()
	}
	return linked
}

func (portable) attacks(w *wave, attackers, victims *list[word], o *offence, lanes uint32) (hits, slow uint32) {
	for lane := range min(lanes, WaveSize) {
		attacker := w.answers[lane]
		attackers[lane] = attacker
		s := o.attacks[attackIndex(attacker, victims[lane], w.attacks[lane])%uint32(len(o.attacks))]
		if s == 0 {
			w.slow[at(slow)] = lane
			slow++
		}
		w.hits[at(hits)] = w.tickets[lane].with(s)
		hits += s.landing()
	}
	return hits, slow
}

func (portable) blows(w *wave, victims *list[word], c *cells, o *offence, key luck.Duel, hits uint32) (pending uint32) {
	strikeAll(w, c, o, uint32(len(o.victim.line)), key, hits)
	return woundAll(w, victims, o.victim.harmTable, o.victim.wounds, hits)
}

// strikeAll leaves in harms where each blow's harm is to be found.
func strikeAll(w *wave, c *cells, o *offence, lineLength uint32, key luck.Duel, hits uint32) {
	for i := range min(hits, WaveSize) {
		pair := pairOf(key, w.hits[i])
		w.numbers[i] = pair.Second()
		s := o.strikes[uint16(strikeIndex(w.hits[i], pair.First()))]
		w.harms[i] = harm(uint32(c[(w.hits[i].duel()*lineLength+s.cell())%cellsSize])*harmStride + s.number())
	}
}

func woundAll(w *wave, victims *list[word], harms []harm, wounds woundTable, hits uint32) (pending uint32) {
	for i := range min(hits, WaveSize) {
		h := harms[w.harms[i]]
		w.harms[i] = h
		answer := unknown
		if entry := wounds.index(victims[w.hits[i].lane()], h); uint(entry) < uint(len(wounds.entries)) {
			answer = wounds.entries[entry]
		}
		w.answers[i], w.pending[at(pending)] = answer, i
		pending += answer.pending()
	}
	return pending
}

func (portable) apply(w *wave, side int, lineLength, hits, ended uint32) uint32 {
	victims, c, struck := &w.words[side&1], &w.cells[side&1], &w.struck[side&1]
	for i := range min(hits, WaveSize) {
		hit, victim := w.hits[i], w.answers[i]
		victims[hit.lane()], w.ended[at(ended)] = victim, hit.lane()
		ended += victim.out()

		line, h, limbs := c.line(hit.duel(), lineLength), w.harms[i], victim.limbs()
		line[h.cell()] = h.part()
		line[takenCell] = line[takenCell] + uint16(h.landed())<<2 | limbs
		line[lastCell-1+h.landed()] = uint16(h.location())
		before := line[h.location()]
		line[h.location()] = before + 4 | limbs
		struck[h.location()*4+uint32(limbs&^before&3)] += uint64(before>>2)<<struckShift + 1
	}
	return ended
}

func (portable) fates(w *wave, b [2]*body, records []Record) (slow uint32) {
	fatesA, fatesB, l := b[0].fates, b[1].fates, layoutOf(b)
	for i := range records {
		duel := at(uint32(i))
		fateA, fateB := fatesA[w.ends[0][duel].state()], fatesB[w.ends[1][duel].state()]
		records[i], w.slow[at(slow)] = w.record(duel, l, fateA, fateB), duel
		slow += (fateA & fateB).pending()
	}
	return slow
}
