// Package traveller is RCS, a set of house rules for MegaTraveller: a 6×6 grid of locations, and damage that comes
// off Strength, Dexterity and Endurance.
package traveller

import "example.com/duelsim/rules"

// Ruleset returns the game.
func Ruleset() rules.Ruleset {
	return rules.Define[core](rules.Definition[*house, fighter]{
		Game: rules.Game{ID: "traveller", Name: "RCS for MegaTraveller",
			Credit: "house rules from the MegaTraveller wiki"},
		RoundSeconds: 3,
		RoundOrigin:  rules.Published,
		House:        readHouse,
		Derive:       derive,
		Offence:      newOffence,
	})
}

// The locations.
const (
	head = iota
	chest
	abdomen
	upperRightArm
	lowerRightArm
	upperLeftArm
	lowerLeftArm
	upperRightLeg
	lowerRightLeg
	upperLeftLeg
	lowerLeftLeg
	nearMiss // an empty cell of the grid
)

// The parts. A limb's counts the damage of its upper and lower halves together; the trunk's stays 0.
const (
	trunk = iota
	rightArm
	leftArm
	rightLeg
	leftLeg
)

var partNames = [...]string{rightArm: "right_arm", leftArm: "left_arm", rightLeg: "right_leg", leftLeg: "left_leg"}

// The zones: the page has one paragraph for each, whichever side is struck.
const (
	headZone = iota
	chestZone
	abdomenZone
	upperArm
	lowerArm
	upperLeg
	lowerLeg
	zones
)

var locations = [...]struct {
	name       string
	part, zone int32
}{
	head:          {"head", trunk, headZone},
	chest:         {"chest", trunk, chestZone},
	abdomen:       {"abdomen", trunk, abdomenZone},
	upperRightArm: {"upper_right_arm", rightArm, upperArm},
	lowerRightArm: {"lower_right_arm", rightArm, lowerArm},
	upperLeftArm:  {"upper_left_arm", leftArm, upperArm},
	lowerLeftArm:  {"lower_left_arm", leftArm, lowerArm},
	upperRightLeg: {"upper_right_leg", rightLeg, upperLeg},
	lowerRightLeg: {"lower_right_leg", rightLeg, lowerLeg},
	upperLeftLeg:  {"upper_left_leg", leftLeg, upperLeg},
	lowerLeftLeg:  {"lower_left_leg", leftLeg, lowerLeg},
	nearMiss:      {"near_miss", trunk, chestZone}, // a Danger Space does plain damage, as to the chest
}

func locationNames() []string {
	names := make([]string, len(locations))
	for i, l := range locations {
		names[i] = l.name
	}
	return names
}

// The characteristics that take damage, in the order that breaks ties.
const (
	end = iota
	str
	dex
)

var characteristicKeys = []string{end: "end", str: "str", dex: "dex"}

const (
	endAtZero rules.Cause = iota + 1 // these three are in the order of the characteristics
	strAtZero
	dexAtZero
	knockout
	concussion
	allAtZero
	bothArms
)

var endings = rules.Endings{
	endAtZero:  {Name: "end_at_zero", State: rules.Unconscious, Help: "Endurance at 0"},
	strAtZero:  {Name: "str_at_zero", State: rules.Unconscious, Help: "Strength at 0"},
	dexAtZero:  {Name: "dex_at_zero", State: rules.Unconscious, Help: "Dexterity at 0"},
	knockout:   {Name: "knockout", State: rules.Unconscious, Help: "the non-lethal damage of a blow to the head"},
	concussion: {Name: "concussion", State: rules.Unconscious, Help: "a concussion"},
	allAtZero:  {Name: "all_three_at_zero", State: rules.Dead, Help: "Strength, Dexterity and Endurance all at 0"},
	bothArms:   {Name: "both_arms", State: rules.Disabled, Help: "the loss of both arms"},
}
