package main

import (
	. "github.com/mmcloughlin/avo/build"
)

// place returns the index of each duel's cell in a column.
func (k kernel) place(column, duels vector) vector {
	return k.add(k.scale(column, named("listLength")), duels)
}

func (k kernel) strikes() {
	w := k.begin("strikes")
	cells, table, key := field(argument("f"), "flesh", "cells"), field(argument("o"), "offence", "strikes"), k.spread("key")
	k.loop("hits", func(s step) {
		hits := k.load(s.of(w("hits")))
		duels := k.duels(hits)
		first, second := k.draw(key, duels)
		k.store(second, s.of(w("numbers")))
		index := k.or(k.picked(hits, "swingMask"), k.right(first, 31-named("strikeTopBits")))
		strikes := k.and(k.gather(table, index, 2, s.valid), all(0xFFFF))
		homes := k.gather(cells, k.place(k.right(strikes, named("strikeBits")), duels), 4, s.valid)
		k.store(homes, s.of(w("homes")))
		line := k.scale(k.picked(homes, "partMask"), named("harmStride"))
		k.store(k.add(line, k.and(strikes, all(1<<named("strikeBits")-1))), s.of(w("harms")))
	})
	finish()
}

func (k kernel) wounds() {
	w := k.begin("wounds")
	harmTable, entries := slice("harms"), slice("entries")
	stride, size, pending := k.spread("stride"), k.spread("size"), zero()
	k.loop("hits", func(s step) {
		harms := k.gather(harmTable, k.load(s.of(w("harms"))), 4, s.valid)
		k.store(harms, s.of(w("harms")))
		index := k.add(k.multiply(k.state(k.load(s.of(w("targets")))), stride), k.right(harms, named("harmShift")))
		s.answer(w, k.gather(entries, index, 4, k.both(k.greater(size, index), s.valid)), "pending", pending)
	})
	finish(pending)
}

// apply notes only the last blow in the whole body's cell; tally adds the rest.
func (k kernel) apply() {
	w := k.begin("apply")
	victims, f := pointer("victims"), argument("f")
	cells, spare := field(f, "flesh", "cells"), named("listLength")-1
	k.loop("hits", func(s step) {
		hits, harms, answers := k.load(s.of(w("hits"))), k.load(s.of(w("harms"))), k.load(s.of(w("answers")))
		k.scatter(answers, victims, k.lane(hits), spare, s.valid)
		duels := k.duels(hits)
		column := k.and(k.right(harms, named("columnShift")), all(named("columns")-1))
		home := k.and(k.right(harms, named("homeShift")), all(named("columns")-1))
		k.scatter(column, field(f, "flesh", "whole"), duels, spare, k.both(k.has(harms, named("landed")), s.valid))

		struck := k.or(k.and(k.load(s.of(w("homes"))), all(^named("partMask"))), k.picked(harms, "partMask"))
		away := k.except(s.valid, k.equal(column, home))
		k.jumpIfNone(away, "home")
		k.scatter(struck, cells, k.place(home, duels), spare, away)
		VMOVAPS(k.choose(away, k.gather(cells, k.place(column, duels), 4, away), struck), struck)
		Label("home")
		limbs := k.picked(k.right(answers, named("extraShift")-named("limbsShift")), "limbsMask")
		k.scatter(k.or(k.add(struck, all(named("oneHit"))), limbs), cells, k.place(column, duels), spare, s.valid)
	})
	finish()
}
