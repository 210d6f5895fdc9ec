package rules

import "slices"

// MaxRange is the limit on [Frame.Range].
const MaxRange = 100

// A Reach is how a fighter closes, or shoots and reloads. These rules are the same in every game: a game keeps a
// Reach among what is fixed about its fighter, a [Footing] in the core, and calls the methods from its turn.
type Reach struct {
	Ranged             bool
	Move               int32 // in a turn spent on closing
	Shots, ReloadTurns int32

	attacks int32 // the fighter's, in one turn
	opening uint8 // the distance at which the duel starts, less 1
}

// A Skirmisher is a [Combatant] who knows of range. The frame tells their Reach how far apart the duel starts.
type Skirmisher interface {
	// Reach returns the fighter's own. It is called once, before [Combatant.Start].
	Reach() *Reach
}

// A Footing is the part of a core that range changes. It stays zero in a duel with no ranged weapon.
type Footing struct {
	gap       uint8 // the distance, less 1. A shooter never moves, so theirs stays as it began
	reloading uint8 // turns still to spend
	fired     uint16
}

// ReadReach reads the keys of range for one game. usual gives the defaults of its fields. The origins
// are those of the move, and of the weapons' shots and reloading.
func ReadReach(who Entrant, usual Reach, moveOrigin, shotsOrigin Origin) Reach {
	const shotsHelp, reloadHelp = "shots that a ranged weapon fires before it must be reloaded", "turns that a ranged weapon takes to reload"
	shots, turns, moves := Between(1, 1000), Between(0, 100), Between(1, MaxRange)
	r := Reach{
		Shots:       who.WeaponKeys.Int("shots", max(usual.Shots, 1), shots, shotsOrigin, shotsHelp),
		ReloadTurns: who.WeaponKeys.Int("reload_turns", usual.ReloadTurns, turns, shotsOrigin, reloadHelp),
		attacks:     who.Attacks,
	}
	r.Ranged = who.Keys.Bool("ranged", who.Ranged || usual.Ranged, Assumed, "the weapon shoots")
	r.Shots = who.Keys.Int("shots", r.Shots, shots, shotsOrigin, shotsHelp)
	r.ReloadTurns = who.Keys.Int("reload_turns", r.ReloadTurns, turns, shotsOrigin, reloadHelp)
	r.Move = who.Keys.Int("move", usual.Move, moves, moveOrigin, "distance closed in a turn, against a ranged weapon")
	switch {
	case r.Ranged && who.Keys.Given("move"):
		who.Keys.Warn("move", "a shooter never moves, so it does nothing", "")
	case r.Ranged && r.ReloadTurns == 0 && who.Keys.Given("shots"):
		who.Keys.Warn("shots", "reloading takes no time, so it does nothing", "set reload_turns as well")
	}
	r.WarnUnlessRanged(who.Keys, "shots", "reload_turns")
	return r
}

// RefuseShield refuses a game's key `shield` for a shooter who needs both hands. The general keys have a check of their own.
func (r *Reach) RefuseShield(who Entrant, twoHanded bool, shield int32) {
	if r.Ranged && twoHanded && shield > 0 && !(who.TwoHanded && who.Shield) {
		who.Keys.Refuse("shield", "a ranged weapon in both hands leaves none for the shield", "set shield to 0, or two_handed to false")
	}
}

// WarnUnlessRanged warns of each of those keys that is given for a melee weapon.
func (r *Reach) WarnUnlessRanged(s *Sheet, keys ...string) {
	for _, key := range keys {
		if !r.Ranged && s.Given(key) {
			s.Warn(key, "the weapon does not shoot, so it does nothing", "give a ranged weapon, or set ranged = true")
		}
	}
}

// Stats returns the keys of range that a stat block shows, for [Keys.Stats]: none, for a melee weapon. own are the
// game's further keys for a shot.
func (r *Reach) Stats(own ...string) []string {
	if !r.Ranged {
		return nil
	}
	return append([]string{"shots", "reload_turns"}, own...)
}

// Start returns the footing with which a duel begins.
func (r *Reach) Start() Footing { return Footing{gap: r.opening} }

// Busy reports whether a turn that would be an attack has to go to reloading or closing.
func (r *Reach) Busy(f Footing) bool { return f.reloading > 0 || f.gap > 0 && !r.Ranged }

// Occupies is asked when a turn would be an attack, after the game's own chores. It spends the turn on reloading or
// on closing if that is called for, and reports whether it did.
func (r *Reach) Occupies(log *Log, f *Footing, downed bool) bool {
	switch {
	case !r.Busy(*f):
		return false
	case r.Ranged:
		f.reload(log)
	case downed:
		f.close(log, "crawls", 1)
	default:
		f.close(log, "closes", r.Move)
	}
	return true
}

func (f *Footing) reload(log *Log) {
	f.reloading--
	if f.reloading == 0 {
		log.Tell("finishes reloading")
		return
	}
	log.Tell("reloads, which will take {} more", int32(f.reloading))
}

func (f *Footing) close(log *Log, how string, move int32) {
	before := f.Gap() + 1
	f.gap -= uint8(min(move, f.Gap()))
	log.TellOf(how, "{name} from a distance of {} to {}", before, f.Gap()+1)
}

// Fire spends a shot on each of the action's attacks, and returns the action cut to the shots that were left. It
// does nothing for a melee weapon.
func (r *Reach) Fire(log *Log, f *Footing, a Action) Action {
	if !r.Ranged || r.ReloadTurns == 0 || a.Attacks <= 0 {
		return a
	}
	wanted := a.AttacksOf(&Fighter{Attacks: r.attacks})
	fired := min(wanted, r.Shots-int32(f.fired))
	if fired < wanted {
		a.Extra = fired - a.Attacks*r.attacks
	}
	f.fired += uint16(fired)
	log.Tell("shoots, which leaves {} of {} shots", r.Shots-int32(f.fired), r.Shots)
	if int32(f.fired) == r.Shots {
		f.fired, f.reloading = 0, uint8(r.ReloadTurns)
	}
	return a
}

// Gap returns what a guard holds as [Guard.Gap].
func (f Footing) Gap() int32 { return int32(f.gap) }

// GapWithin is [Footing.Gap] for a game that knows only bands of range, which end at those rising distances. It
// gives the far end of the band, so that the game's guards stay few.
func (f Footing) GapWithin(ends []int32) int32 {
	if f.gap == 0 {
		return 0
	}
	return f.bandEnd(ends)
}

// bandEnd is apart so that a duel without range makes no call.
func (f Footing) bandEnd(ends []int32) int32 {
	band, _ := slices.BinarySearch(ends, f.Gap()+1)
	if band == len(ends) {
		return MaxRange - 1
	}
	return ends[band] - 1
}

// Distance returns how far away a victim is when this fighter attacks them: 1 for a blow, and 1 or more for a shot.
func (r *Reach) Distance(victim Guard) int32 {
	if !r.Ranged {
		return 1
	}
	return victim.Gap + 1
}

// placeApart starts the duel at the frame's range if either fighter shoots, and returns the distance.
func placeApart(frame Frame, fighters [2]Combatant) int32 {
	var reaches []*Reach
	distance := int32(1)
	for _, f := range fighters {
		if s, ok := f.(Skirmisher); ok {
			reaches = append(reaches, s.Reach())
		}
	}
	for _, r := range reaches {
		if r.Ranged {
			distance = max(frame.Range, 1)
		}
	}
	for _, r := range reaches {
		r.opening = uint8(distance - 1)
	}
	return distance
}
