package workbench

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
)

// A client is a server on loopback, and the means to ask it.
type client struct {
	testing.TB
	*Server
	url string
}

func serve(t testing.TB, source string) client {
	s, err := New(source, nil, sim.Options{Workers: 2})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	return client{t, s, server.URL}
}

// open sends bytes as they are and anything else as JSON, and returns once the reply has begun.
func (c client) open(ctx context.Context, route string, request any) (*http.Response, error) {
	body, ok := request.([]byte)
	if !ok {
		body, _ = json.Marshal(request)
	}
	r, _ := http.NewRequestWithContext(ctx, http.MethodPost, c.url+"/api/"+route, bytes.NewReader(body))
	return http.DefaultClient.Do(r)
}

func (c client) post(route string, request any) (status int, body string) {
	c.Helper()
	response, err := c.open(c.Context(), route, request)
	if err != nil {
		c.Fatal(err)
	}
	defer response.Body.Close()
	all, err := io.ReadAll(response.Body)
	if err != nil {
		c.Fatal(err)
	}
	return response.StatusCode, string(all)
}

// lines returns a reply that must succeed.
func lines[Line any](c client, route string, request any) (all []Line) {
	c.Helper()
	status, body := c.post(route, request)
	if status != http.StatusOK || strings.Contains(body, `{"faults"`) {
		c.Fatalf("%s answers %d: %.500s", route, status, body)
	}
	for text := range strings.Lines(body) {
		var line Line
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			c.Fatal(err)
		}
		all = append(all, line)
	}
	return all
}

func last[Line any](c client, route string, request any) Line {
	c.Helper()
	all := lines[Line](c, route, request)
	return all[len(all)-1]
}

func (c client) refuses(route string, request any, status int, says string) {
	c.Helper()
	if got, body := c.post(route, request); got != status || !strings.Contains(body, says) {
		c.Errorf("%s answers %d, %.300s; want %d, %q", route, got, body, status, says)
	}
}

func (c client) files(contents map[string]string) map[string]string {
	ids := map[string]string{}
	for name, content := range contents {
		ids[name] = last[upload](c, "upload", []byte(content)).ID
	}
	return ids
}

func changes(list ...string) draft { return draft{Changes: list} }

func (c client) scenario(d draft) *scenarios.Scenario {
	s, err := c.load(d)
	if err != nil {
		c.Fatal(err)
	}
	return s
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	s := serve(t, "").Server
	for _, c := range []struct {
		method, url, headers string
		status               int
	}{
		{"GET", "127.0.0.1:80/", "", 200},
		{"GET", "localhost:9/api/start", "Sec-Fetch-Site=same-origin", 200},
		{"GET", "[::1]:9/main.js", "", 200},
		{"GET", "localhost/", "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=document", 200},
		{"POST", "localhost:9/api/upload", "Origin=http://localhost:9", 200},
		{"GET", "other.example/", "", 403},
		{"GET", "localhost.other.example/", "", 403},
		{"GET", "127.0.0.1.other.example:9/api/start", "", 403},
		{"GET", "localhost/", "Sec-Fetch-Site=cross-site Sec-Fetch-Dest=iframe", 403},
		{"GET", "localhost/api/start", "Sec-Fetch-Site=same-site Sec-Fetch-Dest=document", 403},
		{"POST", "localhost:9/api/upload", "Origin=http://localhost:10", 403},
		{"POST", "localhost:9/api/run", "Origin=http://other.example", 403},
		{"POST", "localhost:9/api/run", "Origin=null", 403},
		{"GET", "localhost/server.go", "", 404},
	} {
		r, w := httptest.NewRequest(c.method, "http://"+c.url, nil), httptest.NewRecorder()
		for header := range strings.FieldsSeq(c.headers) {
			name, value, _ := strings.Cut(header, "=")
			r.Header.Set(name, value)
		}
		if s.ServeHTTP(w, r); w.Code != c.status {
			t.Errorf("%+v: got %d", c, w.Code)
		}
	}
}

func TestRequestsPastALimitAreRefused(t *testing.T) {
	c := serve(t, "")
	tooMany := changes("duels=10000001")
	c.refuses("run", bytes.Repeat([]byte(" "), maxRequestBytes+1), 413, "limit of 1 MiB")
	c.refuses("upload", make([]byte, scenarios.MaxDataBytes+1), 413, "limit of 32 MiB")
	c.refuses("run", tooMany, 422, `"remedy":"duels=10000000"`)
	c.refuses("download", downloadRequest{tooMany, "summary.csv"}, 422, "limit of 10,000,000")
	c.refuses("run", draft{Changes: make([]string, maxChanges+1)}, 422, "limit of 2,000")
	c.refuses("tune", tuneRequest{Target: "40%", Sizes: "1..65"}, 422, "limit of 64 sizes")
	c.refuses("tune", tuneRequest{Target: "40%+-0.1%", Sizes: "10"}, 422, "least tolerance of 0.2%")
	c.refuses("replay", replayRequest{Ruleset: "larp", Number: scenarios.MaxDuels}, 422, "past the limit")
}

func TestBadRequestsAreExplained(t *testing.T) {
	c := serve(t, "")
	c.refuses("run", []byte("{"), 400, "cannot be read")
	c.refuses("run", []byte(`{"change": []}`), 400, "unknown field")
	c.refuses("run", changes("a.size"), 422, "KEY=VALUE")
	c.refuses("run", changes("a.size=huge"), 422, `{"key":"a.size","text":"`+"`huge`")
	c.refuses("run", runRequest{Pinned: &draft{Scenario: "knight-orge"}}, 422, "knight-ogre")
	c.refuses("replay", replayRequest{draft: changes("rulesets=larp"), Ruleset: "gurps"}, 422, "not one of")
	c.refuses("tune", tuneRequest{Target: "lots", Sizes: "10"}, 422, "lots")
	c.refuses("tune", tuneRequest{Target: "40%", Sizes: "10", Locked: []string{"tail"}}, 422, "tail")
	c.refuses("download", downloadRequest{changes("duels=10"), "notes.txt"}, 404, "not a file of a run")
	c.refuses("download", downloadRequest{File: "table.doc"}, 422, "csv, tsv, md or xlsx")
}
