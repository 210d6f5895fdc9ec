package hitloc

import "example.com/duelsim/rules"

// A spell is an attack that needs no weapon and cannot be parried. The page says only what its damage does.
type spell struct {
	always, whileIncapacitated bool
	general                    bool
	skill                      int32
	damage                     rules.Roll
}

func readSpell(s *rules.Sheet, attack int32) spell {
	sp := spell{
		always: s.Bool("casts", false, rules.Assumed, "attacks with the spell in place of the weapon"),
		whileIncapacitated: s.Bool("casts_incapacitated", false, rules.Page,
			"the spell needs only a word or a thought, so the fighter goes on with it while incapacitated or disabled"),
		general: s.Choice("spell_kind", "general", []string{"general", "specific"}, rules.Page,
			"an area spell does General Damage, which armour does not stop; a specific one strikes a location") == "general",
		skill:  s.Int("spell_skill", attack, skillRange(attack), rules.Assumed, "d20 check to cast: attack"),
		damage: s.Roll("spell_damage", rules.D(1, 6), rules.Assumed, "damage dice of the spell"),
	}
	warnIfHarmless(s, "spell_damage", sp.damage)
	for _, key := range []string{"spell_kind", "spell_skill", "spell_damage"} {
		if s.Given(key) && !sp.always && !sp.whileIncapacitated {
			s.Warn(key, "this fighter never casts, so it does nothing", "set casts or casts_incapacitated to true")
		}
	}
	return sp
}

// castSpell suffers from pain alone: the rest of a handicap is to St, Dx and the use of a weapon.
func (f *fighter) castSpell(log *rules.Log) rules.Action {
	if f.out != 0 {
		log.TellOf(f.state().String(), "is {name}, but can still cast by word or thought")
	}
	pain := f.painLoss()
	if pain > 0 {
		log.Tell("spell skill {} less {} for pain", f.spell.skill, pain)
	}
	return rules.Action{Attacks: 1, Skill: f.needs(log, f.spell.skill-pain), Kind: cast}
}

// generalHarm leaves a spell's damage in hit points for one who regenerates, since their fraction is in the core.
func (f *fighter) generalHarm(log *rules.Log, part *rules.Part, damage int32) rules.Harm {
	if damage == 0 {
		return rules.Harm{}
	}
	if f.regeneration == 0 {
		percent, fraction := f.inPercent(log, damage, int32(*part))
		damage, *part = min(percent, f.generalDeath), rules.Part(fraction)
	}
	return rules.Harm{Location: f.wholeBody(), Damage: damage, Kind: generalDamage}
}

// takeGeneral suffers such a harm.
func (f *fighter) takeGeneral(d *rules.Dice, damage int32) {
	if f.regeneration > 0 {
		percent, fraction := f.inPercent(d.Log, damage, int32(f.fraction))
		damage, f.fraction = percent, int16(fraction)
	}
	f.addGeneral(d, damage, areaSpell)
}

// inPercent turns a spell's hit points into whole percent. The fraction waits for the next one.
func (f *fighter) inPercent(log *rules.Log, damage, carried int32) (percent, fraction int32) {
	hundredths := carried + 100*damage
	percent = hundredths / f.hp
	log.Tell("{} of {} hit points in General Damage is {}%, with any fraction carried over", damage, f.hp, percent)
	return percent, hundredths % f.hp
}
