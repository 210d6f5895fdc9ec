package gurps

import "example.com/duelsim/rules"

func (f *fighter) Aftermath(d *rules.Dice, minutes int32) rules.Sequel {
	dying := int32(0) // minutes since the mortal wound
	for minute := int32(1); minute <= minutes && f.inPeril(); minute++ {
		if f.mortalRolls && f.peril&mortallyWounded != 0 {
			if dying++; dying%f.mortalMinutes == 0 {
				d.Tell("minute {}:", minute)
				if !f.roll(d, "HT roll to survive the mortal wound", f.ht) {
					f.fall(deathRoll)
					break
				}
			}
		}
		if f.peril&bleeding != 0 {
			d.Tell("minute {}:", minute)
			f.bleed(d)
		}
	}
	if f.state() == rules.Dead {
		return rules.Sequel{Dies: true}
	}
	if !f.lastEffects {
		return rules.Sequel{}
	}
	f.prognose(d, f.wounds.Parts)
	return rules.Sequel{Marks: f.marks(f.wounds.Parts)}
}

func (f *fighter) inPeril() bool {
	return f.state() != rules.Dead && (f.peril&bleeding != 0 || f.mortalRolls && f.peril&mortallyWounded != 0)
}

func (f *fighter) bleed(d *rules.Dice) {
	d.Tell("bleeding: HT {} less {} for {} hit points lost", f.ht, f.lost/f.bleedingStep, f.lost)
	if !f.roll(d, "HT roll against bleeding", f.ht-f.lost/f.bleedingStep) {
		d.Tell("bleeds down to {} hit points", f.hitPoints()-f.bleedingLoss)
		f.loseHitPoints(d, f.bleedingLoss, bloodLoss, bloodLoss)
	}
}
