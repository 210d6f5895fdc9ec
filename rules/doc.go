// Package rules says what a ruleset is: its dice, its settings, the steps of a duel, and the frame that all
// games share. It reads no files and prints nothing.
//
// A game is a type that implements [Combatant], handed to [Define]. Its steps ask [Dice] questions and change
// the fighter's core, and nothing else; that is what lets an engine keep their answers in tables. Its numbers are
// read from a [Sheet], where one call both declares a setting and gives its value.
//
// Rules count in int32, so that every platform fights the same duel. Floats have no place in a step.
package rules
