// Package gurps is GURPS Fourth Edition's melee: hit locations, wounding modifiers, crippling, knockdown and death,
// with the Martial Arts locations, strikes at weapons and bodies that are not human.
package gurps

import "example.com/duelsim/rules"

// Ruleset returns the game.
func Ruleset() rules.Ruleset {
	return rules.Define[core](rules.Definition[*house, fighter]{
		Game:         rules.Game{ID: "gurps", Name: "GURPS", Credit: "GURPS Fourth Edition, by Steve Jackson Games"},
		RoundSeconds: 1,
		RoundOrigin:  rules.Published,
		House:        readHouse,
		Derive:       derive,
		Offence:      readOffence,
	})
}

const (
	massiveInjury rules.Cause = iota + 1
	deathRoll
	bloodLoss
	knockedOut
	passedOut
	mortalWound
	bothArms
	blinded
	brokenWeapon
)

var endings = rules.Endings{
	massiveInjury: {Name: "massive_injury", State: rules.Dead, Help: "more injury than any body survives"},
	deathRoll:     {Name: "death_roll", State: rules.Dead, Help: "a failed roll against death"},
	bloodLoss:     {Name: "blood_loss", State: rules.Dead, Help: "blood loss", Optional: true},
	knockedOut:    {Name: "knocked_out", State: rules.Unconscious, Help: "a badly failed knockdown roll"},
	passedOut:     {Name: "passed_out", State: rules.Unconscious, Help: "passing out with no hit points left"},
	mortalWound:   {Name: "mortal_wound", State: rules.Incapacitated, Help: "a mortal wound"},
	bothArms:      {Name: "both_arms", State: rules.Disabled, Help: "the loss of both arms"},
	blinded:       {Name: "blinded", State: rules.Disabled, Help: "the loss of both eyes", Optional: true},
	brokenWeapon:  {Name: "broken_weapon", State: rules.Disabled, Help: "a broken weapon", Optional: true},
}
