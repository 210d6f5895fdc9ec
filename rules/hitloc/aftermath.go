package hitloc

import "example.com/duelsim/rules"

// Aftermath leaves the wounds as help finds them, for [fighter.Rest]. How the duel ended stays as it was.
func (f *fighter) Aftermath(d *rules.Dice, minutes int32) rules.Sequel {
	if f.regenerating() {
		d.Tell("goes on regenerating until every wound has closed")
		return rules.Sequel{}
	}
	rounds := minutes * f.roundsAMinute
	if f.regeneration > 0 {
		rounds = min(rounds, int32(f.waiting))
	}
	fast, slow := int32(f.fast), int32(f.slow)
	blood := int64(fast)*int64(rounds) + int64(slow)*int64(rounds/f.roundsAMinute)
	if fast+slow > 0 {
		d.Tell("at {}% General Damage, bleeds {}% a round and {}% a minute, for {} rounds", int32(f.general), fast, slow, rounds)
	}
	switch {
	case blood >= int64(f.generalDeath)-int64(f.general):
		d.Tell("General Damage reaches {}% in that time", f.generalDeath)
		return rules.Sequel{Dies: true}
	case f.retest && blood > 0:
		return rules.Sequel{Dies: f.diesRoundByRound(d, rounds)}
	case f.diesOfAbdomen(d, rounds):
		return rules.Sequel{Dies: true}
	case blood > 0:
		f.general += int16(blood)
		d.Tell("General Damage has reached {}% by then", int32(f.general))
	}
	return rules.Sequel{}
}

// diesOfAbdomen rolls that many rounds of checks. It is quick however many they are, since the first failure ends it.
func (f *fighter) diesOfAbdomen(d *rules.Dice, rounds int32) bool {
	if f.needs(nil, f.co) >= d20.Max() {
		return false
	}
	for range rounds * (f.hurt & f.of[abdomen]).count() {
		if !f.passes(d, "Co check against death from the abdomen") {
			return true
		}
	}
	return false
}

// diesRoundByRound is for bleeding that opens other wounds. The rounds are few, or the bleeding alone would kill.
func (f *fighter) diesRoundByRound(d *rules.Dice, rounds int32) bool {
	out := f.out
	f.awaitsHelp = true
	for round := int32(1); round <= rounds && !f.gone(); round++ {
		if f.fast == 0 && f.hurt&f.of[abdomen] == 0 { // nothing happens until the minute is up
			round += (f.roundsAMinute - round%f.roundsAMinute) % f.roundsAMinute
		}
		if round <= rounds {
			f.upkeep(d, round%f.roundsAMinute == 0)
		}
	}
	dies := f.gone()
	f.out, f.awaitsHelp = out, false
	return dies
}
