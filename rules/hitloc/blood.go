package hitloc

import "example.com/duelsim/rules"

// mostGeneral caps General Damage, which goes on rising in a dead body that regenerates.
const mostGeneral = 30_000

// fresh returns the hurt locations that no one has tended yet: those short of grave, and the grave ones.
func (f *fighter) fresh() (lesser, grave set) {
	return f.hurt &^ f.grave &^ f.old.hurt, f.grave &^ f.old.grave
}

// bleeding returns the percent of hp lost each round and each minute, and the number of locations that lose it.
func (f *fighter) bleeding() (fast, slow, locations int32) {
	lesser, grave := f.fresh()
	if lesser|grave == 0 {
		return 0, 0, 0
	}
	bleed := func(s set, rate int32) int32 {
		if s == 0 || rate == 0 {
			return 0
		}
		locations += s.count()
		return s.count() * rate
	}
	slow = bleed(lesser&f.limbs, f.crippledBleeding) + bleed(lesser&f.of[chest], f.chestSlow)
	fast = bleed(grave&f.limbs, f.severedBleeding) + bleed(grave&f.of[chest], f.chestFast) +
		bleed(lesser&f.of[abdomen], f.abdomenBleeding)
	if necks := grave & f.of[head]; necks != 0 {
		fast += bleed(necks, f.perHead(f.decapitatedBleeds))
	}
	return fast, slow, locations
}

// perHead shares the bleeding of a decapitation among a body's heads, rounding up.
func (f *fighter) perHead(percent int32) int32 {
	heads := f.of[head].count()
	return (percent + heads - 1) / heads
}

func (f *fighter) pain() int32 {
	if f.hurt == 0 {
		return 0
	}
	_, _, bleeding := f.bleeding()
	_, grave := f.fresh()
	return bleeding*f.bleedingPain +
		(f.hurt&^f.grave&f.limbs).count()*f.crippledPain +
		(grave&^f.of[chest]).count()*f.severedPain +
		(f.hurt&f.of[chest]).count()*f.chestPain
}

func (f *fighter) painLoss() int32 { return min(f.pain(), f.mostPainLoss) }

// feelPain rolls the checks that pain calls for, if it has risen.
func (f *fighter) feelPain(d *rules.Dice, before int32) {
	pain := f.pain()
	if pain <= before || f.gone() {
		return
	}
	d.Tell("pain rises from level {} to {}", before, pain)
	if pain >= f.painKills {
		f.resist(d, "Co check against death from pain", painDeath)
	}
	if pain >= f.painStuns {
		f.resist(d, "Co check against unconsciousness from pain", painFaint)
	}
	if pain >= f.painIncapacitates {
		f.resist(d, "Co check against incapacitation from pain", painCollapse)
	}
}

func (h *house) faintsAt() int32 { return h.generalTiers[len(h.generalTiers)-1] }

// addGeneral adds General Damage. death is the cause if that kills.
func (f *fighter) addGeneral(d *rules.Dice, percent int32, death rules.Cause) {
	if percent == 0 || f.gone() {
		return
	}
	before := int32(f.general)
	now := min(before+percent, mostGeneral)
	f.general = int16(now)
	d.Tell("General Damage rises by {}% to {}%", percent, now)
	switch {
	case now >= f.generalDeath:
		f.fall(death)
	case before < f.faintsAt() && now >= f.faintsAt():
		f.resist(d, "Co check against unconsciousness from General Damage", faint)
	}
}

// upkeep is what wounds do in one round. tick is true once a minute.
func (f *fighter) upkeep(d *rules.Dice, tick bool) {
	if f.hurt == 0 {
		return
	}
	for range (f.hurt & f.of[abdomen]).count() {
		f.resist(d, "Co check against death from the abdomen", abdomenWound)
	}
	blood, slow, _ := f.bleeding()
	if tick {
		blood += slow
	}
	if blood == 0 || f.gone() {
		return
	}
	before := f.general
	d.Tell("bleeds {}%", blood)
	f.addGeneral(d, blood, bloodLoss)
	if f.retest {
		pain := f.pain()
		f.retestAll(d, before)
		f.feelPain(d, pain)
	}
}
