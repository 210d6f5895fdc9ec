package gcs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios/internal/decode"
)

const (
	oldestVersion, newestVersion = 2, 5

	// mostObjects bounds the memory that a file can ask for. A large sheet has some ten thousand.
	mostObjects = 300_000
)

// A file is a character or a body plan. GCS leaves out zero and false values.
type file struct {
	Version number
	Profile struct {
		Name, Title, Gender string
		SM                  number
	}
	Settings struct {
		BodyType     *body `json:"body_type"`
		HitLocations *body `json:"hit_locations"` // format 2
	}
	Attributes []struct {
		ID   string `json:"attr_id"`
		Calc struct{ Value, Current *number }
	}
	Traits, Advantages, Skills, Spells, Equipment []item
	Calc                                          struct {
		BasicLift scalar `json:"basic_lift"`
		Dodge     []number
	}

	body               // a body plan
	HitLocations *body `json:"hit_locations"` // a body plan in the older formats
}

type body struct {
	Name      string
	Roll      scalar
	Locations []location
}

type location struct {
	ID         string
	TableName  string `json:"table_name"`
	Slots      number
	HitPenalty number `json:"hit_penalty"`
	DRBonus    number `json:"dr_bonus"`
	SubTable   *body  `json:"sub_table"`
	Calc       struct{ DR map[string]number }
}

// An item is a trait, a skill, a spell, a piece of equipment, a modifier of one, or a container.
type item struct {
	ID, Type            string
	Name, Description   string
	Disabled, Equipped  bool
	Levels              number
	Quantity            *number
	Weight              scalar
	Replacements        map[string]string
	Features            []feature
	Weapons             []weapon
	Modifiers, Children []item
	Calc                struct {
		Weight         scalar
		ExtendedWeight scalar `json:"extended_weight"`
	}
}

type feature struct {
	Type, Attribute string
	Amount          number
	PerLevel        bool `json:"per_level"`
}

type weapon struct {
	ID, Type, Usage string
	UsageNotes      string `json:"usage_notes"`
	Strength, Reach scalar
	Hide, Hidden    bool
	Calc            struct {
		Level                number
		Damage, Parry, Block scalar
	}
}

// A scalar is text that some formats write as a number.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '-' || data[0] >= '0' && data[0] <= '9' {
		*s = scalar(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(s))
}

// A number is one that some formats write as text.
type number float64

func (n *number) UnmarshalJSON(data []byte) error {
	var s scalar
	if err := s.UnmarshalJSON(data); err != nil || s == "" {
		return err
	}
	value, ok := text.Number(string(s))
	if !ok {
		return errors.New(text.Quote(string(s)) + " is not a number")
	}
	f, _ := value.Float64()
	*n = number(min(max(f, -hugeNumber), hugeNumber))
	return nil
}

// hugeNumber is past every limit, and small enough to add up in 32 bits.
const hugeNumber = 1e6

func (n number) whole() int { return int(math.Floor(float64(min(max(n, -hugeNumber), hugeNumber)))) }

const (
	saveAgain  = "open it in GURPS Character Sheet 5 and save it again"
	nameASheet = "name a .gcs or .body file saved by GURPS Character Sheet"
)

func (im *importer) decode(data []byte) error {
	source, warnings, err := decode.Text(im.place.File, data)
	if err != nil {
		return err
	}
	im.warnings = warnings
	const notASheet = "the file is not a character sheet or a body plan"
	switch start := strings.TrimSpace(source); {
	case start == "":
		return im.refuse("the file is empty", nameASheet)
	case strings.HasPrefix(start, "<") && strings.Contains(start, "<character"):
		return im.refuse("the sheet is in the XML format, which is older than this program reads", saveAgain)
	case !strings.HasPrefix(start, "{"):
		return im.refuse(notASheet, nameASheet)
	case strings.Count(source, "{")+strings.Count(source, ",")/10 > mostObjects:
		return im.refuse("the file is past the limit of "+text.Count(mostObjects)+" entries", "remove what the fighter does not need")
	}

	// A version that we do not know may have any shape, so that comes first.
	var head struct{ Version *number }
	if err := json.Unmarshal([]byte(source), &head); err != nil {
		return im.unreadable(source, err)
	}
	if head.Version == nil {
		return im.refuse(notASheet+": it has no `version`", nameASheet)
	}
	if v := *head.Version; v < oldestVersion || v > newestVersion {
		fix := saveAgain
		if v > newestVersion {
			fix = "install a newer duelsim"
		}
		return im.refuse(fmt.Sprintf("format version `%v` is not one of %d to %d", v, oldestVersion, newestVersion), fix)
	}
	if err := json.Unmarshal([]byte(source), &im.file); err != nil {
		return im.unreadable(source, err)
	}
	if !im.isBody() && len(im.Attributes) == 0 {
		return im.refuse(notASheet+": it has no `attributes` or `locations`", "name a character, not a template or a library; if it is one, "+saveAgain)
	}
	return nil
}

func (im *importer) unreadable(source string, err error) error {
	fault, offset := rules.Fault{Place: im.place, Problem: "the file is damaged: " + err.Error(), Fix: saveAgain}, int64(0)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, fault.Problem = wrong.Offset, "the file is not as GCS writes it: "+text.Quote(wrong.Field)+" holds a JSON "+wrong.Value
	}
	if offset > 0 && offset <= int64(len(source)) {
		before := []byte(source[:offset-1])
		fault.Place.Line = 1 + bytes.Count(before, []byte("\n"))
		fault.Place.Column = 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	}
	return rules.Faults{fault}
}

func (f *file) isBody() bool {
	return len(f.Attributes) == 0 && (f.Locations != nil || f.HitLocations != nil)
}

func (f *file) plan() *body {
	if f.isBody() {
		return cmp.Or(f.HitLocations, &f.body)
	}
	return cmp.Or(f.Settings.BodyType, f.Settings.HitLocations, &body{})
}

func quote(s string) string { return strconv.Quote(text.Plain(s)) }
