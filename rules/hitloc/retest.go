package hitloc

import "example.com/duelsim/rules"

// retestAll applies each tier that a location has newly reached since General Damage stood at before. What that
// bleeds lowers the thresholds again.
func (f *fighter) retestAll(d *rules.Dice, before int16) {
	if f.general <= before || f.general < f.retestAt || f.gone() {
		return
	}
	wounds := f.wounds.Open()
	for now := f.general; now > before; before, now = now, f.general {
		f.stopWatching()
		for rest := f.unsevered(wounds.Parts); rest != 0 && !f.gone(); rest &^= rest.first() {
			at := rest.firstIndex()
			total := int32(wounds.Parts[at])
			tier, since := f.watch(at, total, now)
			if since <= before {
				continue
			}
			d.TellOf(f.locations[at].name, "the {name} is tested again, with its total of {}", total)
			injury := f.suffer(d, at, tier, now)
			if !f.awaitsHelp { // only what is lost in the duel is counted
				wounds.Injuries[at] |= injury
			}
		}
	}
}

// unsevered returns the locations that have damage and are still on the body.
func (f *fighter) unsevered(parts []rules.Part) set {
	return f.damaged(parts) &^ f.severed()
}

// stopWatching puts the next test off for good. One who regenerates is tested at every rise, since their totals and
// their General Damage fall too.
func (f *fighter) stopWatching() {
	if f.regeneration == 0 {
		f.retestAt = 100
	}
}

// watchAll finds the General Damage at which the next location has to be tested again.
func (f *fighter) watchAll(parts []rules.Part) {
	f.stopWatching()
	for rest := f.unsevered(parts); rest != 0; rest &^= rest.first() {
		f.watch(rest.firstIndex(), int32(parts[rest.firstIndex()]), f.general)
	}
}

// watch brings that point forward, to where one location's total would reach a further tier. It returns the tier
// that the total has at that much General Damage, and the General Damage at which it got there.
func (f *fighter) watch(at, total int32, general int16) (tier int32, since int16) {
	for _, percent := range f.locations[at].tiers {
		reach := f.generalToReach(percent, total)
		if reach > general {
			// The page's bleeding comes in fives, so this is never early for it, and there are a fifth as many cores.
			f.retestAt = min(f.retestAt, reach-(reach-1)%5)
			break
		}
		tier, since = tier+1, reach
	}
	return tier, since
}
