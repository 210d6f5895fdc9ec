package workbench

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

func TestOnlyTheStartingFilesAreRead(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	for name, content := range map[string]string{
		"duel.toml": "duels = 10\n[a]\nbase = 'bran.toml'\n", "bran.toml": "name = 'Bran'\n",
		"other.toml": "name = 'Other'\n", "other.csv": "sz,head,arms,chest,abdomen,legs\n10,1,2,3,4,5\n",
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c := serve(t, "duel.toml")
	if names := last[figures](c, "run", draft{Scenario: "duel.toml"}).Form.Fighters; names[0] != "Bran" {
		t.Errorf("the fighters are %v", names)
	}
	const refused = "reads only the files that you open"
	for _, path := range []string{"other.toml", filepath.Join(folder, "other.toml"), filepath.Join("..", filepath.Base(folder), "other.toml")} {
		c.refuses("run", draft{Scenario: path}, 422, refused)
		c.refuses("run", draft{Scenario: "duel.toml", Changes: []string{"b.base=" + path}}, 422, refused)
		c.refuses("run", draft{Scenario: "up.toml", Files: c.files(map[string]string{"up.toml": "base = '" + path + "'"})}, 422, refused)
	}
	c.refuses("download", downloadRequest{changes("rules.hitloc.table=other.csv"), "table.csv"}, 422, refused)

	// An upload may come from another folder, whose bran.toml is another file.
	c.refuses("run", draft{Scenario: "duel.toml", Files: c.files(map[string]string{"duel.toml": "a.base = 'bran.toml'"})}, 422, refused)

	c.post("download", downloadRequest{draft{Scenario: "duel.toml"}, "report.html"})
	if entries, _ := os.ReadDir(folder); len(entries) != 4 {
		t.Errorf("the folder now holds %v", entries)
	}
}

func TestOneUploadDoesNotStandForTwoFiles(t *testing.T) {
	c := serve(t, "")
	files := c.files(map[string]string{"duel.toml": "a.base = 'red/chief.toml'\nb.base = 'blue/chief.toml'", "chief.toml": "size = 12"})
	c.refuses("run", draft{Scenario: "duel.toml", Files: files}, 422, "same name")
}

func TestUploadsUnusedLongestMakeRoom(t *testing.T) {
	var u uploads
	held := func(file upload) bool { _, err := u.open(file.ID); return err == nil }
	used, unused := u.add([]byte("used")), u.add([]byte("unused"))
	for i := range maxUploads {
		u.add([]byte(strconv.Itoa(i)))
		held(used)
	}
	if !held(used) || held(unused) || len(u.files) != maxUploads {
		t.Errorf("%d files are held; the used one: %t; the unused one: %t", len(u.files), held(used), held(unused))
	}
	if large := u.add(make([]byte, maxUploadBytes)); !held(large) || len(u.files) != 1 {
		t.Errorf("%d files are held with one that fills the room", len(u.files))
	}
}
