package decode

import "testing"

func TestText(t *testing.T) {
	for _, c := range []struct {
		name, data string
		warned     bool
	}{
		{"UTF-8", "é\nb", false},
		{"byte-order mark", "\uFEFFé\nb", false},
		{"CRLF", "é\r\nb", false},
		{"CR", "é\rb", false},
		{"UTF-16LE", "\xFF\xFE\xE9\x00\r\x00\n\x00b\x00", false},
		{"UTF-16BE", "\xFE\xFF\x00\xE9\x00\n\x00b", false},
		{"Windows-1252", "\xE9\r\nb", true},
	} {
		text, warnings, err := Text("f", []byte(c.data))
		if text != "é\nb" || err != nil || (len(warnings) > 0) != c.warned {
			t.Errorf("%s: got %q, %v, %v", c.name, text, warnings, err)
		}
	}
	if _, _, err := Text("f", []byte("PK\x03\x04\x00\x00")); err == nil {
		t.Error("a zip file passed as text")
	}
}
