package engine

import "example.com/duelsim/internal/luck"

// portable is the kernel in plain Go. Its loops are short enough to keep their values in registers, and they list
// things by storing always and counting sometimes, since a branch on the dice would often be guessed wrong.
type portable struct {
	ended list[uint32] // the lanes whose duel has stopped in this turn
	count uint32       // of them

	// struck counts, by side, column and the Harms newly done there, blows + the sum of that location's earlier
	// hits << struckShift, from which come the hits and their squares.
	struck [2][columns * 4]uint64
}

// A wave's blows on one fighter fit in 26 bits, and the sum of their earlier hits in the other 38.
const struckShift = 26

func (*portable) split(w *wave, first luck.Duel, duels uint32) uint32 {
	var b uint32
	for duel := range duels {
		w.firsts[0][at(duel-b)], w.firsts[1][at(b)] = ticket(duel)<<duelShift, ticket(duel)<<duelShift
		b += uint32(coin(first))
		first = first.Plus(1)
	}
	return duels - b
}

func (*portable) turns(w *wave, attackers *list[word], table []word, key luck.Duel, lanes uint32) (pending uint32) {
	for lane := range min(lanes, WaveSize) {
		pair := pairOf(key, w.tickets[lane])
		w.numbers[lane], w.attacks[lane] = pair.First(), pair.Second()
		answer := table[attackers[lane].state()]
		w.answers[lane], w.pending[at(pending)] = answer, lane
		pending += answer.pending()
	}
	return pending
}

func (*portable) follow(w *wave, l links, pending, _ uint32) uint32 { return followEach(w, l, pending) }

func followEach(w *wave, l links, pending uint32) (linked uint32) {
	for _, i := range w.pending[:pending] {
		i = at(i)
		answer := l[w.answers[i]].pick(w.numbers[i])
		w.answers[i], w.linked[at(linked)] = answer, i
		linked += answer.pending()
	}
	return linked
}

func (p *portable) attacks(w *wave, attackers, victims *list[word], o *offence, pending, lanes uint32) (hits, slow uint32) {
	var ended uint32
	for _, lane := range w.pending[:pending] {
		p.ended[at(ended)] = lane
		ended += w.answers[at(lane)].out()
	}
	p.count = ended
	copy(attackers[:lanes], w.answers[:])
	return attackAll(w, victims, o, lanes)
}

func attackAll(w *wave, victims *list[word], o *offence, lanes uint32) (hits, slow uint32) {
	for lane := range min(lanes, WaveSize) {
		s := o.attacks[attackIndex(w.answers[lane], victims[lane], w.attacks[lane])%uint32(len(o.attacks))]
		if s == 0 {
			w.slow[at(slow)] = lane
			slow++
		}
		w.hits[at(hits)] = w.tickets[lane].hit(lane, s)
		hits += s.landing()
	}
	return hits, slow
}

func (*portable) blows(w *wave, o *offence, key luck.Duel, hits uint32) (pending uint32) {
	strikeAll(w, &w.flesh[1-o.side], o, key, hits)
	return woundAll(w, &w.words[1-o.side], o.victim.harmTable, o.victim.wounds, hits)
}

// strikeAll leaves in harms where each blow's harm is to be found.
func strikeAll(w *wave, f *flesh, o *offence, key luck.Duel, hits uint32) {
	for i := range min(hits, WaveSize) {
		pair := pairOf(key, w.hits[i])
		w.numbers[i] = pair.Second()
		s := o.strikes[uint16(strikeIndex(w.hits[i], pair.First()))]
		w.homes[i] = f.cells[s.home()][w.hits[i].duel()]
		w.harms[i] = harm(w.homes[i].part()*harmStride + s.number())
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

func (p *portable) apply(w *wave, side int, hits uint32) {
	p.applyToWords(w, &w.words[side], &w.flesh[side].whole, hits)
	applyToCells(w, &w.flesh[side], &p.struck[side], hits)
}

func (p *portable) applyToWords(w *wave, victims *list[word], wholes *list[cell], hits uint32) {
	ended := p.count
	for i := range min(hits, WaveSize) {
		hit, victim, h := w.hits[i], w.answers[i], w.harms[i]
		victims[hit.lane()], p.ended[at(ended)] = victim, hit.lane()
		ended += victim.out()
		whole := wholes[hit.duel()] | victim.limbs()
		if hurt := whole&^partMask + oneHit + cell(h.column()); h&landed != 0 {
			whole = hurt
		}
		wholes[hit.duel()] = whole
	}
	p.count = ended
}

func applyToCells(w *wave, f *flesh, struck *[columns * 4]uint64, hits uint32) {
	for i := range min(hits, WaveSize) {
		duel, h := w.hits[i].duel(), w.harms[i]
		f.cells[h.home()][duel] = w.homes[i]&^partMask | h.part()
		c, limbs := &f.cells[h.column()][duel], w.answers[i].limbs()
		before := *c
		*c = before + oneHit | limbs
		struck[h.column()*4+uint32((limbs&^before).limbs())] += uint64(before.hits())<<struckShift + 1
	}
}

// retire moves the last lanes that go on into the places of those that ended.
func (p *portable) retire(w *wave, lanes, done uint32, round ticket) uint32 {
	left, movers := lanes-p.count, uint32(0)
	for lane := left; lane < lanes; lane++ {
		w.linked[at(movers)] = lane
		movers += 1 - (w.words[0][at(lane)] | w.words[1][at(lane)]).out()
	}
	movers = 0
	for _, lane := range p.ended[:p.count] {
		lane, done = at(lane), at(done)
		w.done[done], w.ends[0][done], w.ends[1][done] = w.tickets[lane]|round, w.words[0][lane], w.words[1][lane]
		// A lane past the new end needs no filling, but it does no harm there, and saves a branch.
		from := at(w.linked[at(movers)])
		w.tickets[lane], w.words[0][lane], w.words[1][lane] = w.tickets[from], w.words[0][from], w.words[1][from]
		movers, done = movers+beyond(left, lane), done+1
	}
	return left
}

func (p *portable) tally(w *wave, side int, column uint32, _ bool, duels uint32) (l LocationCounts) {
	struck := p.struck[side][4*column:][:4]
	for harms, packed := range struck {
		// Going from k hits to k+1 adds 2k+1 to the square.
		blows, earlier := packed&(1<<struckShift-1), packed>>struckShift
		l.Hits.Add(blows, 2*earlier+blows)
		l.Crippled += blows * uint64(Harms(harms)&Crippled)
		l.Severed += blows * uint64(Harms(harms)&Severed>>1)
	}
	clear(struck)
	clear(w.flesh[side].cells[column][:duels])
	return l
}

func (*portable) record(w *wave, fatesA, fatesB []word, duels uint32) (slow uint32) {
	for i := range min(duels, WaveSize) {
		fateA, fateB := fatesA[w.ends[0][i].state()], fatesB[w.ends[1][i].state()]
		w.write(i, fateA, fateB)
		w.slow[at(slow)] = i
		slow += (fateA & fateB).pending()
	}
	return slow
}
