package hitloc

import "example.com/duelsim/rules"

// mostGeneral caps General Damage, which goes on rising in a dead body that regenerates.
const mostGeneral = 30_000

// fresh returns the hurt locations that no one has tended yet: those short of grave, and the grave ones.
func (f *fighter) fresh() (lesser, grave set) {
	return f.hurt &^ f.grave &^ f.old.hurt, f.grave &^ f.old.grave
}

// bleeding returns the percent of hp lost each round and each minute.
func (f *fighter) bleeding() (fast, slow int32) {
	lesser, grave := f.fresh()
	slow = (lesser&f.limbs).count()*f.crippledBleeding + (lesser&f.of[chest]).count()*f.chestSlow
	fast = (grave&f.limbs).count()*f.severedBleeding + (grave&f.of[chest]).count()*f.chestFast +
		(lesser&f.of[abdomen]).count()*f.abdomenBleeding + (grave&f.of[head]).count()*f.neckBleeding
	return fast, slow
}

// findBleeders notes the locations whose effects bleed at all, under these house rules.
func (st *stats) findBleeders() {
	unlessZero := func(rate int32, s set) set {
		if rate == 0 {
			return 0
		}
		return s
	}
	st.neckBleeding = st.perHead(st.decapitatedBleeds)
	st.bleedIfLesser = unlessZero(st.crippledBleeding, st.limbs) | unlessZero(st.chestSlow, st.of[chest]) | unlessZero(st.abdomenBleeding, st.of[abdomen])
	st.bleedIfGrave = unlessZero(st.severedBleeding, st.limbs) | unlessZero(st.chestFast, st.of[chest]) | unlessZero(st.neckBleeding, st.of[head])
}

// perHead shares the bleeding of a decapitation among a body's heads, rounding up.
func (b *body) perHead(percent int32) int32 {
	heads := max(1, b.of[head].count())
	return (percent + heads - 1) / heads
}

func (f *fighter) painLevel() int32 {
	lesser, grave := f.fresh()
	return (lesser&f.bleedIfLesser|grave&f.bleedIfGrave).count()*f.bleedingPain +
		(f.hurt&^f.grave&f.limbs).count()*f.crippledPain +
		(grave&^f.of[chest]).count()*f.severedPain +
		(f.hurt&f.of[chest]).count()*f.chestPain
}

func (f *fighter) painLoss() int32 { return min(f.pain, f.mostPainLoss) }

// feelPain notes any effects that are new since the fighter had those, and rolls the checks that their pain calls for.
func (f *fighter) feelPain(d *rules.Dice, hurt, grave set) {
	if f.hurt == hurt && f.grave == grave {
		return
	}
	before := f.pain
	f.noteEffects()
	pain := f.pain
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
	for rest := f.hurt & f.of[abdomen]; rest != 0; rest &^= rest.first() {
		f.resist(d, "Co check against death from the abdomen", abdomenWound)
	}
	blood := int32(f.fast)
	if tick {
		blood += int32(f.slow)
	}
	if blood == 0 || f.gone() {
		return
	}
	before := f.general
	d.Tell("bleeds {}%", blood)
	f.addGeneral(d, blood, bloodLoss)
	if f.retest {
		hurt, grave := f.hurt, f.grave
		f.retestAll(d, before)
		f.feelPain(d, hurt, grave)
	}
}
