package text

import "fmt"

// Runs lists rising numbers as a sentence does, with three or more in a row as one run: "1 to 5, 8 and 9".
func Runs(numbers []int32) string {
	var parts []string
	for first := 0; first < len(numbers); {
		last := first
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		if last-first >= 2 {
			parts, first = append(parts, fmt.Sprint(numbers[first], " to ", numbers[last])), last+1
		} else {
			parts, first = append(parts, fmt.Sprint(numbers[first])), first+1
		}
	}
	return List(parts, "and")
}
