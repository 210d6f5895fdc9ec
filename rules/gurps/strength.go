package gurps

// damageTable gives thrust and swing from each strength up to the next row's.
var damageTable = []struct {
	strength      int32
	thrust, swing string
}{
	{1, "1d-6", "1d-5"}, {3, "1d-5", "1d-4"}, {5, "1d-4", "1d-3"}, {7, "1d-3", "1d-2"}, {9, "1d-2", "1d-1"},
	{10, "1d-2", "1d"}, {11, "1d-1", "1d+1"}, {12, "1d-1", "1d+2"}, {13, "1d", "2d-1"}, {14, "1d", "2d"},
	{15, "1d+1", "2d+1"}, {16, "1d+1", "2d+2"}, {17, "1d+2", "3d-1"}, {18, "1d+2", "3d"}, {19, "2d-1", "3d+1"},
	{20, "2d-1", "3d+2"}, {21, "2d", "4d-1"}, {22, "2d", "4d"}, {23, "2d+1", "4d+1"}, {24, "2d+1", "4d+2"},
	{25, "2d+2", "5d-1"}, {26, "2d+2", "5d"}, {27, "3d-1", "5d+1"}, {29, "3d", "5d+2"}, {31, "3d+1", "6d-1"},
	{33, "3d+2", "6d"}, {35, "4d-1", "6d+1"}, {37, "4d", "6d+2"}, {39, "4d+1", "7d-1"}, {45, "5d", "7d+1"},
	{50, "5d+2", "8d-1"}, {55, "6d", "8d+1"}, {60, "7d-1", "9d"}, {65, "7d+1", "9d+2"}, {70, "8d", "10d"},
	{75, "8d+2", "10d+2"}, {80, "9d", "11d"}, {90, "10d", "12d"}, {100, "11d", "13d"},
}

// pastTheTable is the strength from which the rulebook would add dice that the table does not have.
const pastTheTable = 110

// basicDamage returns the dice of "thr" or "sw".
func basicDamage(word string, strength int32) string {
	row := damageTable[0]
	for _, next := range damageTable {
		if next.strength <= strength {
			row = next
		}
	}
	if word == "sw" {
		return row.swing
	}
	return row.thrust
}
