// Package scenarios loads a scenario: two fighters, the frame of their duel, house rules, and what to run.
//
// A scenario is a TOML file or the name of a built-in one. Later wins: the base scenario, a fighter's base, [both],
// [a] and [b], and then each [Change]. Bad input comes back as [rules.Faults], with every fault that was found.
package scenarios
