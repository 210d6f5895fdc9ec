package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// startChromium starts a browser for the length of the test.
func startChromium(t *testing.T) context.Context {
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, _ = exec.LookPath(name); path != "" {
			break
		}
	}
	if path == "" && os.Getenv("DUELSIM_REQUIRE_BROWSER") == "1" {
		t.Fatal("DUELSIM_REQUIRE_BROWSER is 1, but there is no chromium on PATH")
	} else if path == "" {
		t.Skip("the workbench's page is tested in a browser, and there is no chromium on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Getuid() == 0), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1366, 900)); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// A tab is the workbench in a browser. Its methods end the test if they fail.
type tab struct {
	*testing.T
	ctx       context.Context
	downloads string
}

// openTab starts `sim serve`, and waits for its page to settle. Any exception in the page fails the test.
func openTab(chromium context.Context, t *testing.T, args ...string) tab {
	ctx, stop := context.WithTimeout(chromium, 2*time.Minute)
	p, watched := tab{t, ctx, t.TempDir()}, make(chan struct{})
	address, console := startServe(t, args...), chromedp.Console(ctx)
	go func() {
		defer close(watched)
		for m, err := range console {
			if err != nil {
				return
			} else if m.IsException() || strings.Contains(m.String(), "Content Security Policy") {
				t.Errorf("the page reports: %s", m)
			}
		}
	}()
	t.Cleanup(func() { stop(); <-watched })
	if _, err := chromedp.Call(ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: p.downloads}); err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.Navigate(address))
	p.settle()
	return p
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p tab, format string, args ...any) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	if err != nil {
		p.Fatal(err)
	}
	return value
}

// await waits until some JavaScript is true.
func (p tab) await(format string, args ...any) {
	p.Helper()
	for began := time.Now(); !evaluate[bool](p, "Boolean("+format+")", args...); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			p.Fatalf("still not so: %s\nfaults: %s", fmt.Sprintf(format, args...), p.text("#faults"))
		}
	}
}

func (p tab) settle() {
	p.Helper()
	p.await(`document.body.dataset.state === 'settled' && (sizes.hidden || sizes.ariaBusy === 'false')`)
}

func (p tab) text(selector string) string {
	p.Helper()
	return evaluate[string](p, `document.querySelector(%q).textContent`, selector)
}

func (p tab) shows(selector, want string) {
	p.Helper()
	if got := p.text(selector); !strings.Contains(got, want) {
		p.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (p tab) click(selector string) { p.Helper(); p.do(chromedp.Click(chromedp.CSS(selector))) }

// enter types over what a box holds.
func (p tab) enter(selector, value string) {
	p.Helper()
	p.do(chromedp.Focus(chromedp.CSS(selector)))
	evaluate[bool](p, `(document.activeElement.select(), true)`)
	p.do(chromedp.KeyEvent(value))
}

func field(key string) string { return fmt.Sprintf("[id='set-%s']", key) }

func (p tab) find(words string) { p.Helper(); p.enter("#search", kb.Backspace+words) }

// choose gives files to a file input.
func (p tab) choose(selector string, files map[string]string) {
	p.Helper()
	var paths []string
	folder := p.TempDir()
	for name, content := range files {
		paths = append(paths, filepath.Join(folder, name))
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			p.Fatal(err)
		}
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// download picks a file from its menu, and returns what the browser saves.
func (p tab) download(name string) string {
	p.Helper()
	item, saved := fmt.Sprintf("[data-file='%s']", name), filepath.Join(p.downloads, name)
	p.click(".menu:has(" + item + ") > summary")
	p.click(item)
	for ; p.ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		if content, _ := os.ReadFile(saved); len(content) > 0 {
			os.Remove(saved)
			return string(content)
		}
	}
	p.Fatalf("%s was not downloaded", name)
	return ""
}
