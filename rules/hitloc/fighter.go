package hitloc

import "example.com/duelsim/rules"

type fighter struct {
	*stats
	core
	knitting   int32         // days of natural healing that broken bones still need; only Rest uses it
	awaitsHelp bool          // only while Aftermath runs
	wounds     *rules.Wounds // only if seesAllParts
}

// A core's fields leave no gaps, so that it is hashed and compared in one piece.
type core struct {
	// A hurt location has an effect on it: it is a crippled limb, a senseless head, or a chest or abdomen at its
	// first tier. A grave one is hurt too, and is a severed limb or head, or a chest that bleeds fast.
	hurt, grave set

	old  scars
	toll // follows from those; kept because every turn asks for it

	oldLoss  int32 // of St and Dx, for good; only Rest changes it
	general  int16 // General Damage, in percent of hp
	retestAt int16 // under this much of it no location reaches a further tier; only with retest_on_bleeding
	footing  rules.Footing
	dropped  bool
	out      rules.Cause

	// The rest is zero unless the fighter regenerates.
	fraction int16  // of General Damage, in place of the whole body's part, so that a turn can do without the wounds
	suffers  uint16 // bit c-1 for every cause c that holds, since the worst may be undone first
	waiting  uint8  // turns until regeneration begins
	fallen   uint8  // turns spent down
}

// A toll is what a fighter's effects cost them.
type toll struct {
	pain       int32
	fast, slow int16 // percent of hp lost each round, and each minute
	penalty    int32 // for being awkward or downed
}

// noteEffects works out the toll again, after effects have come or gone.
func (f *fighter) noteEffects() {
	f.toll = toll{}
	if f.hurt == 0 {
		return
	}
	fast, slow := f.bleeding()
	f.toll = toll{pain: f.painLevel(), fast: int16(fast), slow: int16(slow)}
	if f.awkward() {
		f.penalty += f.awkwardPenalty
	}
	if f.downed() {
		f.penalty += f.downedPenalty
	}
}

// mostTurns is what waiting and fallen can count.
const mostTurns = 250

func (f *fighter) Core() *core { return &f.core }

func (f *fighter) Start(w *rules.Wounds) {
	f.core, f.knitting = core{general: int16(f.startGeneral)}, 0
	for i, damage := range f.startSpecific {
		w.Parts[i] = rules.Part(damage)
	}
	f.takeField(w)
}

// takeField does what a first fight and a later one have in common.
func (f *fighter) takeField(w *rules.Wounds) {
	f.footing = f.reach.Start()
	f.noteEffects()
	if f.regeneration > 0 {
		f.waiting = uint8(f.regenerationDelay)
	}
	if f.retest {
		f.watchAll(w.Parts)
	}
	if f.seesAllParts() {
		f.wounds = w
	}
}

func (f *fighter) Out() rules.Cause {
	if f.out == 0 || f.canAct() || f.regenerating() && int32(f.fallen) < f.riseRounds {
		return 0
	}
	return f.out
}

func (f *fighter) state() rules.State { return endings[f.out].State }

// canAct reports whether the fighter can still attack, if only with a word or a thought.
func (f *fighter) canAct() bool {
	return f.out == 0 || f.spell.whileIncapacitated && f.state() <= rules.Incapacitated
}

// gone reports whether the fighter is dead for good.
func (f *fighter) gone() bool { return !f.regenerating() && f.state() == rules.Dead }

func (f *fighter) awkward() bool {
	return f.hurt&f.weaponArm != 0 || f.twoHanded && f.hurt&f.otherArm != 0
}

func (f *fighter) downed() bool {
	if f.flying {
		return f.hurt&f.of[wing] != 0
	}
	return (f.hurt & f.of[leg]).count() >= f.legsToFall
}

// lostAll reports whether the body has locations of that kind, and every one is hurt.
func (f *fighter) lostAll(k kind) bool { return f.of[k] != 0 && f.of[k]&^f.hurt == 0 }

// loss returns what has come off St and Dx.
func (f *fighter) loss() int32 { return f.painLoss() + f.oldLoss + f.lossAt[min(f.general, 100)] }

func (f *fighter) collapsed() bool { return f.loss() >= min(f.st, f.dx) }

func (f *fighter) handicap() int32 { return f.loss() + f.penalty }

func (f *fighter) fall(cause rules.Cause) {
	f.out = endings.Worse(f.out, cause)
	if f.regeneration > 0 {
		f.suffers |= bit(cause)
	}
}

// passes rolls a Co check.
func (f *fighter) passes(d *rules.Dice, what string) bool {
	return d.AtMost(what, d20, f.needs(d.Log, f.co))
}

// resist rolls a Co check against a cause, unless failing it would change nothing.
func (f *fighter) resist(d *rules.Dice, what string, cause rules.Cause) {
	moot := f.state() >= endings[cause].State
	if f.regenerating() {
		moot = f.suffers&bit(cause) != 0
	}
	if !moot && !f.passes(d, what) {
		f.fall(cause)
	}
}

// settle ends a step: it tests collapse, and forgets what no longer matters.
func (f *fighter) settle(log *rules.Log) {
	if f.out == 0 && !f.collapsed() {
		return
	}
	if f.gone() {
		f.core = core{out: f.out, waiting: min(f.waiting, 1)}
		return
	}
	if f.collapsed() {
		if f.state() < rules.Incapacitated {
			log.Tell("a loss of {} uses up St {} or Dx {}: collapses", f.loss(), f.st, f.dx)
		}
		f.fall(weakness)
	}
	if f.out != 0 {
		f.dropped = false
	}
	if f.Out() != 0 {
		f.footing = rules.Footing{}
	}
}
