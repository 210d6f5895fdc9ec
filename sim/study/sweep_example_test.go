package study_test

import (
	"context"
	"fmt"
	"log"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

func ExampleSweep() {
	ctx := context.Background()
	s, err := scenarios.Load("", scenarios.Change{Key: "rulesets", Value: "hitloc"}, scenarios.Change{Key: "duels", Value: "20k"})
	if err != nil {
		log.Fatal(err)
	}
	sweep, err := study.NewSweep(ctx, s, []scenarios.Axis{{Key: "b.armour", Values: []string{"none", "plate"}}}, sim.Shard{})
	if err != nil {
		log.Fatal(err)
	}
	pool, err := sim.NewPool(sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := sweep.Run(ctx, pool); err != nil {
		log.Fatal(err)
	}
	for point, err := range sweep.Points() {
		if err != nil {
			log.Fatal(err)
		}
		figure := point.Summaries[0].Figures[0]
		fmt.Printf("%s: %s is %.1f\n", sweep.Name(point.Number), figure.Metric, figure.Value)
	}
	// Output:
	// b.armour=none: a.win is 0.5
	// b.armour=plate: a.win is 0.1
}

func ExampleComparison() {
	base, err := scenarios.Load("", scenarios.Change{Key: "rulesets", Value: "hitloc"}, scenarios.Change{Key: "duels", Value: "20k"})
	if err != nil {
		log.Fatal(err)
	}
	variant, err := base.With(scenarios.Change{Key: "a.weapon", Value: "mace"})
	if err != nil {
		log.Fatal(err)
	}
	comparison, err := study.NewComparison(base, variant)
	if err != nil {
		log.Fatal(err)
	}
	pool, err := sim.NewPool(sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := comparison.Run(context.Background(), pool); err != nil {
		log.Fatal(err)
	}
	shift := comparison.Shifts()[0]
	fmt.Printf("%s moves by %.2f; clear: %v\n", shift.Metric, shift.Value, shift.Clear())
	// Output: a.win moves by -0.07; clear: true
}
