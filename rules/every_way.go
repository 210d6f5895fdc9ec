package rules

// exactSpan is how many numbers exact odds divide among a step's answers.
const exactSpan = 1 << 62

// EveryWay runs a step once for every way in which its dice can fall, which gives exact odds with no sampling.
// The step starts from the same state each time, and may end by asking for [Dice.Likelihood]. Ways rarer than
// 1 in 2^46 are not told apart.
func EveryWay(step func(d *Dice)) {
	var d Dice
	for at := uint64(0); at < exactSpan; {
		d.Reset(at, exactSpan, 0)
		step(&d)
		length, _ := d.Stretch()
		at += length
	}
}

// Likelihood returns, within [EveryWay], the chance of the answers that the dice have given so far.
func (d *Dice) Likelihood() float64 {
	length, _ := d.Stretch()
	return float64(length) / exactSpan
}
