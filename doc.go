// Package duelsim is a Monte Carlo balance simulator for hit-location rules. Its program is cmd/sim.
//
// A program of your own loads a scenario with [example.com/duelsim/scenarios], runs it with
// [example.com/duelsim/sim], studies it with [example.com/duelsim/sim/study], and writes it up with
// [example.com/duelsim/reports]. [example.com/duelsim/rules] is for adding a game.
package duelsim
