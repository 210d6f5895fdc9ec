package tables

import (
	"math"

	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/duel"
)

// An Offence holds one worker's tables for the steps in which one side attacks the other.
type Offence struct {
	Attacker, Victim *Learner

	// Strikes is indexed by an aim's number and the top bits of the strike's, and Blows by its answers.
	Strikes []Strike
	Blows   []Blow

	// SharesParts is true once some blow has a home that is not its column.
	SharesParts bool

	rules rules.Offence
	flat  rules.Share // the frame's chance to land

	attacks       []attack
	firstAttacks  [][2]uint32 // by action: its first attack, and how many it has
	attackNumbers map[attackKey]uint32
	exchanges     []Exchange
	exchangeOf    map[exchangeKey]uint32
	finishing     map[uint32]uint32 // by guard, the aim of a finishing blow
	kept          []stretch
	meetings      []meeting
	filled        []uint32 // the lines of Swings that are in use

	aims        []aim
	blowNumbers map[rules.Strike]uint32

	// Swings comes last, where the garbage collector need not read it.
	Swings [SwingCount]Swing
}

// A Swing is how a turn's only attack goes: [AskSwing], [Missed], or the number of the aim with which it gets through.
// A table of them is indexed by the action, the victim's guard and the top bits of the attack's number.
type Swing uint8

// The swings, and the size of their table.
const (
	AskSwing = 0 // not learnt yet, or the bits cannot tell, or there is more to the exchange than an aim
	Missed   = 1
	firstAim = 2
	ManyAims = 63 // stands for every higher number too

	SwingTopBits = 8
	SwingCount   = 1 << (ActionBits + GuardBits + SwingTopBits)
)

// Lands returns 1 for a swing that got through, and else 0.
func (s Swing) Lands() uint32 { return (uint32(s) + ManyAims + 1 - firstAim) / (ManyAims + 1) }

// An attack is an action together with the defences that the victim has used up before it.
type attack struct {
	attackKey
	count   uint32 // of attacks in the action's turn
	byGuard []*meeting
}

// A meeting is what an attack comes to against one guard. The answers are the numbers of exchanges.
type meeting struct {
	stretches []stretch
	quick     [1 << QuickBits]uint8 // by the top bits of the attack's number, or 0; only where Swings cannot serve
}

// QuickBits is how many top bits of an attack's number [Offence.KnownExchange] needs.
const QuickBits = 7

type attackKey struct {
	action uint32
	used   int32
}

// An Exchange is a [rules.Exchange] in the tables' numbers.
type Exchange struct {
	Next                 uint32 // the attack that follows it
	Aim                  uint32 // Missed if none
	OnVictim, OnAttacker uint32 // harms, or 0
	Riposte              rules.Aim
	Plain                bool // neither a harm nor a riposte comes with it
}

type exchangeKey struct {
	action uint32
	rules.Exchange
}

// Reset empties the tables, for a side's attacks in a new match.
func (o *Offence) Reset(m *rules.Match, side int, attacker, victim *Learner) {
	for _, line := range o.filled {
		clear(o.swings(line))
	}
	o.Attacker, o.Victim, o.rules, o.flat = attacker, victim, m.Sides[side].Offence, m.Frame.LandChance
	o.attacks, o.firstAttacks, o.filled = append(o.attacks[:0], attack{}), append(o.firstAttacks[:0], [2]uint32{}), o.filled[:0]
	o.exchanges = append(o.exchanges[:0], Exchange{Aim: Missed, OnVictim: failedHarm}) // for an attack whose rule fails
	o.attackNumbers, o.exchangeOf, o.finishing = emptied(o.attackNumbers), emptied(o.exchangeOf), emptied(o.finishing)
	o.kept, o.meetings = o.kept[:0], o.meetings[:0]
	o.resetStrikes()
}

func emptied[K comparable, V any](m map[K]V) map[K]V {
	if m == nil {
		return map[K]V{}
	}
	clear(m)
	return m
}

func (o *Offence) swings(line uint32) []Swing { return o.Swings[line<<SwingTopBits:][:1<<SwingTopBits] }

// FirstAttack returns the first attack of an action's turn, and how many attacks that has. An idle turn has one, which misses.
func (o *Offence) FirstAttack(action uint32) (number, count uint32) {
	if int(action) >= len(o.firstAttacks) {
		o.numberFirstAttacks(action)
	}
	return o.firstAttacks[action][0], o.firstAttacks[action][1]
}

func (o *Offence) numberFirstAttacks(last uint32) {
	for action := uint32(len(o.firstAttacks)); action <= last; action++ {
		number := o.attackNumber(attackKey{action: action})
		o.firstAttacks = append(o.firstAttacks, [2]uint32{number, max(1, o.attacks[number].count)})
	}
}

func (o *Offence) attackNumber(key attackKey) uint32 {
	number, known := o.attackNumbers[key]
	if !known {
		number = uint32(len(o.attacks))
		count := o.Attacker.actions.value(key.action).AttacksOf(&o.Attacker.side.Fighter)
		o.attacks, o.attackNumbers[key] = append(o.attacks, attack{attackKey: key, count: uint32(count)}), number
	}
	return number
}

// KnownExchange is a shortcut for [Offence.Exchange], which gives a number. If it cannot tell, that is of an exchange
// that is not plain.
func (o *Offence) KnownExchange(number uint32, victim Word, top uint32) uint32 {
	guard, byGuard := uint(victim.Guard()), o.attacks[number].byGuard
	if guard == ManyGuards || guard >= uint(len(byGuard)) || byGuard[guard] == nil {
		return 0
	}
	return uint32(byGuard[guard].quick[top%(1<<QuickBits)])
}

// Exchanged returns the exchange with that number.
func (o *Offence) Exchanged(number uint32) *Exchange { return &o.exchanges[number] }

// Exchange returns what an attack on a victim comes to. The result lasts until the next call.
func (o *Offence) Exchange(number uint32, victim Word, pair luck.Pair) *Exchange {
	guard, byGuard := o.Victim.guard(victim), o.attacks[number].byGuard
	if int(guard) >= len(byGuard) || byGuard[guard] == nil {
		byGuard = o.learnAttack(number, guard)
	}
	answer := search(byGuard[guard].stretches, pair.Second())
	if !answer.Answered() {
		answer = o.runAttack(duel.Read(&o.Attacker.dice, pair, 1), number, guard)
	}
	return &o.exchanges[answer&^IsAnswer]
}

func (o *Offence) learnAttack(number, guard uint32) []*meeting {
	stretches := o.keep(o.Attacker.survey(mostRunsPerOffence, func(d *rules.Dice) Entry { return o.runAttack(d, number, guard) }))
	a := &o.attacks[number]
	if int(guard) >= len(a.byGuard) {
		a.byGuard = append(a.byGuard, make([]*meeting, o.Victim.guards.end()-len(a.byGuard))...)
	}
	o.meetings = append(o.meetings, meeting{stretches: stretches})
	m := &o.meetings[len(o.meetings)-1]
	a.byGuard[guard] = m
	if a.count <= 1 && a.used == 0 && a.action < ManyActions && guard < ManyGuards {
		line := a.action<<GuardBits | guard
		o.filled = append(o.filled, line)
		spread(o.swings(line), stretches, func(i int) Swing { return o.swing(stretches[i].answer) }, func(int) Swing { return AskSwing })
	} else {
		spread(m.quick[:], stretches, func(i int) uint8 { return quickAnswer(stretches[i].answer) }, func(int) uint8 { return 0 })
	}
	return a.byGuard
}

func quickAnswer(answer Entry) uint8 {
	if answer < IsAnswer || answer > IsAnswer+math.MaxUint8 {
		return 0
	}
	return uint8(answer)
}

// keep copies stretches to where they last until the next match. A sweep's short matches then allocate none.
func (o *Offence) keep(stretches []stretch) []stretch {
	from := len(o.kept)
	o.kept = append(o.kept, stretches...)
	return o.kept[from:]
}

func (o *Offence) swing(answer Entry) Swing {
	if !answer.Answered() {
		return AskSwing
	}
	if x := &o.exchanges[answer&^IsAnswer]; x.Plain && x.Aim < ManyAims {
		return Swing(x.Aim)
	}
	return AskSwing
}

// mostExchanges bounds the memory of a game whose attacks all differ.
const mostExchanges = 1 << 14

func (o *Offence) runAttack(d *rules.Dice, number, guard uint32) Entry {
	a, answer := o.attacks[number], uint32(0)
	o.Attacker.try(func() {
		var x rules.Exchange
		if a.action != Idle {
			x = duel.Exchange(d, o.rules, o.flat, o.Attacker.actions.value(a.action), o.Victim.guards.value(guard), a.used)
		}
		if a.count <= 1 && !o.resumes() { // nothing follows, so exchanges that differ only in this are one
			x.Used = 0
		}
		answer = o.exchangeNumber(exchangeKey{a.action, x})
	})
	return IsAnswer | Entry(answer)
}

func (o *Offence) resumes() bool {
	_, resumes := o.Attacker.fighter.(rules.Resumer)
	return resumes
}

func (o *Offence) exchangeNumber(key exchangeKey) uint32 {
	if number, known := o.exchangeOf[key]; known {
		return number
	}
	if len(o.exchanges) == mostExchanges {
		panic(rules.Failure{Err: errOutgrown})
	}
	x := Exchange{
		Next:       o.attackNumber(attackKey{key.action, key.Used}),
		Aim:        o.Aim(key.Aim),
		OnVictim:   o.Victim.harmNumber(key.OnVictim),
		OnAttacker: o.Attacker.harmNumber(key.OnAttacker),
		Riposte:    key.Riposte,
	}
	x.Plain = x.OnVictim == 0 && !duel.WoundsAttacker(&key.Exchange)
	o.exchangeOf[key], o.exchanges = uint32(len(o.exchanges)), append(o.exchanges, x)
	return o.exchangeOf[key]
}

// harmNumber returns the number of a harm that comes with an exchange, or 0 for none.
func (l *Learner) harmNumber(h rules.Harm) uint32 {
	if h == (rules.Harm{}) {
		return 0
	}
	return numberIn(&l.harms, h, l.Body)
}

// Resume returns what becomes of an attack now that the attacker has been wounded in their own turn: another, or 0
// if the turn ends. It reports false if the duel must leave the tables.
func (o *Offence) Resume(number uint32, attacker Who) (resumed uint32, ok bool) {
	l, key := o.Attacker, o.attacks[number].attackKey
	if !o.resumes() {
		return number, true
	}
	ok = l.try(func() {
		l.load(&attacker)
		action := l.fighter.(rules.Resumer).Resume(l.actions.value(key.action))
		if action.Attacks > 0 {
			key.action = numberIn(&l.actions, action, l.Body)
			resumed = o.attackNumber(key)
		}
	})
	return resumed, ok
}

// FinishingAim returns the aim of a finishing blow on a victim, or false if the duel must leave the tables.
func (o *Offence) FinishingAim(victim Word) (aim uint32, ok bool) {
	guard := o.Victim.guard(victim)
	aim, ok = o.finishing[guard]
	if ok {
		return aim, true
	}
	ok = o.Attacker.try(func() {
		aim = o.Aim(o.rules.Aim(rules.Action{Attacks: 1}, o.Victim.guards.value(guard)))
		o.finishing[guard] = aim
	})
	return aim, ok
}
