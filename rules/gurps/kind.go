package gurps

import "example.com/duelsim/rules"

// A kind is the way in which a location behaves.
type kind uint8

const (
	torso kind = iota
	skull
	face
	eye
	neck
	vitals
	groin
	arm
	leg
	wing
	hand
	foot
	tail
	fin
	ear
	jaw
	nose
	spine
	weapon // no part of a body that a user describes
	kinds
)

var kindNames = []string{"torso", "skull", "face", "eye", "neck", "vitals", "groin", "arm", "leg", "wing",
	"hand", "foot", "tail", "fin", "ear", "jaw", "nose", "spine"}

func (k kind) limb() bool      { return k >= arm && k <= wing }
func (k kind) extremity() bool { return k >= hand && k <= fin }
func (k kind) cripples() bool  { return k.limb() || k.extremity() }
func (k kind) facial() bool    { return k == face || k == jaw || k == nose }

// kindRules is one row of the hit location table.
type kindRules struct {
	toHit, fromBehind int32
	extraDR           int32
	wounding          [damageTypes]int32 // hundredths
	knockdown         int32              // for a major wound
	cripple           int32              // injury over hit points / this cripples, blinds or breaks it

	jointToHit, jointCripple, veinToHit int32
}

var (
	modifier = rules.Between(-100, 100)
	divisor  = rules.Between(1, 100)
	points   = rules.Between(0, rules.MaxHitPoints)
)

func (h *house) each(set func(*kindRules), of ...kind) {
	for _, k := range of {
		set(&h.kinds[k])
	}
}

func (h *house) readToHit(s *rules.Sheet, published bool) {
	page := [weapon]int32{skull: -5, face: -5, eye: -9, neck: -5, vitals: -3, groin: -3, arm: -2, leg: -2, wing: -2,
		hand: -4, foot: -4, tail: -3, fin: -4, ear: -7, jaw: -6, nose: -7, spine: -8}
	origins := [weapon]rules.Origin{}
	for k := range origins {
		origins[k] = rules.Page
	}
	origins[wing], origins[tail], origins[fin] = rules.Published, rules.Published, rules.Published
	skullBehind := int32(-7)
	if published {
		page[skull], skullBehind, origins[skull] = -7, -5, rules.Published
	}
	for k, name := range kindNames {
		n := s.Int(name, page[k], modifier, origins[k], "to hit the "+name)
		h.kinds[k].toHit, h.kinds[k].fromBehind = n, n
	}
	read := func(key string, n int32, what string) int32 {
		return s.Int(key, n, modifier, rules.Page, "to hit "+what)
	}
	h.kinds[skull].fromBehind = s.Int("skull_from_behind", skullBehind, modifier, origins[skull], "to hit the skull from behind")
	h.kinds[face].fromBehind = read("face_from_behind", -7, "the face from behind")
	h.shieldArm = read("shield_arm", -4, "the left arm while its shield counts")
	h.shieldHand = read("shield_hand", -8, "the left hand while its shield counts")
	limbJoint, endJoint := read("limb_joint", -5, "a joint of an arm or leg"), read("extremity_joint", -7, "a joint of a hand or foot")
	limbVein := read("limb_vein", -5, "the veins and arteries of an arm or leg")
	h.each(func(k *kindRules) { k.jointToHit, k.veinToHit = limbJoint, limbVein }, arm, leg, wing)
	h.each(func(k *kindRules) { k.jointToHit = endJoint }, hand, foot)
	h.kinds[neck].veinToHit = read("neck_vein", -8, "the veins and arteries of the neck")
	h.torsoChinks = read("torso_chinks", -8, "a chink in the torso's armour")
	h.otherChinks = read("other_chinks", -10, "a chink in any other armour, in place of the location's modifier")
	h.weaponToHit = s.Ints("weapon", []int32{-5, -4, -3, -2}, modifier, rules.Page, "to hit a weapon of reach C, 1, 2 and 3")
	h.disarmToHit = s.Int("disarm", -2, modifier, rules.Page, "on top of that, to disarm with any but a fencing weapon")
}

func (h *house) readWounding(s *rules.Sheet) {
	factor := rules.Between(0, 100*100)
	byType := [damageTypes]int32{100, 150, 200, 50, 100, 150, 200, 100, 100, 100, 100}
	for t, name := range typeNames {
		byType[t] = s.Hundredths(name, byType[t], factor, rules.Published, "wounding modifier of "+name+" damage")
	}
	for k := range h.kinds {
		h.kinds[k].wounding = byType
	}
	replace := func(key string, n int32, origin rules.Origin, types typeSet, what string, of ...kind) {
		n = s.Hundredths(key, n, factor, origin, "wounding modifier of "+what)
		for t := range damageTypes {
			if types.has(t) {
				h.each(func(k *kindRules) { k.wounding[t] = n }, of...)
			}
		}
	}
	replace("skull", 400, rules.Page, anyType, "the skull", skull)
	replace("eye", 400, rules.Page, anyType, "the eye", eye)
	replace("face_cor", 150, rules.Page, 1<<corrosion, "cor to the face", face, jaw, nose)
	replace("neck_cr", 150, rules.Page, 1<<crushing, "cr to the neck", neck)
	replace("neck_cor", 150, rules.Page, 1<<corrosion, "cor to the neck", neck)
	replace("neck_cut", 200, rules.Page, 1<<cutting, "cut to the neck", neck)
	replace("vitals", 300, rules.Page, anyPiercing|1<<impaling, "imp and any piercing to the vitals", vitals)
	replace("vitals_tbb", 200, rules.Page, 1<<tightBeam, "tbb to the vitals", vitals)
	replace("limb", 100, rules.Page, 1<<largePiercing|1<<hugePiercing|1<<impaling,
		"pi+, pi++ and imp to an arm, leg, hand or foot", arm, leg, wing, hand, foot, tail, fin)
	h.veinBonus = s.Hundredths("vein_bonus", 50, factor, rules.Page, "added to the wounding modifier at a vein or artery")
	replace("weapon_imp", 50, rules.Published, 1<<impaling|1<<hugePiercing, "imp and pi++ to a weapon", weapon)
	replace("weapon_large_pi", 33, rules.Published, 1<<largePiercing, "pi+ to a weapon", weapon)
	replace("weapon_pi", 20, rules.Published, 1<<piercing, "pi to a weapon", weapon)
	replace("weapon_small_pi", 10, rules.Published, 1<<smallPiercing, "pi- to a weapon", weapon)
}

func (h *house) readKnockdown(s *rules.Sheet, published bool) {
	read := func(k kind, n int32, origin rules.Origin, what string) {
		h.kinds[k].knockdown = s.Int(kindNames[k], n, modifier, origin, "to the knockdown roll for a major wound "+what)
	}
	read(skull, -10, rules.Page, "to the skull")
	read(eye, -10, rules.Page, "to the eye")
	read(face, -5, rules.Page, "to the face, jaw or nose")
	h.each(func(k *kindRules) { k.knockdown = h.kinds[face].knockdown }, jaw, nose)
	read(groin, -5, rules.Page, "of cr to a male groin")
	read(spine, -5, rules.Page, "to the spine")
	if published {
		read(vitals, -5, rules.Published, "to the vitals")
	} else {
		read(vitals, 0, rules.Page, "to the vitals")
	}
	h.jawKnockdown = s.Int("jaw", -1, modifier, rules.Page, "to any knockdown roll for cr to the jaw")
	h.highPainKnockdown = s.Int("high_pain_threshold", 3, modifier, rules.Published, "to any knockdown roll, with High Pain Threshold")
}

func (h *house) readCrippling(s *rules.Sheet) {
	read := func(key string, n int32, what string) int32 {
		return s.Int(key, n, divisor, rules.Page, "injury over HP divided by this "+what)
	}
	limb, limbJoint := read("limb", 2, "cripples an arm or leg"), read("limb_joint", 3, "cripples an arm or leg at a joint")
	end, endJoint := read("extremity", 3, "cripples a hand or foot"), read("extremity_joint", 4, "cripples a hand or foot at a joint")
	h.each(func(k *kindRules) { k.cripple, k.jointCripple = limb, limbJoint }, arm, leg, wing)
	h.each(func(k *kindRules) { k.cripple, k.jointCripple = end, endJoint }, hand, foot, tail, fin)
	h.kinds[eye].cripple = read("eye", 10, "blinds an eye")
	h.kinds[ear].cripple = read("ear", 4, "is all that an ear takes")
	h.kinds[nose].cripple = read("nose", 4, "breaks the nose")
	h.kinds[spine].cripple = read("spine", 1, "cripples the spine")
	h.corOneEye = read("face_one_eye", 2, "blinds an eye, if it is cor to the face")
	h.corBothEyes = read("face_both_eyes", 1, "blinds both eyes, if it is cor to the face")
	h.severMultiple = s.Int("sever_multiple", 2, divisor, rules.Page, "times the injury that cripples a part, which severs or destroys it")
}
