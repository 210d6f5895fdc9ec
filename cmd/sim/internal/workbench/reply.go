package workbench

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

const (
	maxRequestBytes = 1 << 20
	mostFaults      = 50

	// patience is how long a client may take to send a request or to read a line, while it holds a place.
	patience = 30 * time.Second
)

// A call is one request that is being answered.
type call struct {
	*reply
	ctx context.Context
}

// route turns a function of a JSON request into a handler.
func route[Request any](s *Server, answer func(call, Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		out := newReply(w)
		var request Request
		err := readJSON(w, r, &request)
		if err == nil {
			err = s.work.do(r.Context(), func() error { return answer(call{out, r.Context()}, request) })
		}
		out.fail(err)
	}
}

func readJSON[Request any](w http.ResponseWriter, r *http.Request, request *Request) error {
	body, err := readBody(w, r, "request", maxRequestBytes)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(request); err != nil {
		return refuse(http.StatusBadRequest, "the request cannot be read: "+text.Clip(err.Error(), 200), "send one JSON object")
	}
	return nil
}

// readBody reads to the end, after which the request's context ends as soon as its client has gone.
func readBody(w http.ResponseWriter, r *http.Request, what string, limit int64) ([]byte, error) {
	control := http.NewResponseController(w)
	control.SetReadDeadline(time.Now().Add(patience))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if tooLarge := (*http.MaxBytesError)(nil); errors.As(err, &tooLarge) {
		return nil, refuse(http.StatusRequestEntityTooLarge, fmt.Sprintf("the %s is past the limit of %d MiB", what, limit>>20), "send a smaller one")
	} else if err == nil {
		control.SetReadDeadline(time.Time{})
	}
	return body, err
}

// A reply is lines of JSON, each sent as soon as it is known.
type reply struct {
	w     http.ResponseWriter
	begun bool
}

func newReply(w http.ResponseWriter) *reply { return &reply{w: w} }

func (r *reply) begin(status int, contentType string) {
	if !r.begun {
		r.w.Header().Set("Content-Type", contentType)
		r.w.WriteHeader(status)
	}
	r.begun = true
	http.NewResponseController(r.w).SetWriteDeadline(time.Now().Add(patience))
}

const jsonLines = "application/x-ndjson"

func (r *reply) send(line any) error {
	r.begin(http.StatusOK, jsonLines)
	if err := json.NewEncoder(r.w).Encode(line); err != nil {
		return err
	}
	control := http.NewResponseController(r.w)
	defer control.SetWriteDeadline(time.Time{}) // the next line may be long in coming
	return control.Flush()
}

// fail ends the reply with a line of faults, unless err is nil.
func (r *reply) fail(err error) {
	var refused *refusal
	var faults rules.Faults
	switch {
	case err == nil:
		return
	case errors.As(err, &refused):
	case errors.As(err, &faults):
		refused = &refusal{status: http.StatusUnprocessableEntity, Faults: remarks(faults)}
	default:
		refused = refuse(http.StatusInternalServerError, err.Error(), "")
	}
	r.begin(refused.status, jsonLines)
	r.send(refused)
}

// A refusal is the last line of a reply that failed.
type refusal struct {
	status int
	Faults []remark `json:"faults"`
	Remedy string   `json:"remedy,omitempty"` // a change that brings the draft within the limit
}

func refuse(status int, problem, fix string) *refusal {
	return &refusal{status: status, Faults: remarks(rules.Faults{{Problem: problem, Fix: fix}})}
}

func (r *refusal) Error() string { return r.Faults[0].Text }

// A remark is a fault or a warning, for the page to put beside the field of its key.
type remark struct {
	Key   string `json:"key,omitempty"`
	Place string `json:"place,omitempty"` // in a file
	Text  string `json:"text"`
}

func remarks(faults []rules.Fault) []remark {
	list := []remark{}
	for _, f := range faults[:min(len(faults), mostFaults)] {
		r := remark{Key: f.Key, Text: rules.Fault{Problem: f.Problem, Fix: f.Fix}.Error()}
		if !strings.HasPrefix(f.Place.File, "--") {
			r.Place = f.Place.String()
		}
		list = append(list, r)
	}
	return list
}
