package hitloc

import (
	"math/bits"

	"example.com/duelsim/rules"
)

func (f *fighter) regenerating() bool { return f.regeneration > 0 && f.waiting == 0 }

func bit(c rules.Cause) uint16 { return 1 << (c - 1) }

// regenerate follows the upkeep. A location's effects go when all the hit points lost there are back.
func (f *fighter) regenerate(log *rules.Log) {
	if f.waiting > 0 {
		if f.gone() {
			return
		}
		f.waiting--
		if f.waiting == 0 {
			log.Tell("regeneration begins")
		}
		return
	}
	if f.hurt == 0 && int32(f.general)*f.hp+int32(f.fraction) > 100*(f.regeneration-1) { // that takes every point
		f.regrowGeneral(log, f.regeneration)
	} else if !f.wounds.Regrown {
		if _, whole := f.restore(log, f.wounds.Open().Parts, f.regeneration, 0); whole != 0 {
			f.mend(log, whole, "the {name} is whole again")
		}
	}
	if f.out != 0 {
		f.revive()
	}
}

// regrowGeneral returns the points left over.
func (f *fighter) regrowGeneral(log *rules.Log, points int32) int32 {
	left, fraction := f.restoreGeneral(log, points, rules.Part(f.fraction))
	f.fraction = int16(fraction)
	return left
}

// Regrowth leaves to the rule a turn whose points go to General Damage, or whose bleeding may open other wounds.
func (f *fighter) Regrowth() rules.Regrowth {
	r := rules.Regrowth{Taker: rules.InOrder, Shut: uint64(f.severed())}
	switch {
	case f.waiting > 0 || f.hurt == 0 && (f.general > 0 || f.fraction > 0) || f.retest && f.fast+f.slow > 0:
		r.Taker = rules.ByRule
	case f.hurt != 0:
		r.Taker = f.mostUrgent(f.hurt)
	}
	return r
}

// revive lifts every cause whose reason has gone.
func (f *fighter) revive() {
	f.suffers &= f.reasons()
	if f.suffers&bit(f.out) != 0 {
		return
	}
	f.out = 0
	for rest := f.suffers; rest != 0; rest &= rest - 1 {
		f.fall(rules.Cause(bits.TrailingZeros16(rest) + 1))
	}
}

// reasons returns the bits of the causes whose reason is there.
func (f *fighter) reasons() uint16 {
	when := func(holds bool, causes uint16) uint16 {
		if !holds {
			causes = 0
		}
		return causes
	}
	return when(f.of[head]&^f.grave == 0, bit(decapitation)) |
		when(f.lostAll(head), bit(headWound)|bit(knockout)) |
		when(f.hurt&f.of[chest] != 0, bit(chestDestroyed)|bit(chestWound)|bit(chestBroken)) |
		when(f.hurt&f.of[abdomen] != 0, bit(abdomenDestroyed)|bit(abdomenWound)) |
		when(int32(f.general) >= f.generalDeath, bit(bloodLoss)|bit(areaSpell)) |
		when(int32(f.general) >= f.faintsAt(), bit(faint)) |
		when(f.pain >= f.painKills, bit(painDeath)) |
		when(f.pain >= f.painStuns, bit(painFaint)) |
		when(f.pain >= f.painIncapacitates, bit(painCollapse)) |
		when(f.collapsed(), bit(weakness)) |
		when(f.lostAll(arm), bit(noArms))
}

// stayDown counts a turn in which a fallen fighter did not rise.
func (f *fighter) stayDown(log *rules.Log) {
	if f.regenerating() && int32(f.fallen) < f.riseRounds {
		f.fallen++
		log.Tell("stays down, and has used {} of {} turns to rise", int32(f.fallen), f.riseRounds)
	}
}
