package hitloc

import (
	"fmt"
	"slices"

	"example.com/duelsim/rules"
)

// house holds [rules.hitloc]. Bleeding and General Damage are in whole percent of a fighter's hit points.
type house struct {
	szTable map[int32]Row
	die     int32
	tiers   [kinds][]int32

	alwaysPasses, alwaysFails     int32
	awkwardPenalty, downedPenalty int32

	generalTiers, generalLoss, movement []int32
	lossAt                              [101]int32 // by General Damage, from those
	generalDeath                        int32
	retest                              bool

	roundsAMinute                         int32
	crippledAtOnce, crippledBleeding      int32
	severedAtOnce, severedBleeding        int32
	decapitatedAtOnce, decapitatedBleeds  int32
	chestSlow, chestFast, abdomenBleeding int32

	bleedingPain, crippledPain, severedPain, chestPain int32
	mostPainLoss                                       int32
	painIncapacitates, painStuns, painKills            int32

	shotRules
	riseRounds int32
	healing    healing
	formulas   formulas
}

func readHouse(s *rules.Sheet) *house {
	h := &house{szTable: ReadTable(s)}
	h.die = s.Int("hitloc_die", 0, rules.Between(0, MaxRoll).Plausibly(0, 100), rules.Assumed,
		"roll the location on at least this many sides and miss above the table, so that small targets are harder to hit; 0 is off")
	h.readTiers(s)
	h.readChecks(s)
	h.readGeneralDamage(s)
	h.readBleeding(s)
	h.readPain(s)
	h.riseRounds = s.Int("rise_rounds", 5, rules.Between(0, mostTurns).Plausibly(1, 10), rules.Assumed,
		"turns that a fallen fighter who regenerates has to rise in, before the duel is lost")
	h.shotRules = readShotRules(s.Table("shots"))
	h.healing = readHealing(s.Table("healing"))
	h.formulas = readFormulas(s.Table("derive"))
	return h
}

var tierRange = rules.Between(1, 1000)

func (h *house) readTiers(s *rules.Sheet) {
	read := func(key, effects string, printed ...int32) []int32 {
		return rising(s, key, printed, tierRange, rules.Page, "percent of hp in "+effects)
	}
	const ofLimb = " that may cripple it, that cripples and may sever it, and that severs it"
	h.tiers[head] = read("head_tiers", "the head that knocks out and may kill, and that decapitates", 15, 30)
	h.tiers[arm] = read("arm_tiers", "an arm"+ofLimb, 20, 40, 60)
	h.tiers[chest] = read("chest_tiers", "the chest that incapacitates and may kill, and that kills", 80, 160)
	h.tiers[abdomen] = read("abdomen_tiers", "the abdomen that bleeds and may kill each round, and that kills", 60, 120)
	h.tiers[leg] = read("leg_tiers", "a leg"+ofLimb, 25, 50, 75)
	h.tiers[wing], h.tiers[tail] = h.tiers[arm], h.tiers[leg]
}

// rising reads a list of thresholds.
func rising(s *rules.Sheet, key string, fallback []int32, r rules.Range, origin rules.Origin, help string) []int32 {
	values := s.Ints(key, fallback, r, origin, help)
	if !slices.IsSorted(values) {
		s.Refuse(key, fmt.Sprintf("the tiers %v are out of order", values), "make each at least as high as the one before")
		return fallback
	}
	return values
}

func (h *house) readChecks(s *rules.Sheet) {
	h.alwaysPasses = s.Int("always_passes", 1, rules.Between(0, 10).Plausibly(0, 2), rules.Assumed, "a d20 of this or less passes any check; 0 for none")
	h.alwaysFails = s.Int("always_fails", 20, rules.Between(11, 21).Plausibly(19, 21), rules.Assumed, "a d20 of this or more fails any check; 21 for none")
	penalty := rules.Between(0, rules.MaxCharacteristic).Plausibly(2, 6)
	h.awkwardPenalty = s.Int("awkward_penalty", 4, penalty, rules.Assumed, "off attack and parry without the weapon arm")
	h.downedPenalty = s.Int("downed_penalty", 4, penalty, rules.Assumed, "off attack and parry with a lost leg")
}

func (h *house) readGeneralDamage(s *rules.Sheet) {
	h.generalTiers = rising(s, "general_tiers", []int32{25, 50, 75, 90}, rules.Between(1, 100), rules.Page,
		"percent of General Damage at which St, Dx and movement fall; the last calls for a Co check against unconsciousness")
	h.generalLoss = s.Ints("general_loss", []int32{1, 2, 3, 6}, rules.Between(0, rules.MaxCharacteristic), rules.Page, "St and Dx lost at each of those tiers")
	for general := range h.lossAt {
		if tier := reached(h.generalTiers, int32(general)); tier > 0 {
			h.lossAt[general] = h.generalLoss[tier-1]
		}
	}
	h.movement = s.Ints("general_movement", []int32{100, 75, 50, 25}, rules.Between(0, 100), rules.Page,
		"percent of the Movement Allowance left at each of those tiers, which slows a fighter who closes")
	h.generalDeath = s.Int("general_death", 100, rules.Between(1, 100), rules.Page, "percent of General Damage that kills")
	h.retest = s.Bool("retest_on_bleeding", false, rules.Assumed, "test every location against its lowered tiers whenever General Damage rises")
}

func (h *house) readBleeding(s *rules.Sheet) {
	h.roundsAMinute = s.Int("rounds_per_minute", 10, rules.Between(1, 60), rules.Published, "rounds between two losses of slow bleeding")
	t := s.Table("bleeding")
	read := func(key string, printed int32, help string) int32 {
		return t.Int(key, printed, rules.Between(0, 100), rules.Page, "percent of hp that "+help)
	}
	h.crippledAtOnce = read("crippled_at_once", 5, "a crippled limb bleeds at once")
	h.crippledBleeding = read("crippled_per_minute", 5, "a crippled limb bleeds each minute")
	h.severedAtOnce = read("severed_at_once", 10, "a severed limb bleeds at once")
	h.severedBleeding = read("severed_per_round", 10, "a severed limb bleeds each round")
	h.chestSlow = read("chest_per_minute", 5, "a chest wound bleeds each minute")
	h.chestFast = read("chest_per_round", 5, "a chest wound bleeds each round instead, after a failed Co check")
	h.abdomenBleeding = read("abdomen_per_round", 5, "a wound in the abdomen bleeds each round")
	h.decapitatedAtOnce = read("decapitated_at_once", 20, "a decapitated body bleeds at once")
	h.decapitatedBleeds = read("decapitated_per_round", 20, "a decapitated body bleeds each round")
}

func (h *house) readPain(s *rules.Sheet) {
	t := s.Table("pain")
	read := func(key string, printed, least int32, help string) int32 {
		return t.Int(key, printed, rules.Between(least, 1000), rules.Page, help)
	}
	h.bleedingPain = read("bleeding", 1, 0, "Pain Levels for each location that bleeds")
	h.crippledPain = read("crippled", 1, 0, "Pain Levels for each crippled limb")
	h.severedPain = read("severed", 2, 0, "Pain Levels for each severed limb")
	h.chestPain = read("chest", 3, 0, "Pain Levels for an incapacitating chest wound")
	h.mostPainLoss = read("most_loss", 10, 0, "the most St and Dx that pain takes away")
	h.painIncapacitates = read("incapacitation_check", 3, 1, "Pain Level from which more pain calls for a Co check against incapacitation")
	h.painStuns = read("unconsciousness_check", 6, 1, "Pain Level from which more pain calls for a Co check against unconsciousness")
	h.painKills = read("death_check", 10, 1, "Pain Level from which more pain calls for a Co check against death")
}

var d20 = rules.D(1, 20)

// needs returns the highest roll that passes a check against n.
func (h *house) needs(log *rules.Log, n int32) int32 {
	if log != nil {
		h.tellNeeds(log, n)
	}
	return max(h.alwaysPasses, min(n, h.alwaysFails-1))
}

// reached returns how many of the rising tiers n has reached.
func reached(tiers []int32, n int32) (count int) {
	for count < len(tiers) && n >= tiers[count] {
		count++
	}
	return count
}
