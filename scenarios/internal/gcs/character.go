package gcs

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

// A character is all that is taken from a sheet.
type character struct {
	st, dx, iq, ht, hp int
	attack             attack
	defences
	traits
	anatomy
}

func (im *importer) writeCharacter(wanted string) error {
	var c character
	if err := im.readAttributes(&c); err != nil {
		return err
	}
	attacks, others := im.attacks()
	if len(attacks) == 0 {
		problem := "the sheet has no usable melee attack"
		if len(others) > 0 {
			problem += ", only " + listed(others)
		}
		return im.refuse(problem, "equip a melee weapon in GURPS Character Sheet, or add the Natural Attacks trait")
	}
	chosen, err := im.choose(attacks, wanted)
	if err != nil {
		return err
	}
	c.attack = attacks[chosen]
	for _, extra := range []string{c.attack.extra, strings.TrimSpace(c.attack.UsageNotes)} {
		if extra != "" {
			im.warn("this part of "+text.Quote(c.attack.label)+" is not modelled: "+text.Clip(strings.TrimSuffix(extra, "."), 200), "")
		}
	}
	c.defences, c.traits, c.anatomy = im.defences(c.attack, attacks), im.readTraits(), im.readAnatomy()

	im.line("#\n# Melee attacks; `sim import --attack NUMBER` takes another:")
	for i, a := range attacks {
		if i == chosen {
			im.line(fmt.Sprintf("# * %d. %s", i+1, text.Clip(a.String(), 200)))
		} else {
			im.line(fmt.Sprintf("#   %d. %s", i+1, text.Clip(a.String(), 200)))
		}
	}
	im.writeDescription(c)
	im.writeKeys(c)
	im.writeDR(c.anatomy)
	if !c.human {
		im.writeBody(c.anatomy)
	}
	return nil
}

func (im *importer) readAttributes(c *character) error {
	wanted := []struct {
		id    string
		value *int
	}{{"st", &c.st}, {"dx", &c.dx}, {"iq", &c.iq}, {"ht", &c.ht}, {"hp", &c.hp}}
	for _, w := range wanted {
		found := false
		for _, a := range im.Attributes {
			if a.ID != w.id || a.Calc.Value == nil || found {
				continue
			}
			*w.value, found = a.Calc.Value.whole(), true
			if now := a.Calc.Current; w.id == "hp" && now != nil && now.whole() < c.hp {
				im.warn(fmt.Sprintf("the sheet is at %d of %d HP, but the fighter starts unhurt", now.whole(), c.hp),
					"set gurps.injury to start hurt, and check dodge, which GCS halves for one who is reeling")
			}
		}
		name := strings.ToUpper(w.id)
		if !found && w.id != "iq" {
			return im.refuse("the sheet has no calculated "+name, saveAgain)
		}
		if *w.value < 1 {
			im.warn(name+" is missing or under 1, so it counts as 1", "")
			*w.value = 1
		}
	}
	if len(im.Calc.Dodge) == 0 {
		return im.refuse("the sheet has no calculated dodge", saveAgain)
	}
	return nil
}

func (im *importer) setInt(key string, n int, remark string) { im.set(key, strconv.Itoa(n), remark) }

func (im *importer) setBool(key string, b bool, remark string) {
	im.set(key, strconv.FormatBool(b), remark)
}

// writeDescription writes the general keys, from which the other games derive their fighters.
func (im *importer) writeDescription(c character) {
	base := filepath.Base(im.place.File)
	name := cmp.Or(strings.TrimSpace(im.Profile.Name), strings.TrimSpace(im.Profile.Title), strings.TrimSuffix(base, filepath.Ext(base)))
	im.line("\n# The general description, from which the other games derive their fighters.")
	im.set("name", quote(name), "")
	im.setInt("size", min(max(2*c.hp-c.st, 1), rules.MaxCharacteristic), "assumed: 2 × HP - ST")
	im.setInt("strength", c.st, "")
	im.setInt("dexterity", c.dx, "")
	im.setInt("constitution", c.ht, "")
	im.setInt("intelligence", c.iq, "")
	im.setInt("skill", c.attack.skill(), "")
	im.set("weapon", quote(nearestWeapon(c.attack)), "assumed: the nearest built-in one to "+text.Clip(c.attack.label, 60))
	im.set("armour", quote(nearestArmour(c.torsoDR())), fmt.Sprintf("assumed: the nearest to torso DR %d", c.torsoDR()))
	im.setBool("shield", c.shield > 0 || c.block > 0, "")
	if c.attacks > 1 {
		im.setInt("attacks", c.attacks, "Extra Attack; assumed: each is the same attack")
	}
}

var withArms = regexp.MustCompile(`(?i)punch|fist|claw|talon|pincer|tentacle|touch`)

func (im *importer) writeKeys(c character) {
	a, gender := c.attack, strings.ToLower(strings.TrimSpace(im.Profile.Gender))
	im.line("\n[gurps]")
	im.setInt("hp", c.hp, "")
	im.setInt("ht", c.ht, "")
	im.setInt("skill", a.skill(), "")
	im.set("damage", quote(a.damage), "")
	im.setInt("dodge", c.dodge, "with "+c.encumbrance+" encumbrance")
	im.setInt("parry", c.parry, "")
	im.setInt("block", c.block, "")
	im.setInt("shield", c.shield, "its Defense Bonus, which the rules add to those three")
	im.setInt("sm", c.sm, "")
	im.setBool("male", gender == "" || strings.HasPrefix(gender, "m"), "")
	im.setBool("high_pain_threshold", c.highPain, "")
	im.setBool("two_handed", a.twoHanded(), "")
	if a.natural {
		im.setBool("natural_weapon", true, "assumed: it is never dropped")
		im.setBool("needs_arms", c.count("arm") > 0 && withArms.MatchString(cmp.Or(a.Usage, a.label)), "assumed: whether lost arms hinder it")
	} else {
		im.setBool("natural_weapon", false, "")
		im.setBool("fencing", c.fencing, "")
		im.setInt("reach", reach(a.Reach), "")
		if weight, _ := pounds(cmp.Or(a.owner.Calc.Weight, a.owner.Weight)); weight > 0 {
			im.setInt("weapon_hp", int(min(math.Ceil(8*math.Cbrt(weight)), rules.MaxHitPoints)), fmt.Sprintf("for %g lb", weight))
		}
	}
	if c.manyLegs && c.count("leg") == 2 {
		im.setInt("legs_to_fall", 2, "assumed: it has more legs than its hit location table shows")
	}
}

// reach returns the longest of a reach such as "C,1" or "1-2*", up to the 3 yards that the rules tell apart.
func reach(s scalar) (yards int) {
	for _, digits := range strings.FieldsFunc(string(s), func(r rune) bool { return r < '0' || r > '9' }) {
		yards = max(yards, level(scalar(digits)))
	}
	return min(yards, 3)
}

func nearestWeapon(a attack) string {
	named := func(pattern string) bool { return regexp.MustCompile(`(?i)` + pattern).MatchString(a.owner.name()) }
	switch two := a.twoHanded(); {
	case two && named(`sword|katana`):
		return "greatsword"
	case two && a.kind == "imp":
		return "spear"
	case two && named(`staff|\bbo\b`):
		return "quarterstaff"
	case two:
		return "greataxe"
	case a.natural || named(`knife|dagger|gauche`):
		return "dagger"
	case named(`axe|hatchet|\bpick`):
		return "axe"
	case a.kind == "cr":
		return "mace"
	case named(`short ?sword|smallsword|saber|cutlass`):
		return "shortsword"
	}
	return "broadsword"
}

func nearestArmour(dr int) string {
	switch {
	case dr >= 6:
		return "plate"
	case dr >= 3:
		return "mail"
	case dr >= 1:
		return "leather"
	}
	return "none"
}
