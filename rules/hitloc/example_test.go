package hitloc_test

import (
	"fmt"

	"example.com/duelsim/rules/hitloc"
)

func ExamplePrintedRow() {
	row := hitloc.PrintedRow(5)
	for i, area := range hitloc.Areas() {
		fmt.Printf("%s: %d of %d rolls\n", area, row.Rolls(i), row.Highest())
	}
	// Output:
	// head: 7 of 75 rolls
	// arms: 15 of 75 rolls
	// chest: 23 of 75 rolls
	// abdomen: 15 of 75 rolls
	// legs: 15 of 75 rolls
}

func ExampleRow_Check() {
	fmt.Println(hitloc.Row{10, 30, 25, 80, 100}.Check())
	// Output: the chest band ends at 25, before the arms band's 30
}
