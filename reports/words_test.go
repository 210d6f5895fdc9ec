package reports_test

import (
	"fmt"

	"example.com/duelsim/reports"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

func ExampleFormat() {
	fmt.Println(reports.Format(sim.Figure{Metric: sim.Metric{Unit: sim.Share}, Estimate: sim.ShareOf(408, 1000)}))
	// Output: 40.8% 37.8 to 43.9%
}

func ExampleRunCommand() {
	s, err := scenarios.Load("knight-ogre", scenarios.Change{Key: "b.name", Value: "Old Grim"})
	if err != nil {
		panic(err)
	}
	fmt.Println(reports.RunCommand(s))
	// Output: sim run knight-ogre --set 'b.name=Old Grim' --duels 1000000 --seed 1
}
