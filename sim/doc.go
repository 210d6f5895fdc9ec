// Package sim runs duels and turns their tallies into estimates.
//
// [Run] counts a scenario's duels and [Replay] tells one of them. A duel depends on the scenario, the seed and its
// number alone: never on the workers, the engine or the shards. A [Pool] is for programs that make many runs.
package sim
