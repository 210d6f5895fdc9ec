package larp

import "example.com/duelsim/rules"

func (f *fighter) Aftermath(*rules.Dice, int32) rules.Sequel { return rules.Sequel{} }

func (f *fighter) InCore() bool { return true }

// Rest gives every location a hit back every few days, except a severed limb. The page has no healing.
func (f *fighter) Rest(d *rules.Dice, w *rules.Wounds, c rules.Care) (r rules.Recovery) {
	pace := f.untendedDays
	if c.Skilled {
		pace = f.healDays
	}
	for location, name := range locations {
		lost, full := int32(w.Parts[location]), f.fullHits(int32(location))
		switch {
		case location != body && lost >= 2*full:
			r.Maimed = true
		case lost > 0:
			r.Days = max(r.Days, min(lost*pace, c.Days))
			lost = max(0, lost-c.Days/pace)
			w.Parts[location] = rules.Part(lost)
			d.TellOf(name, "rest leaves the {name} with {} of {} hits", full-lost, full)
		}
	}
	f.takeField(w.Parts)
	r.Unfit = f.out != 0
	return r
}
