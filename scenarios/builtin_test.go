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
