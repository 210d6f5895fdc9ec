package rules

// A Profile is what engines and reports need to know of a fighter.
type Profile struct {
	Locations []Location // 255 at most
	Endings   Endings
	Marks     []Mark // 8 at most
	Human     bool   // the locations can be drawn on a human figure

	// Tick is the number of rounds between the turns that get tick set, or 0 for never.
	Tick int32

	// WholeBody marks a fighter whose steps may look at every part. Their duels run on the reference engine, unless
	// Opens is set too. Opens is a promise that no step touches the parts without calling [Wounds.Open] first.
	WholeBody, Opens bool

	// Regrows, if it has points, marks a [Regrower].
	Regrows Regrows

	Keys Keys

	// Untabled, if it is not empty, keeps the fighter's duels on the reference engine, and completes "because ...".
	Untabled string
}

// Keys tells studies which of a game's keys do what. Each is relative to the game, and empty if it has none.
type Keys struct {
	Aim    string   // the fighter's choice of where to aim
	Armour []string // the fighter's whole numbers, or tables of them, that armour sets
	Stats  []string // the fighter's keys that a stat block shows, in order
	Rise   string   // the house rule for the rounds in which the fallen may still rise
	Sz     string   // the fighter's row of the Sz table
}

// Parts returns the number of parts that the locations use.
func (p Profile) Parts() int {
	parts := 0
	for _, l := range p.Locations {
		parts = max(parts, int(l.Part)+1)
	}
	return parts
}

// NewWounds returns the wounds of such a fighter before [Combatant.Start].
func (p Profile) NewWounds() *Wounds {
	return &Wounds{Parts: make([]Part, p.Parts()), Injuries: make([]Injury, len(p.Locations))}
}

// A Location is somewhere that a strike can go.
type Location struct {
	Name string
	Part int32 // the counter that [Combatant.Harm] gets; locations may share one

	OffBody  bool // a strike here, such as a near miss or one at the weapon, is no landed blow
	Optional bool // only an optional rule reaches it, so reports leave it out unless it was struck
}

// A Mark is a lasting effect that a game reports as a metric of its own, such as a serious wound.
type Mark struct {
	Name string // in snake case
	Help string
}

// A State is how a fighter stands. Later states are worse.
type State uint8

// The states. A fighter in any but the first is out.
const (
	Fighting State = iota
	Yielded
	Disabled
	Incapacitated
	Unconscious
	Dead
)

// String returns the state's name as a metric.
func (s State) String() string {
	return [...]string{"fighting", "yielded", "disabled", "incapacitated", "unconscious", "dead"}[s]
}

// A Cause is what put a fighter out: an index into [Profile.Endings], below 64. Zero is a fighter who fights on.
type Cause uint8

// An Ending describes a cause.
type Ending struct {
	Name  string // in snake case, and different for each cause
	State State
	Help  string // completes "out by ...", as in "a severed limb"

	Optional bool // only an optional rule brings it about, so reports leave it out unless it came up
}

// Endings lists a game's causes. The first entry stays empty.
type Endings []Ending

// Worse returns the cause with the worse state, and the earlier one on a tie.
func (e Endings) Worse(earlier, later Cause) Cause {
	if e[later].State > e[earlier].State {
		return later
	}
	return earlier
}
