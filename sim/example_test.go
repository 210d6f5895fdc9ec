package sim_test

import (
	"context"
	"fmt"
	"log"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

func ExampleRun() {
	s, err := scenarios.Load("", scenarios.Change{Key: "duels", Value: "200k"})
	if err != nil {
		log.Fatal(err)
	}
	result, err := sim.Run(context.Background(), s, sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, tally := range result.Tallies {
		blows, _ := tally.Figure("duel.blows_mean")
		fmt.Printf("%s: about %.0f blows\n", tally.Match().Game.ID, blows.Value)
	}
	// Output:
	// hitloc: about 5 blows
	// traveller: about 2 blows
	// larp: about 8 blows
	// gurps: about 3 blows
}

func ExampleReplay() {
	s, err := scenarios.Load("knight-ogre")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sim.Replay(s.Matches()[0], s.Seed(), 42).Verdict)
	// Output: Knight wins in round 13, after 15 blows: Ogre is unconscious, by a knockout blow to the head.
}
