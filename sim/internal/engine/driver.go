package engine

import "example.com/duelsim/internal/luck"

// A driver takes a wave through a bout, by turns calling the kernel and answering what that could not.
type driver struct {
	*wave
	kernel kernel
	*bout
	luck luck.Duel // of the first duel
}

// fight fills in the wave's records, and counts its blows by location. It gives up, having counted nothing, and
// returns false if the tables are outgrown.
func (d *driver) fight(duels uint32, c *Counts) bool {
	d.freshFlesh(duels)
	aFirst := d.split(duels)
	whole := d.fightHalf(0, aFirst, 0) && d.fightHalf(1, duels-aFirst, aFirst)
	for side, b := range d.bodies {
		for i, l := range b.side.Locations {
			if column := uint32(i + 1); d.offences[1-side].reached[column] || b.cells[column] != 0 {
				if counts := d.kernel.tally(d.wave, side, column, !l.OffBody, duels); whole {
					c.Sides[side].Locations[i].merge(counts)
				}
			}
		}
	}
	if whole {
		d.aftermath(duels)
	}
	return whole
}

func (d *driver) freshFlesh(duels uint32) {
	for side, b := range d.bodies {
		clear(d.flesh[side].whole[:duels])
		for column, start := range b.cells[:len(b.side.Locations)+1] {
			if start != 0 {
				fill(d.flesh[side].cells[column][:duels], start)
			}
		}
	}
}

func (d *driver) split(duels uint32) (aFirst uint32) {
	if d.match.Frame.First == "random" {
		return d.kernel.split(d.wave, d.luck, duels)
	}
	first := firstMover(&d.match.Frame, 0)
	for duel := range duels {
		d.firsts[first][duel] = ticket(duel) << duelShift
	}
	return duels * uint32(1-first)
}

// fightHalf fights the duels in which one side goes first, after that many others.
func (d *driver) fightHalf(first int, lanes, done uint32) bool {
	copy(d.tickets[:lanes], d.firsts[first][:])
	for side, b := range d.bodies {
		fill(d.words[side][:lanes], b.start)
	}
	return d.fightLanes(first, lanes, done)
}

// fightLanes fights the duels that stand in the lanes.
func (d *driver) fightLanes(first int, lanes, done uint32) bool {
	all, last := done+lanes, d.match.Frame.MaxRounds
	for round := int32(1); round <= last && lanes > 0; round++ {
		for _, side := range [2]int{first, 1 - first} {
			o, key := d.offences[side], d.luck.At(luck.Turn(round, side))
			pending := d.turn(o, key, ticks(o.attacker.side.Tick, round), lanes)
			if hits := d.attack(o, key, pending, lanes); hits > 0 {
				d.wound(o, key.At(1), hits)
			}
			lanes = d.kernel.retire(d.wave, lanes, all-lanes, ticket(round<<1)|ticket(first))
			if d.outgrown() {
				return false
			}
		}
	}
	for lane := range lanes {
		i := all - lanes + lane
		d.done[i], d.ends[0][i], d.ends[1][i] = d.tickets[lane]|ticket(last<<1)|ticket(first), d.words[0][lane], d.words[1][lane]
	}
	return true
}

func pairOf(key luck.Duel, t ticket) luck.Pair { return key.Plus(uint64(t >> duelShift)).Draw(0) }

func (d *driver) turn(o *offence, key luck.Duel, ticks bool, lanes uint32) (pending uint32) {
	tick, attackers := 0, &d.words[o.side]
	if ticks {
		tick = 1
	}
	pending = d.kernel.turns(d.wave, attackers, o.attacker.turns[tick], key, lanes)
	for _, lane := range d.follow(o.attacker.links, pending, lanes) {
		d.answers[lane] = o.attacker.turn(attackers[lane], tick, pairOf(key, d.tickets[lane]))
	}
	return pending
}

// follow follows the links of the pending answers, and returns those that the tables leave to Go.
func (d *driver) follow(l links, pending, n uint32) []uint32 {
	w, slow := d.wave, d.slow[:0]
	for _, i := range w.linked[:d.kernel.follow(w, l, pending, n)] {
		answer := l.follow(w.answers[at(i)], w.numbers[at(i)])
		if w.answers[at(i)] = answer; !answer.answered() {
			slow = append(slow, i)
		}
	}
	return slow
}

func (d *driver) attack(o *offence, key luck.Duel, pending, lanes uint32) uint32 {
	attackers, victims := &d.words[o.side], &d.words[1-o.side]
	hits, slow := d.kernel.attacks(d.wave, attackers, victims, o, pending, lanes)
	for _, lane := range d.slow[:slow] {
		s := o.attack(attackers[lane], victims[lane], pairOf(key, d.tickets[lane]))
		d.hits[hits], d.targets[hits] = d.tickets[lane].hit(lane, s), victims[lane]
		hits += s.landing()
	}
	return hits
}

func (d *driver) wound(o *offence, key luck.Duel, hits uint32) {
	side, victim := 1-o.side, o.victim
	slow := d.follow(victim.links, d.kernel.blows(d.wave, o, key, hits), hits)
	// The cores are loaded once beforehand, so that the waits for memory overlap.
	for _, i := range slow {
		victim.load(d.words[side][d.hits[i].lane()])
	}
	for _, i := range slow {
		hit := d.hits[i]
		pair := pairOf(key, hit)
		if d.harms[i] == 0 {
			s := o.strike(hit, pair)
			d.homes[i] = d.flesh[side].cells[s.home()][hit.duel()]
			d.harms[i] = victim.harm(d.homes[i].part(), s)
		}
		d.answers[i] = victim.wound(d.words[side][hit.lane()], d.harms[i], pair)
	}
	d.kernel.apply(d.wave, side, hits)
}

func (d *driver) aftermath(duels uint32) {
	a, b := d.bodies[0], d.bodies[1]
	for _, i := range d.slow[:d.kernel.record(d.wave, a.fates, b.fates, duels)] {
		pair := pairOf(d.luck.At(luck.Aftermath), d.done[i])
		d.write(i, a.fate(d.ends[0][i], pair, 0), b.fate(d.ends[1][i], pair, 1))
	}
}
