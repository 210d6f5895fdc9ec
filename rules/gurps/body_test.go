package gurps

import (
	"fmt"
	"strings"
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
)

// bodyKeys gives b the locations, where ">" leads into a sub-table.
func bodyKeys(roll, locations string, more ...string) []string {
	keys := append(more, "b.keys.body.roll="+roll)
	for key := range strings.FieldsSeq(locations) {
		keys = append(keys, "b.keys.body.locations."+strings.ReplaceAll(key, ">", ".locations."))
	}
	return keys
}

const beast = `head.slots=1 head>skull.slots=2 head>face.slots=4 foreleg.kind=leg foreleg.slots=2 foreleg.count=2 torso.slots=2
	hind_leg.slots=1 hind_leg.count=2 flank.same_as=torso flank.slots=1 foot.slots=2 foot.count=4 tail.slots=1 tail.to_hit=-1 tail.extra_dr=3`

func TestABodyOfOnesOwn(t *testing.T) {
	b := newBout(t, bodyKeys("1d10", beast, "a.keys.aim=random")...)
	got := odds(b, func(d *rules.Dice) string { return b.body.locations[b.body.random.pick(d)].name })
	for name, want := range map[string]float64{"skull": 0.1 / 3, "face": 0.2 / 3, "left_foreleg": 0.1, "torso": 0.3,
		"right_hind_leg": 0.05, "foot_3": 0.05, "tail": 0.1} {
		near(t, name, got[name], want)
	}
	equal(t, "human", b.side.Human, false)
	equal(t, "the tail's DR", b.take("tail", "5 cr").injury, 2)
	equal(t, "to hit the tail", newBout(t, bodyKeys("1d10", beast, "a.keys.aim=tail")...).offence.toHit, -1)
	equal(t, "DR for a pair", newBout(t, bodyKeys("1d10", beast, "b.keys.dr.foreleg=2")...).take("left_foreleg", "5 cr").injury, 3)
}

func TestFourLegsAndNaturalWeapons(t *testing.T) {
	b := newBout(t, bodyKeys("1d10", beast, "b.keys.hp=30")...)
	b.suffer("right_foreleg", "16 cr")
	b.suffer("foot_1", "11 cr") // of the same leg
	equal(t, "one leg", b.posture, standing)
	b.suffer("foot_4", "11 cr")
	equal(t, "two legs", b.posture, lying)

	b = newBout(t, "b.keys.natural_weapon=true")
	b.Wound(rulestest.Lucky(), b.take("spine", "14 cr").packed())
	equal(t, "knocked down, still armed", [2]any{b.stunned, b.unready}, [2]any{true, uint8(0)})
	b.suffer("right_hand", "4 cr")
	equal(t, "a biter", b.awkward, false)
	b = newBout(t, "b.keys.natural_weapon=true", "b.keys.needs_arms=true")
	b.suffer("right_hand", "4 cr")
	equal(t, "a boxer", [2]any{b.awkward, b.unready}, [2]any{true, uint8(0)})
}

func TestLimbsFindTheirEnds(t *testing.T) {
	b := newBout(t, bodyKeys("1d4", "left_arm.slots=1 left_arm>elbow.slots=6 right_arm.slots=1 third_arm.slots=1 hand.slots=1 hand.count=2")...)
	partOf := func(name string) int32 { return b.body.locations[b.body.find(name)].part }
	equal(t, "a hand goes by its side", partOf("right_hand"), partOf("right_arm"))
	equal(t, "a sub-table shares its limb", partOf("elbow"), partOf("left_arm"))
	b.suffer("elbow", "6 cr")
	equal(t, "the left arm holds no weapon", b.awkward, false)
	b.suffer("right_hand", "4 cr")
	equal(t, "two arms of three", [2]any{b.awkward, b.out}, [2]any{true, rules.Cause(0)})
	equal(t, "a torso to fall back on", b.body.locations[b.body.torso].name, "torso")
}

func TestBodiesThatAreRefused(t *testing.T) {
	refused(t, "the slots come to 15, but 3d6 has 16 totals", bodyKeys("3d", "torso.slots=15")...)
	refused(t, "the slots come to 17", "rules.slots.skull=3")
	refused(t, "cannot name a location", bodyKeys("1d2", "weapon.slots=2 weapon.kind=arm")...)
	refused(t, "not an earlier location", bodyKeys("1d2", "a.same_as=torso torso.slots=2")...)
	refused(t, "did you mean `wing`", bodyKeys("1d2", "x.slots=2 x.kind=wnig")...)
	refused(t, "the limit is 64", bodyKeys("1d2", "torso.slots=1 leg.slots=1 leg.count=64")...)
	refused(t, "the limit is 64", bodyKeys("1d2", "a.slots=2 a.count=64 a>b.slots=6 a>b.count=64 a>b>c.slots=6 a>b>c.count=64 a>b>c>leg.slots=6")...)
	legs := newBout(t, bodyKeys("1d2", "torso.slots=1 leg.slots=1 leg.count=63", "rules.lasting_effects=true")...)
	legs.suffer("leg_63", "12 cr")
	equal(t, fmt.Sprint(len(legs.side.Locations), " locations"), legs.Aftermath(rulestest.Lucky(), 0).Marks, lastingInjury|permanentInjury)
}

func TestAimsFallBackOnTheTorsoThatIsEasiestToHit(t *testing.T) {
	b := newBout(t, bodyKeys("1d2", "horn.kind=torso horn.slots=1 horn.to_hit=-5 chest.kind=torso chest.slots=1")...)
	equal(t, "the fallback", b.body.locations[b.body.torso].name, "chest")
}
