package engine

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// Each step here answers for one fighter in ordinary Go, where the wave's loops could not: it follows links,
// learns a row that is missing, or runs the rule.

func (b *body) turn(w word, tick int, pair luck.Pair) word {
	run := func(d *rules.Dice) word {
		b.cores.Load(b.origins[w.state()].core)
		action := b.fighter.Turn(d, tick == 1)
		if b.fighter.Out() != 0 || action.Attacks <= 0 {
			action = rules.Action{}
		}
		b.outgrown = b.outgrown || action.Attacks > 1
		return b.word(false) | word(b.actions.number(action, &b.outgrown))<<extraShift
	}
	if b.turns[tick][w.state()].answers[0] == unknown {
		learnt := b.links.fork(b.compile(mostRunsPerRow, run))
		b.turns[tick][w.state()] = learnt
	}
	if answer := b.links.follow(b.turns[tick][w.state()].pick(pair.First()), pair.First()); answer.answered() {
		return answer
	}
	return run(read(&b.dice, pair, 0))
}

func (b *body) harm(part uint16, s strike) harm {
	at := uint32(part)*harmStride + s.number()
	if b.harmTable[at] == 0 {
		value, struck := b.parts.values[part], b.strikes.values[s.number()]
		b.part = value
		number := b.harms.number(b.fighter.Harm(nil, &b.part, struck), &b.outgrown)
		h := harm(number)<<harmShift | harm(b.firstLocationCell()+int(struck.Location))<<locationShift | harm(b.partNumber(b.part))
		if !b.side.Locations[struck.Location].OffBody {
			h |= 1 << landedShift
		}
		b.harmTable[at] = h
	}
	return b.harmTable[at]
}

func (b *body) wound(w word, h harm, pair luck.Pair) word {
	run := func(d *rules.Dice) word {
		b.cores.Load(b.origins[w.state()].core)
		injury := b.fighter.Wound(d, b.harms.values[h.number()])
		return b.word(injury&b.frame.Until != 0) | word(limbs(injury))<<extraShift
	}
	key := woundKey(w, h)
	r := b.wounds.find(key)
	if r.key == 0 && b.wounds.makeRoom(b.memory) {
		learnt := b.links.row(b.compile(mostRunsPerRow, run))
		r = b.wounds.add(key, learnt)
	}
	if answer := b.links.follow(r.pick(pair.Second()), pair.Second()); answer.answered() {
		return answer
	}
	b.reruns++
	return run(read(&b.dice, pair, 1))
}

func (b *body) fate(w word, pair luck.Pair, side int) word {
	run := func(d *rules.Dice) word {
		o := b.origins[w.state()]
		b.cores.Load(o.core)
		return fate(o.cause, false, b.fighter.Aftermath(d, b.frame.AidMinutes))
	}
	if b.fates[w.state()].answers[0] == unknown {
		stretches := b.compile(mostRunsPerRow, run)
		b.fates[w.state()], b.chancy = b.links.fork(stretches), b.chancy || len(stretches) > 1
	}
	number, _ := pair.Half(side)
	if answer := b.links.follow(b.fates[w.state()].pick(number), number); answer.answered() {
		return answer
	}
	return run(read(&b.dice, pair, side))
}
