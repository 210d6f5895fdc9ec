package hitloc

import "example.com/duelsim/rules"

// healing holds [rules.hitloc.healing]: how wounds mend between fights, and the spells cast after each one.
type healing struct {
	daysPerPoint, knitDays, unsetLoss int32
	quickheal, cureWounds, heal       int32
	setBones, regrowLimb, regenerate  bool
}

func readHealing(s *rules.Sheet) healing {
	return healing{
		daysPerPoint: s.Int("days_per_hp", 2, rules.Between(1, 1000), rules.Page, "Caeriads of rest for each hit point; a Caeriad is taken to be a day"),
		knitDays:     s.Int("knit_days", 20, rules.Between(0, 1000).Plausibly(10, 40), rules.Assumed, "fewest days in which broken bones heal by themselves"),
		unsetLoss: s.Int("unset_loss", 1, rules.Between(0, 100).Plausibly(1, 3), rules.Assumed,
			"St and Dx lost for good for each location whose bones heal without skilled care"),
		quickheal:  s.Int("quickheal", 1, rules.Between(1, 1000), rules.Page, "Quickheal: natural healing is this many times as fast; 1 is off"),
		cureWounds: s.Int("cure_wounds", 0, points, rules.Page, "Cure Wounds: hit points restored at once after each fight, with no effect cured"),
		heal:       s.Int("heal", 0, points, rules.Page, "Heal: hit points restored at once after each fight, which cure the broken bones that they cover"),
		setBones:   s.Bool("set_bones", false, rules.Page, "Set Bones: crippling and incapacitation are cured at once after each fight"),
		regrowLimb: s.Bool("regrow_limb", false, rules.Page, "Regrow Limb: a severed limb grows back with its hit points"),
		regenerate: s.Bool("regeneration", false, rules.Page, "Regeneration: a fighter who lived is made whole after each fight"),
	}
}

// scars is what a fighter brings from earlier fights. Only Rest changes it.
type scars struct {
	hurt, grave set // as in the core; these have been tended, and do not bleed
}

func (f *fighter) InCore() bool { return true }

// flipStumps marks the totals of old stumps for a fight, or takes the mark off again. A marked total is negative,
// and no blow adds to it.
func (f *fighter) flipStumps(parts []rules.Part) {
	for rest := f.old.grave; rest != 0; rest &^= rest.first() {
		parts[rest.firstIndex()] *= -1
	}
}

func (f *fighter) Rest(d *rules.Dice, w *rules.Wounds, c rules.Care) (r rules.Recovery) {
	f.flipStumps(w.Parts)
	if f.regeneration > 0 || f.healing.regenerate {
		d.Tell("regenerates wholly")
		clear(w.Parts)
		f.core = core{}
	} else {
		f.tend(w.Parts)
		f.castHealing(d.Log, w.Parts)
		r.Days = f.healNaturally(d.Log, w.Parts, c)
	}
	f.old.hurt, f.old.grave = f.hurt, f.grave
	f.flipStumps(w.Parts)
	f.takeField(w)
	r.Maimed = f.stumps() != 0 || f.oldLoss > 0
	r.Unfit = f.hurt&f.of[chest] != 0 || f.lostAll(arm) || f.collapsed()
	return r
}

// tend stops the bleeding and brings the fighter round. Broken bones and severance stay.
func (f *fighter) tend(parts []rules.Part) {
	f.grave &^= f.of[chest]
	f.hurt &^= (f.of[head] | f.of[abdomen]) &^ f.grave
	f.core = core{hurt: f.hurt, grave: f.grave, old: f.old, oldLoss: f.oldLoss, general: f.general}
	broken, severed := f.fresh()
	if broken != 0 {
		f.knitting = f.healing.knitDays
	}
	// Blows on a stump may have been added up, so every severed limb counts the same.
	for ; severed != 0; severed &^= severed.first() {
		parts[severed.firstIndex()] = rules.Part(f.lastThreshold(severed.firstIndex()))
	}
}

func (f *fighter) broken() set { return f.hurt &^ f.grave }

// stumps returns the severed locations that will not grow back.
func (f *fighter) stumps() set {
	if f.healing.regrowLimb {
		return f.grave &^ f.limbs
	}
	return f.grave
}

func (f *fighter) castHealing(log *rules.Log, parts []rules.Part) {
	if f.healing.setBones {
		f.mend(log, f.broken(), "Set Bones cures the {name}")
	}
	if f.healing.heal > 0 {
		log.Tell("Heal restores up to {} hit points", f.healing.heal)
		f.restore(log, parts, f.healing.heal, f.stumps())
		f.mend(log, f.broken()&^f.damaged(parts), "Heal cures the {name}")
	}
	if f.healing.cureWounds > 0 {
		log.Tell("Cure Wounds restores up to {} hit points", f.healing.cureWounds)
		f.restore(log, parts, f.healing.cureWounds, f.stumps())
	}
}

// healNaturally returns the days spent recovering.
func (f *fighter) healNaturally(log *rules.Log, parts []rules.Part, c rules.Care) int32 {
	h := &f.healing
	worth := c.Days * h.quickheal // in days of natural healing
	log.Tell("{} days of rest restore up to {} hit points", c.Days, worth/h.daysPerPoint)
	given, _ := f.restore(log, parts, worth/h.daysPerPoint, f.stumps())
	used := given * h.daysPerPoint
	if f.broken() != 0 {
		used = max(used, min(worth, f.knitting))
		f.knitting = max(0, f.knitting-worth)
	}
	whole := ^f.damaged(parts)
	if knit := f.broken() & whole; knit != 0 && f.knitting == 0 {
		f.mend(log, knit, "the bones of the {name} knit")
		if !c.Skilled {
			f.oldLoss += knit.count() * h.unsetLoss
			log.Tell("no one set them: St and Dx are down by {} for good", f.oldLoss)
		}
	}
	f.mend(log, f.grave&^f.stumps()&whole, "the {name} grows back")

	everywhere := only(f.wholeBody()) - 1
	if f.general > 0 || parts[f.wholeBody()] > 0 || everywhere&^whole&^f.stumps() != 0 {
		return c.Days
	}
	return (used + h.quickheal - 1) / h.quickheal
}
