package main

import (
	"context"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestWorkbenchInChromium(t *testing.T) {
	chromium := startChromium(t)
	for _, c := range []struct {
		name     string
		scenario string
		test     func(tab)
	}{
		{"a changed value gives the figures of sim run", "knight-ogre", changeValue},
		{"a bad value is explained and the result stays", "default", giveBadValue},
		{"a pinned result shows differences", "default", pinResult},
		{"a dragged band changes the table", "default", dragBand},
		{"a table is loaded and tuned", "default", loadAndTune},
		{"a name stays text", "default", nameFighter},
		{"a scenario opens with its files", "default", openScenario},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(openTab(chromium, t, c.scenario, "--duels", "3000", "--seed", "7")) })
	}
}

// outputOfShown runs a command that the page shows, none of whose words is quoted, and returns its output.
func outputOfShown(p tab, selector string, more ...string) string {
	var stdout strings.Builder
	command := p.text(selector)
	if status := execute(context.Background(), append(strings.Fields(command)[1:], more...), &stdout, io.Discard); status != exitDone {
		p.Fatalf("%s exits %d", command, status)
	}
	return stdout.String()
}

const hitlocDeaths = "[data-metric='hitloc.duel.lethality']"

func changeValue(p tab) {
	before := p.text(hitlocDeaths + " b")
	p.enter(field("b.size"), "12")
	p.settle()
	if p.text(hitlocDeaths+" b") == before {
		p.Errorf("deaths are still %s", before)
	}
	p.shows("#command", "sim run knight-ogre --set b.size=12 --duels 3000 --seed 7")
	out := p.TempDir()
	printed := outputOfShown(p, "#command", "--out", out, "--format", "csv")
	p.shows("#finding", strings.Split(printed, "\n")[0])
	for _, game := range []string{"hitloc", "traveller", "larp", "gurps"} {
		cell := func(metric, part string) string {
			return regexp.QuoteMeta(p.text("[data-metric='" + game + "." + metric + "'] " + part))
		}
		row := strings.Join([]string{game, cell("duel.lethality", "b"), cell("duel.lethality", "small"), cell("duel.crippling", "b"),
			cell("duel.blows_mean", "b"), `\S+`, cell("a.win", "b"), cell("b.win", "b")}, " +")
		if !regexp.MustCompile(row).MatchString(printed) {
			p.Errorf("the page has %s, and sim run prints\n%s", row, printed)
		}
	}
	if want, _ := os.ReadFile(filepath.Join(out, "summary.csv")); p.download("summary.csv") != string(want) {
		p.Error("summary.csv is not that of sim run")
	}

	p.click("#tab-duel")
	p.click("#next-duel")
	p.await(`document.getElementById('replay-command').textContent.endsWith('--number 1')`)
	told := outputOfShown(p, "#replay-command")
	for _, line := range evaluate[[]string](p, `[verdict, ...passages.querySelectorAll('p')].map(p => p.textContent)`) {
		if !strings.Contains(told, line) {
			p.Errorf("sim replay does not say %q", line)
		}
	}
}

func giveBadValue(p tab) {
	before := p.text("#figures")
	p.find("head tiers")
	p.enter(field("rules.hitloc.head_tiers"), "[30, 15]")
	p.await(`document.body.dataset.state === 'blocked' && faults.textContent.includes('out of order')`)
	p.shows(".row:has("+field("rules.hitloc.head_tiers")+"[aria-invalid=true]) .remarks", "out of order")
	if p.text("#figures") != before {
		p.Error("the last good figures have gone")
	}
	p.click("#faults button")
	p.settle()
	if value := evaluate[string](p, `document.querySelector(%q).value`, field("rules.hitloc.head_tiers")); value != "[15, 30]" {
		p.Errorf("after Undo the box holds %q", value)
	}
	unnamed := evaluate[[]string](p, `[...document.querySelectorAll('input, select, button, [role=slider]')]
		.filter(c => !c.hidden && !c.ariaLabel && !c.labels?.length && !c.matches('button:not(:empty)')).map(c => c.outerHTML)`)
	if len(unnamed) > 0 {
		p.Errorf("controls without a label: %v", unnamed)
	}
}

func pinResult(p tab) {
	p.click("#pin")
	p.settle()
	p.find("head tiers")
	p.enter(field("rules.hitloc.head_tiers"), "[50, 100]")
	p.settle()
	p.shows(hitlocDeaths+" .difference", "▼ −")
	p.shows("[data-metric='gurps.duel.lethality'] .difference", "same")
	before := p.text("#figures")
	p.do(chromedp.Reload())
	p.settle()
	p.shows("#figures", before)
}

func dragBand(p tab) {
	p.click("#tab-sizes")
	p.settle()
	before, other := p.text("#sz-10 output"), p.text("#sz-11 output")
	at := evaluate[[3]float64](p, `(r => [r.x + r.width / 2, r.y + r.height / 2, document.querySelector('#sz-10 .bands').clientWidth])
		(document.getElementById('edge-10-0').getBoundingClientRect())`)
	p.do(chromedp.DragAndDropXY(at[0], at[1], at[0]+0.15*at[2], at[1]), // 15 of its 100 rolls
		chromedp.KeyEvent(kb.ArrowUp+kb.Tab+kb.ArrowLeft+kb.ArrowLeft))
	p.settle()
	if p.text("#sz-10 output") <= before || p.text("#sz-11 output") != other {
		p.Errorf("deaths at Sz 10 and 11 went from %s and %s to %s and %s", before, other, p.text("#sz-10 output"), p.text("#sz-11 output"))
	}
	table := strings.ReplaceAll(p.download("table.csv"), "\r", "")
	for _, row := range []string{"\n10,25,30,60,80,100\n", "\n9,9,26,57,76,95\n", "\n20,15,45,90,120,150\n"} {
		if !strings.Contains(table, row) {
			p.Errorf("the table lacks %q:\n%s", row, table)
		}
	}
}

func loadAndTune(p tab) {
	p.click("#tab-sizes")
	p.choose("#table-file", map[string]string{"mine.csv": "sz,head,arms,chest,abdomen,legs\n10,12,ten,60,80,100\n"})
	p.await(`faults.textContent.includes('mine.csv:2:')`)
	p.choose("#table-file", map[string]string{"mine.csv": "Sz;Head;Arms;Chest;Abdomen;Legs\r\n10;12;30;60;80;100\r\n"})
	p.await(`document.getElementById('edge-10-0').ariaValueNow === '12'`)
	p.enter("#target", "45%+-2%")
	p.enter("#tuned-sizes", "10"+kb.Enter)
	p.await(`!tuned.hidden`)
	p.settle()
	if deaths := p.text("#sz-10 output"); deaths < "41" || deaths > "49" {
		p.Errorf("tuned to 45%%, Sz 10 has %s: %s", deaths, p.text("#tuned"))
	}
	p.click("#tuned button")
	p.await(`document.getElementById('edge-10-0').ariaValueNow === '12'`)
}

func nameFighter(p tab) {
	const name = "<b>=1+1"
	p.enter(field("a.name"), name)
	p.enter(field("a.skill"), "18")
	p.settle()
	p.click("#tab-duel")
	p.await(`passages.children.length > 0`)
	for _, selector := range []string{"#title", "#finding", "#figures", ".names", "#changes", "#command", "#passages"} {
		p.shows(selector, name)
	}
	if evaluate[bool](p, `[...document.querySelectorAll('b')].some(b => b.textContent.startsWith('=1+1'))`) {
		p.Error("the name became an element")
	}
	if report := p.download("report.html"); strings.Contains(report, name) || !strings.Contains(report, "&lt;b&gt;=1") {
		p.Error("the report does not keep the name as text")
	}
	if scenario := p.download("scenario.toml"); !strings.Contains(scenario, name) {
		p.Errorf("the scenario lacks the name:\n%s", scenario)
	}
}

func openScenario(p tab) {
	files := map[string]string{"duel.toml": "duels = 2000\n[a]\nbase = 'fighters/bran.toml'\n"}
	p.choose("#open-files", files)
	p.await(`faults.textContent.includes('choose it together')`)
	p.settle()
	p.shows("#title", "Swordsman A")
	files["bran.toml"] = "name = 'Bran'\nsize = 14\n"
	p.choose("#open-files", files)
	p.await(`title.textContent.startsWith('Bran against') && faults.hidden`)
	p.shows("#command", "sim run duel.toml --duels 2000")

	p.do(chromedp.SetValue(chromedp.CSS("#scenario"), "default"))
	p.await(`title.textContent.startsWith('Swordsman A')`)
	p.shows("#changes", "seed=7") // as it was left
}

var screenshot = flag.Bool("screenshot", false, "retake docs/images/workbench.png")

func TestWorkbenchScreenshot(t *testing.T) {
	if !*screenshot {
		t.Skip("it runs only with -screenshot")
	}
	p := openTab(startChromium(t), t, "knight-ogre")
	p.click("#pin")
	p.enter(field("b.skill"), "13")
	p.settle()
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile("../../docs/images/workbench.png", picture, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
