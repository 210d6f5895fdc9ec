package rules

import (
	"fmt"
	"math/big"
	"strings"
	"sync"
)

// A handful is some dice of one kind. A negative count takes them off the total.
type handful struct{ count, sides int32 }

// A pool is the dice of a roll, with their odds.
type pool struct {
	name     string
	handfuls []handful
	least    int32
	// atMost[i] is the chance of least+i or less in units of 2^-64, rounded down. The highest total, which
	// is certain, is left out.
	atMost []uint64
}

// pools remembers odds, since every point of a sweep asks for the same ones.
var pools struct {
	sync.Mutex
	byName map[string]*pool
	totals int
}

// mostTotalsKept bounds that memory at 8 MB.
const mostTotalsKept = 1 << 20

func poolOf(handfuls []handful) *pool {
	var name strings.Builder
	for _, h := range handfuls {
		fmt.Fprintf(&name, "%+dd%d", h.count, h.sides)
	}
	p := &pool{name: strings.TrimPrefix(name.String(), "+"), handfuls: handfuls}

	pools.Lock()
	defer pools.Unlock()
	if known := pools.byName[p.name]; known != nil {
		return known
	}
	p.workOutOdds()
	if pools.totals += len(p.atMost) + 16; pools.byName == nil || pools.totals > mostTotalsKept {
		pools.byName, pools.totals = map[string]*pool{}, len(p.atMost)
	}
	pools.byName[p.name] = p
	return p
}

// workOutOdds counts the ways to each total in whole numbers, so that every platform gets the same odds.
func (p *pool) workOutOdds() {
	ways, all := []big.Int{*big.NewInt(1)}, big.NewInt(1)
	for _, h := range p.handfuls {
		p.least += min(h.count, h.count*h.sides)
		for range max(h.count, -h.count) {
			ways = addDie(ways, int(h.sides))
			all.Mul(all, big.NewInt(int64(h.sides)))
		}
	}
	var sum, share big.Int
	p.atMost = make([]uint64, len(ways)-1)
	for i := range p.atMost {
		sum.Add(&sum, &ways[i])
		p.atMost[i] = share.Quo(share.Lsh(&sum, 64), all).Uint64()
	}
}

// addDie turns the ways to each total into those with one more die: a sum over a sliding window, made in place.
func addDie(ways []big.Int, sides int) []big.Int {
	ways = append(ways, make([]big.Int, sides-1)...)
	for i := 1; i < len(ways); i++ {
		ways[i].Add(&ways[i], &ways[i-1])
	}
	for i := len(ways) - 1; i >= sides; i-- {
		ways[i].Sub(&ways[i], &ways[i-sides])
	}
	return ways
}
