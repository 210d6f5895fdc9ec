// Package study answers the questions that take many runs, such as which Sz table or which value gives the
// balance that a designer wants.
//
// Like a single run, a study depends only on its scenario and seed, never on the workers or the engine.
package study
