package gurps

import "example.com/duelsim/rules"

// The parts. The weapon's counts the hit points that it has lost, and every other is a [part].
const (
	trunkPart = iota // with the head
	weaponPart
	firstLimb
)

// A part holds a [condition] in two bits for each [slot], from bit 0 upwards, and [aimedAt] above them.
type part rules.Part

// aimedAt marks a part that was lost to the blows that were aimed at it.
const aimedAt part = 1 << 16

type slot uint8

// The slots of a limb.
const (
	wholeLimb slot = iota
	limbEnd
)

// The slots of the trunk. A crippled spine fills two, since each of its effects mends by itself.
const (
	firstEye slot = iota
	secondEye
	firstEar
	secondEar
	noseSlot
	backSlot
	lameSlot
	trunkSlots
)

type condition uint8

const (
	sound         condition = iota
	crippled                // blind, for an eye, and broken, for the nose
	crippledJoint           // which mends less well
	severed
)

func (p part) at(s slot) condition { return condition(p >> (2 * s) & 3) }

func (p *part) set(s slot, c condition) { *p = *p&^(3<<(2*s)) | part(c)<<(2*s) }

// lost reports whether a limb, or its hand or foot, is crippled or severed.
func (p part) lost() bool { return p.at(wholeLimb) != sound || p.at(limbEnd) != sound }

// An organ is something that can be crippled, and may mend.
type organ struct {
	name string
	kind kind
	part int32
	slot slot
}

const mostOrgans = int(trunkSlots) + rules.MaxLocations

var trunkOrgans = []organ{
	{"eye", eye, trunkPart, firstEye}, {"other eye", eye, trunkPart, secondEye},
	{"ear", ear, trunkPart, firstEar}, {"other ear", ear, trunkPart, secondEar},
	{"nose", nose, trunkPart, noseSlot},
	{"spine (Bad Back)", spine, trunkPart, backSlot}, {"spine (Lame)", spine, trunkPart, lameSlot},
}
