package scenarios

import "testing"

func TestBuiltInScenariosLoadWithoutWarnings(t *testing.T) {
	for _, entry := range BuiltIn().Scenarios {
		s, err := Load(entry.Name)
		if err != nil {
			t.Errorf("%s: %v", entry.Name, err)
			continue
		}
		if warnings := s.Warnings(); len(warnings) > 0 {
			t.Errorf("%s: %v", entry.Name, warnings)
		}
	}
}

func TestBuiltInFightersSetEveryCharacteristic(t *testing.T) {
	// Otherwise a base scenario's keys would show through them.
	for _, entry := range BuiltIn().Fighters {
		f := files{
			"odd.toml":  "[a]\nname = 'x'\nsize = 99\nstrength = 99\ndexterity = 99\nconstitution = 99\nintelligence = 99\nskill = 99\nweapon = 'axe'\narmour = 'plate'\nshield = true",
			"duel.toml": "base = 'odd.toml'\na.base = '" + entry.Name + "'",
		}
		if got, want := f.load(t).Fighters()[0], duel("").load(t, "a.base="+entry.Name).Fighters()[0]; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestEveryBuiltInWeaponMeetsEveryArmour(t *testing.T) {
	s, catalogue := duel("").load(t), BuiltIn()
	for _, weapon := range catalogue.Weapons {
		for _, armour := range catalogue.Armours {
			if _, err := s.With(changes("a.weapon="+weapon.Name, "b.armour="+armour.Name)...); err != nil {
				t.Error(err)
			}
		}
	}
}
