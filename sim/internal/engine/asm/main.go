// Command asm writes the engine's vector kernels as Go assembly. It is a module of its own, so that building
// duelsim needs neither it nor avo. Run it with `go generate ./sim/internal/engine`.
//
// Each loop is written once, in turns.go, follow.go, blows.go or records.go, against the instruction set of vector.go.
// Constants and offsets are read from the engine's source, so a layout is declared in one place.
package main

import "github.com/mmcloughlin/avo/build"

func main() {
	loadEngine("..")
	// The race detector cannot see what assembly reads, so it would miss the order in which workers share tables.
	build.ConstraintExpr("!purego,!race")
	for _, set := range []instructionSet{avx512{}, avx2{}} {
		k := kernel{set}
		k.toss()
		k.swingCalm()
		k.lookUpTurns()
		k.followLinks()
		k.swingBusy()
		k.lookUpStrikes()
		k.lookUpWounds()
		k.giveWounds()
		k.lookUpEnds()
		k.writeRecords()
	}
	hurtParts("hurtPartsAMD64", false)
	hurtParts("hurtSharedPartsAMD64", true)
	build.Generate()
}
