package engine

import (
	"example.com/duelsim/sim/internal/duel"
	"example.com/duelsim/sim/internal/tables"
)

// portable is the kernel in plain Go. Its loops are short enough to keep their values in registers, and they list
// things by storing always and counting sometimes, since a branch on the dice would often be guessed wrong.
// Each starts by touching its pointers, which moves the checks for nil out of the loop.
type portable struct{}

// portableScratch is the part of a wave that only this kernel uses.
type portableScratch struct {
	swings list[tables.Swing] // by busy lane

	// The blows whose wound is no answer, or takes a limb, or puts the victim out.
	eventful      list[uint32]
	eventfulBlows uint

	// These hold 1 or 0, which is quicker to look up than to work out.
	lands, asks [256]uint                           // by swing
	isEventful  [1 << (32 - tables.LimbsShift)]uint // by an entry's top bits
}

func newWave() *wave {
	w := new(wave)
	for s := range tables.Swing(tables.ManyAims + 1) {
		w.lands[s], w.asks[s] = uint(s.Lands()), uint(bit(s == tables.AskSwing))
	}
	for top := range w.isEventful {
		w.isEventful[top] = uint(bit(top != tables.IsAnswer>>tables.LimbsShift))
	}
	return w
}

func (portable) toss(w *wave, duels uint32) uint32 {
	var waiting uint32
	l := w.key
	for i := range duels {
		t := ticket(i) << duelShift
		w.tickets[at(i-waiting)], w.waiting[at(waiting)] = t|leads, t
		waiting += uint32(duel.Toss(l))
		l = l.Plus(1)
	}
	return duels - waiting
}

// swingIndex relies on a word's action lying just above its guard.
func swingIndex(action, victim tables.Word, top uint32) uint32 {
	return uint32(action&tables.ActionMask|victim&tables.GuardMask)>>(tables.GuardShift-tables.SwingTopBits) | top
}

func (portable) swingCalm(w *wave, attackers, victims *list[tables.Word], swings *swingTable, lanes uint32) (uint32, uint32) {
	_, _, _, _ = w.key, attackers[0], victims[0], swings[0]
	var hits, busy uint
	for lane := last(lanes); lane >= 0; lane-- {
		t := w.tickets[lane]
		s := swings[swingIndex(attackers[lane], victims[lane], uint32(w.luck(t).TopBits(tables.SwingTopBits)))]
		w.busy[busy], w.hits[hits] = t, t|ticket(s)
		hits, busy = hits+w.lands[s], busy+w.asks[s]
	}
	return uint32(hits), uint32(busy)
}

func (portable) lookUpTurns(w *wave, attackers *list[tables.Word], turns []tables.Entry, busy uint32) uint32 {
	_, _ = w.key, attackers[0]
	var pending uint
	for i := range uint(min(busy, WaveSize)) {
		t := w.busy[i]
		answer, pair := tables.Load(&turns[attackers[t.lane()].State()]), w.draw(t)
		w.answers[i], w.seconds[i] = answer, uint32(pair>>32)
		w.links[pending], w.pending[pending] = answer, newQuery(i, uint32(pair))
		pending += uint(answer.Pending())
	}
	return uint32(pending)
}

func (portable) followLinks(w *wave, rows []tables.Row, pending, slow uint32) (uint32, uint32) {
	_ = w.key
	var stillPending uint
	for k := range uint(min(pending, WaveSize)) {
		q := w.pending[k]
		answer := rows[w.links[k]].Pick(uint32(q) >> topShift)
		if answer < tables.FirstLink {
			w.slow[at(slow)] = q.index()
			slow++
			continue
		}
		w.answers[q.index()], w.links[stillPending], w.pending[stillPending] = answer, answer, q
		stillPending += uint(answer.Pending())
	}
	return uint32(stillPending), slow
}

func (portable) swingBusy(w *wave, attackers, victims *list[tables.Word], words []tables.Word, swings *swingTable, busy, hits uint32) (uint32, uint32) {
	_, _, _, _ = w.key, attackers[0], victims[0], swings[0]
	for i := range uint(min(busy, WaveSize)) {
		lane, turn := w.busy[i].lane(), tables.Turn(w.answers[i])
		word, action := words[turn.State()], tables.Word(min(turn.Action(), tables.ManyActions))
		attackers[lane] = word
		s := swings[swingIndex(action<<tables.ActionShift, victims[lane], w.seconds[i]>>(32-tables.SwingTopBits))]
		// One who has gone out is idle, so this turns a miss into a question.
		w.swings[i] = s &^ tables.Swing(word.Out())
	}
	nowHits, slow := uint(hits), uint(0)
	for i := range uint(min(busy, WaveSize)) {
		s := w.swings[i]
		w.slow[slow], w.hits[nowHits] = uint32(i), w.busy[i]|ticket(s)
		nowHits, slow = nowHits+w.lands[s], slow+w.asks[s]
	}
	return uint32(nowHits), uint32(slow)
}

func (portable) lookUpStrikes(w *wave, strikes []tables.Strike, hits uint32) (slow uint32) {
	_ = w.key
	for i := last(hits); i >= 0; i-- {
		t, pair := w.hits[i], w.draw(w.hits[i])
		s := strikes[uint32(t&aimMask)<<tables.StrikeTopBits|uint32(pair)>>(32-tables.StrikeTopBits)]
		w.blows[i], w.seconds[i] = uint32(s), uint32(pair>>32)
		if s >= tables.AskStrike {
			w.slow[at(slow)] = uint32(i)
			slow++
		}
	}
	return slow
}

func (portable) hurtSharedParts(w *wave, columns []tables.Column, blows []tables.Blow, hits uint32) {
	_, wholes := w.key, &columns[0]
	for i := last(hits); i >= 0; i-- {
		b, duel := &blows[w.blows[i]], w.hits[i].duel()
		wholes[duel] = wholes[duel]&b.Keep + b.Add
		struck := &columns[b.Column][duel]
		earlier := struck.Hits()
		*struck += tables.OneHit
		b.Dealt += tables.OneBlow | tables.Dealt(earlier)

		home := &columns[b.Home][duel]
		cell := *home
		harm := b.Harm(cell)
		w.harms[i], *home = harm, cell^harm.Change()
	}
}

func (portable) hurtParts(w *wave, columns []tables.Column, blows []tables.Blow, hits uint32) {
	_, wholes := w.key, &columns[0]
	for i := last(hits); i >= 0; i-- {
		b, duel := &blows[w.blows[i]], w.hits[i].duel()
		wholes[duel] = wholes[duel]&b.Keep + b.Add
		struck := &columns[b.Column][duel]
		cell := *struck
		b.Dealt += tables.OneBlow | tables.Dealt(cell.Hits())
		harm := b.Harm(cell)
		w.harms[i], *struck = harm, cell^harm.Change()+tables.OneHit
	}
}

// lookUpWounds gives most victims their new words at once, and lists the other blows for giveWounds.
func (portable) lookUpWounds(w *wave, victims *list[tables.Word], entries []tables.Entry, stride, hits uint32) uint32 {
	_, _ = w.key, victims[0]
	var eventful, pending uint
	for i := range uint(min(hits, WaveSize)) {
		lane, harm := w.hits[i].lane(), w.harms[i].Number()
		word, answer := victims[lane], tables.Unknown
		if place := uint(word.State()*stride + harm); harm < stride && place < uint(len(entries)) {
			answer = tables.Load(&entries[place])
		}
		if answer.Answered() {
			word = tables.Word(answer)
		}
		victims[lane], w.answers[i], w.eventful[eventful] = word, answer, uint32(i)
		eventful += w.isEventful[answer>>tables.LimbsShift]
	}
	for k := range min(eventful, WaveSize) {
		i := uint(w.eventful[k])
		answer := w.answers[i]
		w.links[pending], w.pending[pending] = answer, newQuery(i, w.seconds[i])
		pending += uint(answer.Pending())
	}
	w.eventfulBlows = eventful
	return uint32(pending)
}

func (portable) giveWounds(w *wave, victims *list[tables.Word], _, ended uint32) (uint32, uint32) {
	_, _ = w.key, victims[0]
	nowEnded, slow := uint(ended), uint(0)
	for k := range min(w.eventfulBlows, WaveSize) {
		i := w.eventful[k]
		word, lane := tables.Word(w.answers[i]), w.hits[i].lane()
		victims[lane], w.ended[nowEnded], w.slow[slow] = word, lane, i
		nowEnded += uint(word.Out())
		slow += uint(word>>tables.LimbsShift) & uint(duel.Crippled)
	}
	return uint32(nowEnded), uint32(slow)
}

func (portable) lookUpEnds(w *wave, side *ends, fates []tables.Entry, wholes *tables.Column, done uint32) {
	_, _, _ = w.key, side.words[0], wholes[0]
	for i := range uint(min(done, WaveSize)) {
		side.fates[i], side.wholes[i] = tables.Fate(tables.Load(&fates[side.words[i].State()])), wholes[w.done[i].duel()]
	}
}

func (portable) writeRecords(w *wave, done uint32) (slow uint32) { return w.writeRecords(0, done) }
