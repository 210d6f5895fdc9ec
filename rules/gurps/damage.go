package gurps

import (
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

type damageType uint8

const (
	crushing damageType = iota
	cutting
	impaling
	smallPiercing
	piercing
	largePiercing
	hugePiercing
	burning
	tightBeam
	corrosion
	toxic
	damageTypes
)

var typeNames = []string{"cr", "cut", "imp", "pi-", "pi", "pi+", "pi++", "burn", "tbb", "cor", "tox"}

// A typeSet has a bit for each damage type.
type typeSet uint16

const (
	anyPiercing typeSet = 1<<smallPiercing | 1<<piercing | 1<<largePiercing | 1<<hugePiercing
	pointed             = anyPiercing | 1<<impaling | 1<<tightBeam
	sharp               = anyPiercing | 1<<impaling | 1<<cutting
	anyType     typeSet = 1<<damageTypes - 1
)

func (s typeSet) has(t damageType) bool { return s&(1<<t) != 0 }

func (s typeSet) String() string {
	var names []string
	for t := range damageTypes {
		if s.has(t) {
			names = append(names, typeNames[t])
		}
	}
	return text.List(names, "or")
}

// A damage is an attack's line on a character sheet, such as 2d+8(2) imp.
type damage struct {
	roll    rules.Roll
	times   int32
	divisor int32 // of armour, in hundredths
	kind    damageType
}

const (
	noDivisor     = 100
	ignoresArmour = 0
)

var (
	damageForm   = regexp.MustCompile(`^([^(]*?)\s*(?:[x×*]\s*(\d+)\s*)?(?:\(\s*([^)]*?)\s*\)\s*|\s)([a-z]+[+-]*)$`)
	strengthWord = regexp.MustCompile(`^(thr|sw)\b`)
	sixSided     = regexp.MustCompile(`d6\b`)
)

// parseDamage reads a damage, in which thr and sw stand for the dice of that strength.
func parseDamage(s string, strength int32) (damage, error) {
	form := damageForm.FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(text.Minus.Replace(s))), " "))
	if form == nil {
		return damage{}, errors.New("write dice and a type, like 1d+2 cut, sw+1 cr or 2d+8(2) imp")
	}
	kind := slices.Index(typeNames, form[4])
	if kind < 0 {
		return damage{}, errors.New("end it with a damage type: " + anyType.String())
	}
	dice := strengthWord.ReplaceAllStringFunc(form[1], func(word string) string { return basicDamage(word, strength) })
	roll, err := rules.ParseRoll(dice)
	if err != nil {
		return damage{}, err
	}
	d := damage{roll: roll, times: 1, kind: damageType(kind)}
	if form[2] != "" {
		times, err := strconv.ParseInt(form[2], 10, 32)
		if d.times = int32(times); err != nil || times < 1 || times > 100 {
			return damage{}, errors.New("multiply the dice by 1 to 100")
		}
	}
	d.divisor, err = parseDivisor(form[3])
	return d, err
}

func parseDivisor(s string) (int32, error) {
	switch s {
	case "":
		return noDivisor, nil
	case "∞", "inf":
		return ignoresArmour, nil
	}
	n, ok := text.Number(s)
	if !ok || !n.Mul(n, big.NewRat(100, 1)).IsInt() || n.Sign() <= 0 || n.Cmp(big.NewRat(100*100, 1)) > 0 {
		return 0, errors.New("an armour divisor is from (0.01) to (100), or (inf)")
	}
	return int32(n.Num().Int64()), nil
}

func (d damage) String() string {
	s := sixSided.ReplaceAllString(d.roll.String(), "d")
	if d.times != 1 {
		s += "x" + strconv.Itoa(int(d.times))
	}
	switch d.divisor {
	case noDivisor:
	case ignoresArmour:
		s += "(inf)"
	default:
		s += "(" + decimal(d.divisor) + ")"
	}
	return s + " " + typeNames[d.kind]
}

func decimal(hundredths int32) string {
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64)
}

// readDamage declares and reads the key `damage`. fallback must parse.
func readDamage(s *rules.Sheet, fallback string, strength int32, help string) damage {
	given := s.Text("damage", fallback, rules.Published, help)
	d, err := parseDamage(given, strength)
	if err != nil {
		s.Refuse("damage", text.Quote(given)+" is not a GURPS damage", err.Error())
		d, _ = parseDamage(fallback, strength)
	}
	return d
}
