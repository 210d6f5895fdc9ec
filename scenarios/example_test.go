package scenarios_test

import (
	"fmt"
	"log"

	"example.com/duelsim/scenarios"
)

func ExampleLoad() {
	s, err := scenarios.Load("knight-ogre", scenarios.Change{Key: "b.weapon", Value: "greataxe"}, scenarios.Change{Key: "duels", Value: "50k"})
	if err != nil {
		log.Fatal(err)
	}
	ogre := s.Fighters()[1]
	fmt.Println(s.Title(), s.Duels(), ogre.Size, ogre.TwoHanded)
	// Output: Knight against Ogre 50000 23 true
}

func ExampleLoader_Parse() {
	_, err := scenarios.Loader{}.Parse("duel.toml", []byte("[a]\nstrenght = 14\nsize = 2000\n"))
	fmt.Println(err)
	// Output:
	// duel.toml:2:1: a.strenght: unknown key `strenght`; did you mean `strength`?
	// duel.toml:3:1: a.size: `2000` is past the limit; give a value from 0 to 1000
}
