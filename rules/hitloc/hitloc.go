// Package hitloc is Sword and Axe, the Anarea combat system by P. R. Wild: hit locations by Sz, wounds in tiers
// that are shares of a fighter's hit points, bleeding and pain.
package hitloc

import "example.com/duelsim/rules"

// Ruleset returns the game.
func Ruleset() rules.Ruleset {
	return rules.Define[core](rules.Definition[*house, fighter]{
		Game:         rules.Game{ID: "hitloc", Name: "Sword and Axe", Credit: "the Anarea combat system, by P. R. Wild"},
		RoundSeconds: 6,
		RoundOrigin:  rules.Published,
		House:        readHouse,
		Derive:       derive,
		Offence:      newOffence,
	})
}

// The causes. There is room for 16 in [core.suffers].
const (
	decapitation rules.Cause = iota + 1
	headWound
	knockout
	chestDestroyed
	chestWound
	chestBroken
	abdomenDestroyed
	abdomenWound
	bloodLoss
	faint
	painDeath
	painFaint
	painCollapse
	weakness
	noArms
	areaSpell
)

var endings = rules.Endings{
	decapitation:     {Name: "decapitation", State: rules.Dead, Help: "decapitation"},
	headWound:        {Name: "head_wound", State: rules.Dead, Help: "a fatal head wound"},
	knockout:         {Name: "knockout", State: rules.Unconscious, Help: "a knockout blow to the head"},
	chestDestroyed:   {Name: "chest_destroyed", State: rules.Dead, Help: "a destroyed chest"},
	chestWound:       {Name: "chest_wound", State: rules.Dead, Help: "a fatal chest wound"},
	chestBroken:      {Name: "chest_broken", State: rules.Incapacitated, Help: "broken bones in the chest"},
	abdomenDestroyed: {Name: "abdomen_destroyed", State: rules.Dead, Help: "a destroyed abdomen"},
	abdomenWound:     {Name: "abdomen_wound", State: rules.Dead, Help: "a fatal wound in the abdomen"},
	bloodLoss:        {Name: "blood_loss", State: rules.Dead, Help: "blood loss"},
	faint:            {Name: "faint", State: rules.Unconscious, Help: "a faint from General Damage"},
	painDeath:        {Name: "pain_death", State: rules.Dead, Help: "pain that kills"},
	painFaint:        {Name: "pain_faint", State: rules.Unconscious, Help: "a faint from pain"},
	painCollapse:     {Name: "pain", State: rules.Incapacitated, Help: "pain"},
	weakness:         {Name: "collapse", State: rules.Incapacitated, Help: "collapse, with no St or Dx left"},
	noArms:           {Name: "both_arms", State: rules.Disabled, Help: "the loss of both arms"},
	areaSpell:        {Name: "area_spell", State: rules.Dead, Help: "General Damage from a spell", Optional: true},
}
