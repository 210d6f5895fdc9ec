package rules

// A Combatant is one fighter under one game's rules. Everything about them that a step changes lives in their
// core (see [Define]) or in a [Part]; the rest is fixed when they are derived. An engine may run any step on any
// core at any time and keep the answer, so a step depends on its arguments and the core alone.
//
// Keep cores few: clear a field once it no longer matters, and cap a count where the rules stop telling
// values apart.
type Combatant interface {
	// Profile describes the fighter. It is called once.
	Profile() Profile

	// Start sets the core, and any parts that begin hurt, for a new duel. The parts come zeroed.
	Start(w *Wounds)

	// Turn is the upkeep, then a chore or the decision to attack. tick is true every [Profile.Tick] rounds.
	Turn(d *Dice, tick bool) Action

	// Guard returns all that an attacker can see of the core.
	Guard() Guard

	// Harm is what a strike does to the part that it hits. It sees neither the core nor dice. Strikes that will
	// affect the core alike should give equal harms, since there is a table row for each core and harm.
	Harm(log *Log, part *Part, s Strike) Harm

	// Wound is what that harm does to the fighter. It must also work on one who is out, for finishing blows.
	Wound(d *Dice, h Harm) Injury

	// Out returns what has put the fighter out, or 0.
	Out() Cause

	// Aftermath lets the wounds of a living fighter work until help comes. It is run for the winner too.
	Aftermath(d *Dice, minutes int32) Sequel
}

// An Offence is how one fighter attacks a certain other. It may use what is fixed about both, and the core of neither.
// Workers share it.
type Offence interface {
	// Attack makes the attack and defence rolls.
	Attack(d *Dice, a Action, g Guard) Aim

	// Aim returns where an attack goes when no rolls are made: under a flat chance to land, or as a finishing blow.
	Aim(a Action, g Guard) Aim

	// Strike finds the location and the damage of an attack that got through.
	Strike(d *Dice, aim Aim) Strike
}

// An Action is what a turn comes to. The zero Action is a turn without an attack.
type Action struct {
	Attacks int32 // usually 1; the frame multiplies it by [Fighter.Attacks]
	Skill   int32
	Kind    int32 // the game's own, for a fighter with several ways to attack
	Extra   int32 // attacks added, or taken off, after that multiplying
}

// A Guard is a fighter's defence. What its fields mean is up to the game.
type Guard struct {
	Defence int32
	Shield  int32
	Kind    int32
	Gap     int32 // from [Footing.Gap], for [Reach.Distance]
}

// An Aim is the way in which an attack got through. Values above [Hit] are the game's own.
type Aim uint8

// The aims that every game has.
const (
	Miss Aim = iota
	Hit
)

// A Strike is a blow as it arrives. It carries all that the victim's steps need to know of the attacker.
type Strike struct {
	Location int32 // an index into the victim's [Profile.Locations]
	Damage   int32
	Kind     int32 // the game's own, such as a damage type
}

// A Part is one counter on a body, such as the damage that an arm has taken. Zero is unhurt.
type Part int32

// A Harm is a strike once the part has taken it. What its fields mean is up to the game.
type Harm struct {
	Location int32
	Damage   int32
	Kind     int32
	Grade    int32
	Modifier int32 // to a roll that the harm calls for
}

// An Injury is what the frame needs to know of a wound.
type Injury uint8

// The bits of an Injury.
const (
	Crippled Injury = 1 << iota // this blow crippled a sound arm, leg, hand or foot
	Severed                     // this blow severed one; it counts as crippled too
	Bloodied                    // this blow did damage
	Awkward                     // this blow left the fighter newly awkward
)

// A Sequel is what the aftermath came to.
type Sequel struct {
	Dies  bool
	Marks uint8 // bit i is [Profile.Marks][i]
}

// Wounds holds a fighter's parts. Only a [Profile.WholeBody] fighter may keep it beyond the call that hands it over.
type Wounds struct {
	Parts []Part

	// Injuries is by location. A whole-body fighter adds to it when something other than the wound of a blow
	// at that location cripples or severs.
	Injuries []Injury

	// Opened and Fetch are for engines. [Wounds.Open] sets the first, and if it was not set calls the second, if any.
	Opened bool
	Fetch  func()

	// Regrown is set by an engine that has given a [Regrower] the points of this turn.
	Regrown bool
}

// Open returns the wounds, to a [Profile.Opens] fighter's Turn, Wound or Aftermath that is about to read or change
// them. No table can keep such a step, so open them only when the core shows that they matter.
func (w *Wounds) Open() *Wounds {
	if !w.Opened && w.Fetch != nil {
		w.Fetch()
	}
	w.Opened = true
	return w
}

// A Healer is a [Combatant] who carries wounds from one fight of a campaign to the next. One who is not starts
// every fight fresh.
type Healer interface {
	// Rest follows the aftermath of a fighter who lived. It leaves the core and the parts ready for the next fight,
	// with what did not heal; [Combatant.Start] is not called in between. It may keep more outside the core, as long
	// as Start resets that. It does not read [Wounds.Injuries].
	Rest(d *Dice, w *Wounds, c Care) Recovery

	// InCore reports whether the steps of the next fight will neither change anything outside the core and the
	// parts, nor read anything there that Rest has changed. That fight can then use tables. False is always safe.
	InCore() bool
}

// A Recovery is how a rest ended.
type Recovery struct {
	Days   int32 // spent recovering, at most [Care.Days]
	Dead   bool
	Maimed bool // has lost a limb, or the use of one, or suffers a like loss, for good
	Unfit  bool // cannot take the field for the next fight, which ends their career
}
