package gurps

import "example.com/duelsim/rules"

// An outlook is how long an organ stays crippled: a number of days, or one of these.
type outlook int32

const (
	unknown   outlook = 0
	temporary outlook = -1 // until every hit point is back
	permanent outlook = -2
)

func (o outlook) lasts() bool { return o > 0 || o == permanent }

// prognose makes the roll to recover for everything that is newly crippled.
func (f *fighter) prognose(d *rules.Dice, parts []rules.Part) {
	for i, o := range f.body.organs {
		switch now := part(parts[o.part]).at(o.slot); {
		case now == sound:
			continue
		case now == severed:
			f.outlook[i] = permanent
		case f.outlook[i] != unknown:
		case o.kind == nose:
			f.outlook[i] = temporary
		default:
			f.outlook[i] = f.rollToRecover(d, o.name, now)
		}
		f.hasOutlook = true
	}
}

func (f *fighter) rollToRecover(d *rules.Dice, name string, now condition) outlook {
	against := f.ht - penaltyIf(d.Log, now == crippledJoint, f.jointPenalty, "-{} to recover for a joint")
	d.TellOf(name, "the crippled {name} calls for a roll against {}", against)
	switch d.Grade("HT roll to recover", threeD6, f.passes(against), f.failsSafely(against, f.fumbleMargin)) {
	case success:
		d.Tell("success: it is temporary")
		return temporary
	case failure:
		d.Tell("a failure: it is lasting")
		return outlook(max(1, d.Roll("months", f.lastingMonths)) * f.monthDays)
	}
	d.Tell("a critical failure: it is permanent")
	return permanent
}

// The bits of a sequel's marks, in the order of [marks].
const (
	lastingInjury uint8 = 1 << iota
	permanentInjury
	destroyedEye
	lostEar
	brokenNose
	lostNose
	badBack
	lame
)

var marks = []rules.Mark{
	{Name: "lasting_injury", Help: "lives with a limb, an eye or the spine crippled for months, or for good"},
	{Name: "permanent_injury", Help: "lives with a limb, an eye or the spine lost for good"},
	{Name: "destroyed_eye", Help: "lives with an eye destroyed"},
	{Name: "lost_ear", Help: "lives without an ear or both: Appearance is a level lower"},
	{Name: "broken_nose", Help: "lives with the nose broken or lost: no sense of smell or taste"},
	{Name: "lost_nose", Help: "lives without the nose: Appearance is two levels lower"},
	{Name: "bad_back", Help: "lives with Bad Back (Severe), for months or for good"},
	{Name: "lame", Help: "lives with Lame (Paraplegic), for months or for good"},
}

func (f *fighter) marks(parts []rules.Part) (all uint8) {
	mark := func(bit uint8, applies bool) {
		if applies {
			all |= bit
		}
	}
	for i, o := range f.body.organs {
		now, looks := part(parts[o.part]).at(o.slot), o.kind == ear || o.kind == nose
		mark(lastingInjury, !looks && f.outlook[i].lasts())
		mark(permanentInjury, !looks && f.outlook[i] == permanent)
		mark(destroyedEye, o.kind == eye && now == severed)
		mark(lostEar, o.kind == ear && now == severed)
		mark(brokenNose, o.kind == nose && now != sound)
		mark(lostNose, o.kind == nose && now == severed)
		mark(badBack, o.kind == spine && o.slot == backSlot && f.outlook[i].lasts())
		mark(lame, o.kind == spine && o.slot == lameSlot && f.outlook[i].lasts())
	}
	return all
}
