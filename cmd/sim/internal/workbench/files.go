package workbench

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"testing/fstest"

	"example.com/duelsim/scenarios"
)

// snapshot returns every file that a scenario reads, by path.
func snapshot(source string, changes []scenarios.Change) (map[string][]byte, error) {
	files := map[string][]byte{}
	loader := scenarios.Loader{Open: func(path string) (fs.File, error) {
		data, err := scenarios.Loader{}.ReadFile(path, scenarios.MaxDataBytes)
		if err != nil {
			return nil, err
		}
		files[path] = data
		return inMemory(data)
	}}
	_, err := loader.Load(source, changes...)
	return files, err
}

func inMemory(data []byte) (fs.File, error) { return fstest.MapFS{"file": {Data: data}}.Open("file") }

// The limits on what is kept of uploads. The ones that have gone unused longest make room.
const (
	maxUploadBytes = 2 * scenarios.MaxDataBytes
	maxUploads     = 256
)

// uploads holds files in memory, by a hash of their content.
type uploads struct {
	mu    sync.Mutex
	files []upload // the latest used last
}

type upload struct {
	ID   string `json:"id"`
	data []byte
}

func (s *Server) upload(w http.ResponseWriter, r *http.Request) {
	out := newReply(w)
	out.fail(s.work.do(r.Context(), func() error {
		data, err := readBody(w, r, "file", scenarios.MaxDataBytes)
		if err != nil {
			return err
		}
		return out.send(s.uploads.add(data))
	}))
}

func (u *uploads) add(data []byte) upload {
	sum := sha256.Sum256(data)
	file := upload{hex.EncodeToString(sum[:]), data}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.files = append(slices.DeleteFunc(u.files, func(f upload) bool { return f.ID == file.ID }), file)
	size := 0
	for i, f := range slices.Backward(u.files) {
		if size += len(f.data); size > maxUploadBytes || len(u.files)-i > maxUploads {
			u.files = slices.Delete(u.files, 0, i+1)
			break
		}
	}
	return file
}

func (u *uploads) open(id string) (fs.File, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	i := slices.IndexFunc(u.files, func(f upload) bool { return f.ID == id })
	if i < 0 {
		return nil, errForgotten
	}
	file := u.files[i]
	u.files = append(slices.Delete(u.files, i, i+1), file)
	return inMemory(file.data)
}

var (
	errForgotten = errors.New("the workbench no longer holds it, so open it again")
	errNotOpened = errors.New("the workbench reads only the files that you open, so choose it together with the file that names it")
	errNamesake  = errors.New("a file in another folder has the same name, and a browser does not tell them apart")
)

// opener returns the only way in which a request reaches a file. A path is a name to look up, and never goes to the disk.
func (s *Server) opener(d draft) func(path string) (fs.File, error) {
	_, uploaded := d.Files[d.Scenario]
	started := d.Scenario == s.start.Draft.Scenario && !uploaded
	var paths sync.Map // by which each upload has been asked for
	return func(path string) (fs.File, error) {
		if data, ok := s.disk[path]; ok && started && d.Files[path] == "" {
			return inMemory(data)
		}
		name := filepath.Base(path) // a browser gives no folders
		id, ok := d.Files[name]
		if !ok {
			return nil, errNotOpened
		}
		if first, _ := paths.LoadOrStore(name, path); first != path {
			return nil, errNamesake
		}
		return s.uploads.open(id)
	}
}
