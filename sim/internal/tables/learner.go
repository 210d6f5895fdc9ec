package tables

import (
	"errors"

	"example.com/duelsim/internal/census"
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// A Learner is one worker's way into a [Body]. It has a fighter of its own, on whom it runs the steps that the tables
// lack, and it adds their answers.
type Learner struct {
	*Body
	Start      Word
	StartCells []Cell // by column

	Regrowing *Regrowing // nil unless the side regrows

	// Why is the latest reason for which a duel had to leave the tables.
	Why error

	// Starved counts the wounds that ran the rule because memory was short.
	Starved uint64

	// Held counts the steps that left a core held. It leaves out a regrower's, for whom the reference is no quicker.
	Held uint64

	fighter  rules.Combatant
	cores    rules.Cores
	census   census.Census
	wounds   *rules.Wounds
	settled  map[Fate]Word // as far as this worker has met them
	fetchFor Who           // whose step is being run; with no columns if it is no duel's
	stances  []recentStance
	fetched  []rules.Part // as the step found them
	action   recentAction
	surveyor
	probe    rules.Dice // for a step that is run while another is being surveyed
	part     rules.Part // what Harm is handed, kept here so that it is not allocated
	opened   bool       // by the last step, which then did these injuries
	injuries []rules.Injury
	reruns   uint32
}

var errOutgrown = errors.New("a fighter can be in more states, or come to more different results, than tables can hold")

// NewLearner returns a learner for a borrowed body. It serves whenever that body is borrowed again.
func NewLearner(b *Body) *Learner {
	l := &Learner{Body: b, wounds: b.side.NewWounds(), settled: map[Fate]Word{}, Start: Leaves}
	l.StartCells = make([]Cell, len(b.side.Locations)+1)
	l.fighter, l.cores = b.side.Enter()
	l.census = censusOf(l.cores)
	l.census.Join(b.census)
	l.fetched = make([]rules.Part, len(b.homes))
	l.stances = make([]recentStance, b.recentStances())
	l.wounds.Fetch = l.fetchWounds
	l.try(func() {
		l.fighter.Start(l.wounds)
		if b.regrows() {
			l.beginRegrowing()
		}
		for i, home := range l.homes {
			if home != 0 {
				l.StartCells[home] = Cell(numberIn(&l.parts, l.wounds.Parts[i], l.Body))
			}
		}
		l.Start = l.word(nil, false)
	})
	return l
}

// try runs steps, and reports whether they got to their end. If not, the duel that needs them leaves the tables.
func (l *Learner) try(steps func()) bool {
	err := rules.Try(steps)
	if err != nil {
		l.Why = err
	}
	return err == nil
}

// numberIn returns a value's number. It is called within try.
func numberIn[T comparable](n *numbering[T], value T, owner *Body) uint32 {
	number, ok := n.number(value, owner)
	if !ok {
		panic(rules.Failure{Err: errOutgrown})
	}
	return number
}

// word returns the word for the core that the fighter has now. A new one is held for the holder's duel, or numbered
// if there is no holder.
func (l *Learner) word(holder *Who, yields bool) Word {
	cause := l.fighter.Out()
	yields = yields && cause == 0
	if yields {
		cause = l.side.Yield
	}
	if cause != 0 {
		if fate, certain := l.certainFate(cause); certain {
			return l.settledWord(cause, fate)
		}
	}
	if holder == nil || !l.staysHeld(holder.Word) {
		if known := l.census.Find(yields); known != 0 {
			return Word(known)
		}
	}
	if holder != nil {
		return l.hold(holder.Duel, cause)
	}
	return l.number(cause, yields)
}

// number makes a state of the fighter's core, and returns its word.
func (l *Learner) number(cause rules.Cause, yields bool) Word {
	r := l.ranked(l.regrowth())
	l.wounds.Regrown = r.taker != NoRank
	w, a := l.describe(cause)

	l.adding.Lock()
	defer l.adding.Unlock()
	if known := l.census.Find(yields); known != 0 { // another worker was quicker
		return Word(known)
	}
	w = l.addState(w, a, r)
	if w == Leaves {
		l.Why = errOutgrown
		return w
	}
	l.census.Add(w.State(), yields, uint32(w))
	return w
}

// describe returns all of a new state's word but its number.
func (l *Learner) describe(cause rules.Cause) (w Word, a about) {
	a.cause = cause
	if l.mayBeStruck(cause) {
		a.guard = uint16(numberIn(&l.guards, l.fighter.Guard(), l.Body))
	}
	w = a.word()
	if cause != 0 {
		return w, a
	}
	var action rules.Action
	certain, changed := l.probeStep(func(d *rules.Dice) { action = l.fighter.Turn(d, false) })
	if certain && !changed {
		if number := l.actionNumber(action); number < ManyActions {
			w |= Word(number) << ActionShift
		}
	}
	return w, a
}

func (l *Learner) actionNumber(a rules.Action) uint32 {
	if a.AttacksOf(&l.side.Fighter) == 0 {
		return Idle
	}
	if l.action.number == 0 || l.action.Action != a {
		l.action = recentAction{a, numberIn(&l.actions, a, l.Body)}
	}
	return l.action.number
}

// A recentAction spares most turns that are run the lock and the hashing.
type recentAction struct {
	rules.Action
	number uint32
}

// probeStep runs a step once and undoes it. The step is certain if it needed neither dice nor the wounds.
func (l *Learner) probeStep(step func(d *rules.Dice)) (certain, changed bool) {
	l.probe.Reset(0, luck.Span, 0)
	l.census.Keep()
	l.wounds.Opened, l.fetchFor.Columns = false, nil
	err := rules.Try(func() { step(&l.probe) })
	return err == nil && l.probe.Certain(luck.Span) && !l.wounds.Opened, l.census.Restore()
}

// certainFate returns the fate of a fighter who is out, if nothing is left to chance and nothing else can happen
// to them. All who share such a fate are one state.
func (l *Learner) certainFate(cause rules.Cause) (fate Fate, certain bool) {
	if l.side.Endings[cause].State == rules.Dead {
		return newFate(cause, true, rules.Sequel{Dies: true}), true
	}
	if l.key.keepsFallen {
		return noFate, false
	}
	certain, _ = l.probeStep(func(d *rules.Dice) { fate = newFate(cause, false, l.fighter.Aftermath(d, l.first.Frame.AidMinutes)) })
	return fate, certain
}

func (l *Learner) settledWord(cause rules.Cause, fate Fate) Word {
	if w := l.settled[fate]; w != 0 {
		return w
	}
	w := l.corelessWord(coreless{about: about{cause: cause}, fate: fate})
	if w == Leaves {
		l.Why = errOutgrown
		return w
	}
	l.settled[fate] = w
	return w
}

// readParts gives the parts the values that some cells hold. A part that no location has stays as it is.
func (l *Learner) readParts(parts []rules.Part, who *Who) {
	values := l.parts.all()
	for i, home := range l.homes {
		if home != 0 {
			parts[i] = values[who.Cell(home).Part()]
		}
	}
}

// writeParts gives some cells the parts that differ from those fetched from them.
func (l *Learner) writeParts(who *Who, parts []rules.Part) {
	if l.Regrowing != nil {
		l.Regrowing.Damaged[who.Duel] = l.Regrowing.firstDamaged(parts)
	}
	for i, was := range l.fetched[:len(parts)] {
		if parts[i] != was && l.homes[i] != 0 {
			cell := who.Cell(l.homes[i])
			*cell = *cell&^PartMask | Cell(l.partNumber(parts[i]))
		}
	}
}

// partNumber is called within try.
func (l *Learner) partNumber(p rules.Part) uint32 {
	if l.Regrowing != nil && uint32(p) < PlainParts {
		return uint32(p)
	}
	return numberIn(&l.parts, p, l.Body)
}

// Enter gives a duel's fighter the core and the parts of a veteran, and returns their word.
func (l *Learner) Enter(who Who, cores rules.Cores, parts []rules.Part) Word {
	w := Leaves
	l.try(func() {
		l.cores.Copy(cores)
		l.readParts(l.fetched, &who)
		l.writeParts(&who, parts)
		w = l.word(nil, false)
	})
	return w
}

// Exit gives a living veteran the core and the parts with which their duel ended.
func (l *Learner) Exit(who Who, cores rules.Cores, parts []rules.Part) {
	l.load(&who)
	cores.Copy(l.cores)
	l.readParts(parts, &who)
}
