package hitloc

import "example.com/duelsim/rules"

// urgency is the order in which locations get their hit points back.
var urgency = [...]kind{head, chest, abdomen, arm, leg, wing, tail}

// mostUrgent picks from a set that is not empty.
func (b *body) mostUrgent(among set) int32 {
	i := 0
	for among&b.of[urgency[i]] == 0 {
		i++
	}
	return (among & b.of[urgency[i]]).firstIndex()
}

// byUrgency returns every part: the locations in that order, and then the whole body.
func (b *body) byUrgency() (order []int32) {
	for rest := only(b.wholeBody()) - 1; rest != 0; rest &^= only(order[len(order)-1]) {
		order = append(order, b.mostUrgent(rest))
	}
	return append(order, b.wholeBody())
}

// restore gives back up to that many hit points. They go to the locations with an effect on them, then to General
// Damage, then to the other locations, and never to those in except. It returns how many it gave, and the locations
// of the first sort that it has left whole.
func (f *fighter) restore(log *rules.Log, parts []rules.Part, points int32, except set) (given int32, whole set) {
	left := points
	if first := f.hurt &^ except; first != 0 {
		left, whole = f.restoreLocations(log, parts, left, first)
	}
	if part := &parts[f.wholeBody()]; f.regeneration > 0 {
		left = f.regrowGeneral(log, left)
	} else {
		left, *part = f.restoreGeneral(log, left, *part)
	}
	if left > 0 {
		left, _ = f.restoreLocations(log, parts, left, f.damaged(parts)&^f.hurt&^except)
	}
	return points - left, whole
}

// restoreLocations returns the points left over, and the locations that are now whole.
func (f *fighter) restoreLocations(log *rules.Log, parts []rules.Part, points int32, among set) (left int32, whole set) {
	for among != 0 && points > 0 {
		at := f.mostUrgent(among)
		given := min(points, int32(parts[at]))
		parts[at] -= rules.Part(given)
		points, among = points-given, among&^only(at)
		if parts[at] == 0 {
			whole |= only(at)
		}
		if log != nil && given > 0 {
			log.TellOf(f.locations[at].name, "the {name} gets back {}, for a total there of {}", given, int32(parts[at]))
		}
	}
	return points, whole
}

// restoreGeneral returns the points left over, and what becomes of the fraction.
func (f *fighter) restoreGeneral(log *rules.Log, points int32, fraction rules.Part) (int32, rules.Part) {
	hundredths := int32(f.general)*f.hp + int32(fraction)
	if points == 0 || hundredths == 0 {
		return points, fraction
	}
	given := min(points, (hundredths+99)/100)
	hundredths = max(0, hundredths-100*given)
	f.general = int16(hundredths / f.hp)
	log.Tell("gets back {} of {} hit points, and General Damage falls to {}%", given, f.hp, int32(f.general))
	return points - given, rules.Part(hundredths % f.hp)
}

// damaged returns the locations whose total is above 0.
func (b *body) damaged(parts []rules.Part) (s set) {
	parts = parts[:b.wholeBody()]
	for at := len(parts) - 1; at >= 0; at-- {
		s = 2*s + set(uint32(-parts[at])>>31) // a branch here would often be guessed wrong
	}
	return s
}

// mend takes every effect off those locations, and tells line of each.
func (f *fighter) mend(log *rules.Log, s set, line string) {
	for rest := s & f.hurt; rest != 0; rest &^= rest.first() {
		log.TellOf(f.locations[rest.firstIndex()].name, line)
	}
	f.hurt, f.grave = f.hurt&^s, f.grave&^s
	f.noteEffects()
}
