// Command asm writes the engine's vector kernels as Go assembly. It is a module of its own, so that building
// duelsim needs neither it nor avo. Run it with `go generate ./sim/internal/engine`.
//
// Each loop is written once, in turns.go, follow.go, blows.go or records.go, against the instruction set of vector.go.
// Constants and offsets are read from the engine's source, so a layout is declared in one place.
package main

import "github.com/mmcloughlin/avo/build"

func main() {
	loadEngine("..")
	build.ConstraintExpr("!purego")
	for _, set := range []instructionSet{avx512{}, avx2{}} {
		k := kernel{set}
		k.split()
		k.turns()
		k.follow()
		k.attacks()
		k.strikes()
		k.wounds()
		k.apply()
		k.retire()
		k.tally()
		k.record()
	}
	build.Generate()
}
