// Package workbench is the page of `sim serve`, and the server behind it.
//
// The page holds the state. Each request carries a whole draft (a scenario and its changes), and a run lasts as long
// as its request, so the page cancels one by dropping it. The server keeps only uploads, a warm pool and its last result.
package workbench

import (
	"crypto/rand"
	"embed"
	"io/fs"
	"net/http"
	"sync/atomic"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

//go:embed page
var embedded embed.FS

// A Server serves the workbench.
type Server struct {
	routes  *http.ServeMux
	start   start
	disk    map[string][]byte // the starting scenario and the files that it names, by path
	uploads uploads
	work    *work
	last    atomic.Pointer[outcome] // so that another chart, or a download, needs no second run
}

// start is what a page needs before its first run.
type start struct {
	Server    string   `json:"server"` // differs from one start to the next
	Draft     draft    `json:"draft"`
	Scenarios []entry  `json:"scenarios"`
	Fighters  []entry  `json:"fighters"`
	Games     []entry  `json:"games"`
	Metrics   []metric `json:"metrics"`
	MaxUpload int      `json:"max_upload"` // bytes
}

type entry struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

// New returns a server whose page opens on a scenario with some changes. It reads their files now, and nothing from
// disk after that.
func New(source string, changes []scenarios.Change, o sim.Options) (*Server, error) {
	disk, err := snapshot(source, changes)
	if err != nil {
		return nil, err
	}
	work, err := newWork(o)
	if err != nil {
		return nil, err
	}
	s := &Server{routes: http.NewServeMux(), start: startWith(source, changes), disk: disk, work: work}
	page, _ := fs.Sub(embedded, "page") // the folder is embedded
	s.routes.Handle("GET /", http.FileServerFS(page))
	s.routes.HandleFunc("GET /api/start", func(w http.ResponseWriter, _ *http.Request) { newReply(w).send(s.start) })
	s.routes.HandleFunc("POST /api/upload", s.upload)
	s.routes.Handle("POST /api/run", route(s, s.run))
	s.routes.Handle("POST /api/sizes", route(s, s.sizes))
	s.routes.Handle("POST /api/tune", route(s, s.tune))
	s.routes.Handle("POST /api/replay", route(s, s.replay))
	s.routes.Handle("POST /api/download", route(s, s.download))
	return s, nil
}

func startWith(source string, changes []scenarios.Change) start {
	builtIn := scenarios.BuiltIn()
	st := start{Server: rand.Text(), Draft: draft{Scenario: source, Files: map[string]string{}, Changes: []string{}},
		Scenarios: entries(builtIn.Scenarios), Fighters: entries(builtIn.Fighters), Metrics: metrics, MaxUpload: scenarios.MaxDataBytes}
	for _, c := range changes {
		st.Draft.Changes = append(st.Draft.Changes, c.String())
	}
	for _, game := range scenarios.Rulesets() {
		st.Games = append(st.Games, entry{game.ID, game.Name})
	}
	return st
}

func entries(builtIn []scenarios.Entry) (list []entry) {
	for _, e := range builtIn {
		list = append(list, entry{e.Name, e.About})
	}
	return list
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	protect(w.Header())
	if err := admit(r); err != nil {
		newReply(w).fail(err)
		return
	}
	s.routes.ServeHTTP(w, r)
}
