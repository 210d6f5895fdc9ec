package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

// startServe runs `sim serve` until the test ends, and returns the address that it prints.
func startServe(t *testing.T, args ...string) string {
	t.Helper()
	ctx, interrupt := context.WithCancel(context.Background())
	out, in := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		status <- execute(ctx, append([]string{"serve"}, args...), in, &stderr)
		in.Close()
	}()
	t.Cleanup(func() {
		if interrupt(); <-status != exitInterrupted {
			t.Errorf("sim serve did not end as interrupted: %s", &stderr)
		}
	})
	address, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("sim serve printed no address")
	}
	return strings.TrimSpace(address)
}

func TestServePrintsItsAddress(t *testing.T) {
	address := startServe(t, "--listen", "localhost:0")
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("it listens at %s", address)
	}
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), "<title>duelsim workbench") {
		t.Errorf("the page is %.200s", page)
	}
}

func TestServeListensOnLoopbackAlone(t *testing.T) {
	for address, want := range map[string]string{
		"127.0.0.1:80": "127.0.0.1:80", "[::1]:0": "[::1]:0", "LocalHost:8080": "127.0.0.1:8080",
		":8080": "", "0.0.0.0:8080": "", "[::]:8080": "", "workbench.example:80": "", "8080": "", "127.0.0.1:65536": "", "127.0.0.1:http": "", "": "",
	} {
		if got, err := loopback(address); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v; want %q", address, got, err, want)
		}
	}
}

func TestServeSaysWhyItCannotStart(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"--listen", taken.Addr().String()}, exitFailure, "another port"},
		{[]string{"--listen", "8080"}, exitBadInput, "127.0.0.1:8080"},
		{[]string{"knight-orge"}, exitBadInput, "knight-ogre"},
	} {
		var stderr strings.Builder
		if status := execute(t.Context(), append([]string{"serve"}, c.args...), io.Discard, &stderr); status != c.status || !strings.Contains(stderr.String(), c.says) {
			t.Errorf("%v exits %d with %q", c.args, status, &stderr)
		}
	}
}
