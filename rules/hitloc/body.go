package hitloc

import (
	"math/bits"

	"example.com/duelsim/rules"
)

// A kind is how a location takes a wound. The first five are the page's, in the order of a [Row].
type kind uint8

const (
	head kind = iota
	arm
	chest
	abdomen
	leg
	wing
	tail
	kinds
)

var kindNames = []string{"head", "arm", "chest", "abdomen", "leg", "wing", "tail"}

// A set holds locations: bit i is the one with index i.
type set uint64

func only(location int32) set { return 1 << uint(location) }

func (s set) has(location int32) bool { return s&only(location) != 0 }

func (s set) count() int32 { return int32(bits.OnesCount64(uint64(s))) }

// first returns the lowest location alone, or the empty set.
func (s set) first() set { return s & -s }

func (s set) firstIndex() int32 { return int32(bits.TrailingZeros64(uint64(s))) }

type location struct {
	name  string
	kind  kind
	tiers []int32 // percent of hp
}

// A body is a person's locations or a monster's. Each location is a part too, which counts its Specific Damage.
type body struct {
	locations []location
	human     bool

	of                  [kinds]set
	limbs               set
	weaponArm, otherArm set
}

var person = []location{
	{name: "head", kind: head},
	{name: "right_arm", kind: arm}, {name: "left_arm", kind: arm},
	{name: "chest", kind: chest},
	{name: "abdomen", kind: abdomen},
	{name: "right_leg", kind: leg}, {name: "left_leg", kind: leg},
}

func (h *house) personsBody() body {
	b := body{human: true}
	for _, l := range person {
		b.add(location{l.name, l.kind, h.tiers[l.kind]})
	}
	return b
}

// add appends a location. The weapon is in right_arm if there is one, and else in the first arm.
func (b *body) add(l location) {
	it := only(int32(len(b.locations)))
	b.locations = append(b.locations, l)
	b.of[l.kind] |= it
	b.limbs = b.of[arm] | b.of[leg] | b.of[wing] | b.of[tail]
	if l.kind == arm && (b.weaponArm == 0 || l.name == "right_arm") {
		b.weaponArm = it
	}
	b.otherArm = (b.of[arm] &^ b.weaponArm).first()
}

func namesOf(locations []location) []string {
	names := make([]string, len(locations))
	for i, l := range locations {
		names[i] = l.name
	}
	return names
}

// Two places follow a body's own locations: one for General Damage, and one for a blow that finds no location.
const wholeBodyName, missName = "whole_body", "miss"

// wholeBody's part holds the General Damage that falls short of a whole percent, in hundredths of a hit point.
func (b *body) wholeBody() int32 { return int32(len(b.locations)) }

func (b *body) miss() int32 { return b.wholeBody() + 1 }

// A table says where blows from one direction land.
type table struct {
	bands   []band
	ends    []int32 // the highest roll of each band
	highest int32
}

// A band is one location, or a right and a left one that a coin chooses between.
type band struct {
	name   string
	first  int32
	paired bool
}

func (t *table) add(b band, rolls int32) {
	t.highest += rolls
	t.bands, t.ends = append(t.bands, b), append(t.ends, t.highest)
}

// personsTable lays a row over the locations of [person].
func personsTable(row Row) (t table) {
	first := int32(0)
	for area, name := range Areas() {
		paired := kind(area) == arm || kind(area) == leg
		t.add(band{name, first, paired}, row.Rolls(area))
		first++
		if paired {
			first++
		}
	}
	return t
}

func (f *fighter) Profile() rules.Profile {
	p := rules.Profile{Endings: endings, Human: f.human, Tick: f.roundsAMinute, WholeBody: f.seesAllParts(), Opens: true}
	if f.regeneration > 0 {
		p.Regrows = rules.Regrows{Points: f.regeneration, Order: f.byUrgency()}
	}
	p.Keys = rules.Keys{Armour: []string{"armour"}, Rise: "rise_rounds", Sz: "sz",
		Stats: append([]string{"sz", "st", "dx", "co", "hp", "attack", "parry", "shield", "damage", "armour"}, f.reach.Stats()...)}
	for i, l := range f.locations {
		p.Locations = append(p.Locations, rules.Location{Name: l.name, Part: int32(i)})
	}
	p.Locations = append(p.Locations, rules.Location{Name: wholeBodyName, Part: f.wholeBody(), Optional: true})
	if f.sz == 0 || f.die > 0 {
		p.Locations = append(p.Locations, rules.Location{Name: missName, Part: f.wholeBody(), OffBody: true, Optional: true})
	}
	return p
}
