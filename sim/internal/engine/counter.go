package engine

import "math/bits"

// A counter tallies records in flat arrays, which are quick to add to, until it is drained into Counts.
// Records come to it in rising duel order.
type counter struct {
	outcomes [outcomeCount]uint32
	rounds   [1 << 14][2]uint64
	ended    [2][256]uint32 // by loser and Record.Last
	marks    [2][256]uint32
	seen     [endingCount]bool
	longest  uint16
	number   uint64 // of the first duel that lasted that long
}

// add counts the records of the duels numbered from first.
func (t *counter) add(records []Record, first uint64, c *Counts) {
	var blows, squares uint64
	var marks uint8
	for i := range records {
		r := &records[i]
		o := r.Outcome % outcomeCount
		t.outcomes[o]++
		t.rounds[r.Round%(1<<14)][o&killed]++
		t.ended[o.Loser()][r.Last]++
		blows += uint64(r.Blows)
		squares += uint64(r.Blows) * uint64(r.Blows)
		if !t.seen[o>>endingShift] || r.Round > t.longest {
			t.addRare(r, first+uint64(i), c)
		}
		marks |= r.Marks[0] | r.Marks[1]
	}
	if marks != 0 {
		t.addMarks(records)
	}
	c.Duels += uint64(len(records))
	c.Blows.Add(blows, squares)
}

func (t *counter) addRare(r *Record, number uint64, c *Counts) {
	if seen := &t.seen[r.Outcome>>endingShift]; !*seen {
		*seen = true
		c.example(r.Outcome.Ending(), number)
	}
	if r.Round > t.longest {
		t.longest, t.number = r.Round, number
	}
}

func (t *counter) addMarks(records []Record) {
	for i := range records {
		t.marks[0][records[i].Marks[0]]++
		t.marks[1][records[i].Marks[1]]++
	}
}

// drain moves what has been counted into c, and leaves the counter empty.
func (t *counter) drain(c *Counts) {
	if t.longest == 0 {
		return
	}
	for ending, seen := range &t.seen {
		if !seen {
			continue
		}
		outcomes := t.outcomes[ending<<endingShift:][:1<<endingShift]
		for i, n := range outcomes {
			if n != 0 {
				c.Outcomes[Outcome(ending<<endingShift+i)] += uint64(n)
			}
		}
		clear(outcomes)
	}
	c.addRounds(t.rounds[:t.longest+1], t.number)
	clear(t.rounds[:t.longest+1])
	for side := range c.Sides {
		for i := range c.Sides[side].Locations {
			c.Sides[side].Locations[i].Ended += uint64(t.ended[side][i+1])
		}
		for marks, n := range &t.marks[side] {
			for ; n != 0 && marks != 0; marks &= marks - 1 {
				c.Sides[side].Marks[bits.TrailingZeros(uint(marks))] += uint64(n)
			}
		}
	}
	t.ended, t.marks, t.seen, t.longest = [2][256]uint32{}, [2][256]uint32{}, [endingCount]bool{}, 0
}
