package study_test

import (
	"context"
	"fmt"
	"log"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

func ExampleBlow() {
	s, err := scenarios.Load("", scenarios.Change{Key: "rulesets", Value: "hitloc"}, scenarios.Change{Key: "duels", Value: "1000"})
	if err != nil {
		log.Fatal(err)
	}
	result, err := study.Blow(context.Background(), s, sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	odds := result.Victims[0].Locations[0]
	fmt.Printf("%.0f%% of blows land on the %s, and %.1f%% of those kill\n", 100*odds.Chance, odds.Location, 100*odds.Dead)
	// Output: 10% of blows land on the head, and 77.1% of those kill
}

func ExampleCampaign() {
	s, err := scenarios.Load("", scenarios.Change{Key: "rulesets", Value: "larp"}, scenarios.Change{Key: "duels", Value: "2000"})
	if err != nil {
		log.Fatal(err)
	}
	result, err := study.Campaign(context.Background(), s, sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	standing := result.Tallies[0].Standings()[4]
	fmt.Printf("after %d fights: alive %.1f, unmaimed %.1f\n", standing.Fights, standing.Alive.Value, standing.Unmaimed.Value)
	// Output: after 5 fights: alive 1.0, unmaimed 0.6
}
