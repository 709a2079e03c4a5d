package e2e

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/drill"
	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

var (
	everyDrill = flag.Bool("every-drill", false, "run the drills in every browser, and with each fix taken out")
	drillRuns  = flag.Int("drill-runs", 1, "how many times in a row the example page goes through the drills")
)

const (
	codeEditor = "[data-control=code]"
	runButton  = "[data-control=run]"
)

func examplePage() string { return examples.Complete()["client.js"] }

func openClient(t *testing.T, browser browsertest.Browser, o browsertest.Options) *browsertest.Tab {
	t.Helper()
	tab := browser.NewTab(t)
	tab.Open(browsertest.Serve(t, o).URL + "/client")
	tab.Wait("[data-lab-status=live]")
	return tab
}

// writeCode puts code in the editor at once. Typing it would take a layout for each line.
func writeCode(tab *browsertest.Tab, source string) {
	tab.Wait(codeEditor)
	tab.Eval(`Object.assign(document.querySelector("`+codeEditor+`"), {value: `+browsertest.JS(source)+`})
		.dispatchEvent(new Event("input", {bubbles: true}))`, nil)
}

func codeIn(tab *browsertest.Tab) (source string) {
	tab.Wait(codeEditor)
	tab.Eval(`document.querySelector("`+codeEditor+`").value`, &source)
	return source
}

// runDrills presses Run, and returns the reason of each drill that failed, by its id.
func runDrills(tab *browsertest.Tab, source string) (failed map[string]string) {
	writeCode(tab, source)
	tab.Click(runButton)
	tab.Wait("[data-result=running]")
	return awaitDrills(tab)
}

func awaitDrills(tab *browsertest.Tab) (failed map[string]string) {
	for i := range tab.Count("[data-drill]") {
		tab.Wait(fmt.Sprintf("[data-drill]:nth-child(%d):is([data-result=pass], [data-result=fail])", i+1))
	}
	tab.Eval(`Object.fromEntries([...document.querySelectorAll("[data-result=fail]")].map(
		({dataset}) => [dataset.drill, dataset.reason]))`, &failed)
	return failed
}

// passEveryDrill runs a right script as many times as -drill-runs says.
func passEveryDrill(t *testing.T, tab *browsertest.Tab, source string, drills int) {
	t.Helper()
	for run := 1; run <= *drillRuns; run++ {
		began := time.Now()
		if failed := runDrills(tab, source); len(failed) > 0 {
			tab.Fatalf("run %d failed %v", run, failed)
		}
		t.Logf("run %d took %.1f s", run, time.Since(began).Seconds())
	}
	if passed := tab.Count("[data-result=pass]"); passed != drills || tab.Count("[data-problem]") > 0 {
		tab.Fatalf("%d drills passed, or the script had a problem", passed)
	}
	tab.Wait("[data-notice=unchecked]")
}

// inOtherBrowsers runs a test in Firefox and WebKit, but only with -every-drill or in the wide run.
func inOtherBrowsers(t *testing.T, test func(*testing.T, browsertest.Browser)) {
	if !*everyDrill && !require.Wide {
		return
	}
	for _, browser := range []browsertest.Browser{browsertest.Firefox, browsertest.WebKit} {
		t.Run(browser.Name, func(t *testing.T) {
			t.Parallel()
			test(t, browser)
		})
	}
}

func TestTheExamplePagePassesTheDrillsInOtherBrowsers(t *testing.T) {
	t.Parallel()
	inOtherBrowsers(t, func(t *testing.T, browser browsertest.Browser) {
		passEveryDrill(t, openClient(t, browser, browsertest.Options{}), examplePage(), len(drill.All()))
	})
}

// flaw is an example script with something taken out or spoiled, and the drills that must notice.
type flaw struct {
	edits []string // pairs of what stands in the page, and what takes its place
	fails map[string]drill.Reason
	quick bool // it is tried in make test too
}

const (
	resumingSource = "cursor ? `/events?lastEventId=${encodeURIComponent(cursor)}` : '/events'"
	startOfPage    = "\nconnect();\n"
)

var flaws = map[string]flaw{
	"no reread": {
		edits: []string{"reread(`/tickets/${JSON.parse(event.data).roomId}`);", ""},
		fails: map[string]drill.Reason{"live": drill.IgnoredEvent},
	},
	"no reconnect by the browser": {
		edits: []string{"if (source.readyState !== EventSource.CLOSED) return;", "return disconnect();"},
		fails: map[string]drill.Reason{"drop": drill.ClosedStream},
	},
	"list before stream": {
		edits: []string{"if (!cursor) reread('/tickets');", "", startOfPage, "\nreread('/tickets').then(connect);\n"},
		fails: map[string]drill.Reason{"snapshot-race": drill.ListTooEarly},
	},
	"no merge by seq": {
		edits: []string{" || ticket.seq < shownSeq.get(ticket.roomId)", ""},
		fails: map[string]drill.Reason{"overtaken": drill.WentBack},
	},
	"no resync": {
		edits: []string{"source.addEventListener('resync', onResync);", ""},
		fails: map[string]drill.Reason{"window": drill.IgnoredResync, "restart": drill.IgnoredResync},
	},
	"no retry": {
		edits: []string{"reread(path, attempt + 1);", ""},
		fails: map[string]drill.Reason{"failed-reread": drill.NoRetry},
	},
	"no reopening": {
		edits: []string{"\n  reconnectLater();", ""},
		fails: map[string]drill.Reason{"gives-up": drill.NotReopened},
	},
	"no cursor in the address": {
		edits: []string{resumingSource, "'/events'"},
		fails: map[string]drill.Reason{"gives-up": drill.LostCursor},
	},
	"no watchdog": {
		edits: []string{"timer = setTimeout(reconnectLater, 2 * HEARTBEAT_MS);", ""},
		fails: map[string]drill.Reason{"half-open": drill.DeadStream},
	},
	"a watchdog that is never fed": {
		edits: []string{"failures = 0;\n  restartWatchdog();", "failures = 0;"},
		fails: map[string]drill.Reason{"half-open": drill.ClosedLive},
	},
	"a watchdog that does not close": {
		edits: []string{"setTimeout(reconnectLater, 2 * HEARTBEAT_MS)", "setTimeout(connect, 2 * HEARTBEAT_MS)"},
		fails: map[string]drill.Reason{"half-open": drill.DeadLeftOpen},
	},
	"no sign-in": {
		edits: []string{"\n  askToSignIn();", ""},
		fails: map[string]drill.Reason{"logout": drill.NoSignIn},
	},
	"no stop after sign-out": {
		edits: []string{"signedOut = true;\n  disconnect();", "signedOut = true;"},
		fails: map[string]drill.Reason{"logout": drill.KeptTrying},
	},
	"no backoff": {
		edits: []string{"backoff(failures++)", "backoff(0)"},
		fails: map[string]drill.Reason{"polite": drill.NoBackoff},
	},
	"polling": {
		edits: []string{startOfPage, startOfPage + "setInterval(() => reread('/tickets'), 4000);"},
		fails: map[string]drill.Reason{"live": drill.Polled, "polite": drill.Polled},
	},
	"guessing": {
		edits: []string{
			"reread(`/tickets/${JSON.parse(event.data).roomId}`);",
			"const { roomId } = JSON.parse(event.data); merge({ roomId, seq: shownSeq.get(roomId) + 1 });",
		},
		fails: map[string]drill.Reason{"live": drill.Guessed},
		quick: true,
	},
	"polling in place of listening": {
		edits: []string{
			"source.addEventListener('notification', onNotification);", "",
			startOfPage, startOfPage + "setInterval(() => reread('/tickets'), 700);",
		},
		fails: map[string]drill.Reason{"live": drill.Polled},
		quick: true,
	},
	"onmessage": {
		edits: []string{
			"source.addEventListener('notification', onNotification);", "source.onmessage = onNotification;",
		},
		fails: map[string]drill.Reason{"live": drill.OnlyOnMessage},
		quick: true,
	},
}

func (f flaw) spoil(t *testing.T, source string) string {
	t.Helper()
	for edit := range slices.Chunk(f.edits, 2) {
		if strings.Count(source, edit[0]) != 1 {
			t.Fatalf("the page does not have %q exactly once", edit[0])
		}
		source = strings.Replace(source, edit[0], edit[1], 1)
	}
	return source
}

// runOneDrill returns the reason for which a script fails a drill, or "".
func runOneDrill(tab *browsertest.Tab, id, source string) (reason string) {
	item := "[data-drill=" + id + "]"
	// Only a drill that has run can be run alone, and a script that cannot start gets through them all at once.
	writeCode(tab, "(")
	tab.Click(runButton)
	tab.Click(item + "[data-reason=stopped] button")
	tab.Wait("[data-opened=" + id + "]")
	writeCode(tab, source)
	tab.Click("[data-control=run-one]")
	tab.Wait("[data-result=waiting]")
	return tab.Attr(item+":is([data-result=pass], [data-result=fail])", "data-reason")
}

// tryFlaws runs the quick flaws through their drills, or with -every-drill all of them.
func tryFlaws(t *testing.T, tab *browsertest.Tab, page string, flaws map[string]flaw) {
	for _, name := range slices.Sorted(maps.Keys(flaws)) {
		t.Run(name, func(t *testing.T) {
			source := flaws[name].spoil(t, page) // this checks that the flaw still fits the page
			if !*everyDrill && !flaws[name].quick {
				return
			}
			for id, want := range flaws[name].fails {
				if got := runOneDrill(tab.For(t), id, source); got != string(want) {
					t.Errorf("%s failed for the reason %q, not %q", id, got, want)
				}
			}
		})
	}
}

// One tab serves all of these, since loading a page costs more than a drill does.
func TestDrillsTellFlawedPagesFromRightOnes(t *testing.T) {
	t.Parallel()
	tab := openClient(t, browsertest.Chromium, browsertest.Options{})
	t.Run("client.js", func(t *testing.T) {
		tab := tab.For(t)
		passEveryDrill(t, tab, examplePage(), len(drill.All()))
		tab.Click("[data-drill=snapshot-race] button")
		tab.WaitText("[data-opened=snapshot-race] [data-notice=missed]", "1 notification")
		tab.WaitFor(`localStorage["sselab.progress"].includes("snapshot-race")`)
	})
	tryFlaws(t, tab, examplePage(), flaws)
	tryRightPages(t, tab, "gives-up", "async-iteration.js", "class.js")
}

// tryRightPages runs right pages that are written differently through one drill, or with -every-drill through all.
func tryRightPages(t *testing.T, tab *browsertest.Tab, oneDrill string, names ...string) {
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			tab, source := tab.For(t), testPage(t, name)
			if !*everyDrill {
				if reason := runOneDrill(tab, oneDrill, source); reason != "" {
					tab.Fatalf("it failed for the reason %s", reason)
				}
			} else if failed := runDrills(tab, source); len(failed) > 0 {
				tab.Fatalf("it failed %v", failed)
			}
		})
	}
}

func testPage(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata/pages", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}
