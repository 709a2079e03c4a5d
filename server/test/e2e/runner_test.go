package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

// listener is a page that shows the list and follows notifications.
const listener = `const read = async (path) => (await fetch(path)).json();
for (const ticket of (await read('/tickets')).tickets) show(ticket);
new EventSource('/events').addEventListener('notification', async (event) => {
  show(await read('/tickets/' + JSON.parse(event.data).roomId));
});
`

func runByHand(tab *browsertest.Tab, source string) {
	tab.Eval(`document.querySelector("[data-control=stop]")?.click()`, nil)
	writeCode(tab, source)
	tab.Click("[data-control=by-hand]")
}

func TestBadScriptsGetAMessageAndLeaveThePageUsable(t *testing.T) {
	t.Parallel()
	inBrowsers := browsertest.InBothIfWide
	if *everyDrill {
		inBrowsers = browsertest.InAll
	}
	inBrowsers(t, func(t *testing.T, browser browsertest.Browser) {
		tab := openClient(t, browser, browsertest.Options{})
		for _, bad := range []struct {
			problem, source string
			line            int
		}{
			{"syntax", "let a;\nlet b = ;\nlet c;", 2},
			{"exception", "// one\n// two\nmissing();", 3},
			{"exception", "setTimeout(() => {\n  show(17);\n});", 2},
			{"endless-loop", "for (;;);", 0},
			{"exception", "async function later() {\n  await null;\n\n  null.seq;\n}\nlater();", 4},
			{"console-flood", "\nfor (let i = 0; i < 1e5; i++) console.log(i);", 2},
			{"too-many-streams", "for (let i = 0; i < 1000; i++) new EventSource('/events');", 1},
			{"too-many-requests", "for (let i = 0; i < 1000; i++) fetch('/tickets');", 1},
			{"too-much", "for (;;) askToSignIn();", 1},
			{"too-long", strings.Repeat("// "+strings.Repeat("x", 1020)+"\n", 1024), 0},
		} {
			runByHand(tab, bad.source)
			tab.Wait(fmt.Sprintf(`[data-problem=%s][data-line="%d"]`, bad.problem, bad.line))
		}
		// Neighbours differ in their cause or line, so that no wait is met by the notice before.
		for _, bad := range []struct {
			cause, source string
			line          int
		}{
			{"unclosed", "await 1;\n\nfunction unclosed() {\n  if (a) {\n  show();\n}\nshow();\n\n", 3},
			{"stray-brace", "// }\nfunction a() {\n}}\nawait a('}');", 3},
			{"unclosed", "let a;\nlet b = `text;\nlet c;", 2},
			{"other", "let a;\nlet b;\nlet c = ;", 3},
			{"unclosed", "/* note\nlet a;", 1},
			{"other", "let a;\n{ var a; }", 2},
			{"stray-brace", "show();\n}", 2},
			{"unclosed", "onAsk(() => {\n  show();\n", 1},
		} {
			runByHand(tab, bad.source)
			tab.Wait(fmt.Sprintf(`[data-problem=syntax][data-cause="%s"][data-line="%d"]`, bad.cause, bad.line))
		}
		for name, source := range map[string]string{"document": "document.body;", "import": "import a from 'a';"} {
			runByHand(tab, source)
			tab.Wait("[data-lacks=" + name + "]")
		}
		runByHand(tab, listener+"console.log('from', {the: 'page'});")
		tab.Wait("[data-reader=alice][data-connection=open][data-verdict=in-sync]")
		tab.WaitText(".log", `from {"the":"page"}`)
		tab.WaitFor(`document.querySelector(".panels").getBoundingClientRect().top < innerHeight / 2`)
		tab.Click("[data-control=reply]")
		tab.Wait(`[data-reader=alice][data-received="1"][data-verdict=in-sync] [data-room=ticket-17][data-seq="1"]`)
	})
}

func TestAScriptReachesOnlyItsReadersRoutes(t *testing.T) {
	t.Parallel()
	browsertest.InAll(t, func(t *testing.T, browser browsertest.Browser) {
		var strays atomic.Int32
		other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strays.Add(1) }))
		defer other.Close()
		tab := openClient(t, browser, browsertest.Options{Wrap: func(site http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Query().Has("stray") {
					strays.Add(1)
				}
				site.ServeHTTP(w, r)
			})
		}})
		// The script takes the worker's own fetch, so that only the browser's policy stands in its way.
		runByHand(tab, `const own = new URL((await fetch('/tickets')).url);
			const tries = (attempt) => (async () => attempt())().then(() => 'yes', () => 'no');
			const reach = (address) => tries(() => WorkerGlobalScope.prototype.fetch.call(self, new URL(address, own)));
			const other = `+browsertest.JS(other.URL)+`;
			console.log('own', await reach(own), 'boris', await reach('../boris/tickets?stray'),
				'lab', await reach('../actions?stray'), 'site', await reach('/healthz?stray'),
				'host', await reach(other), 'script', await tries(() => importScripts(other)),
				'dom', await tries(() => document.body), 'storage', await tries(() => localStorage.length),
				'database', await tries(() => indexedDB.open('a')));`)
		tab.WaitText(".log", "own yes boris no lab no site no host no script no dom no storage no database no")
		if strays.Load() > 0 {
			t.Errorf("%d requests got out", strays.Load())
		}
		tab.Problems() // the browser reports each refusal
	})
}

func TestCodeOutlivesAReloadAndRunsOnlyOnAPress(t *testing.T) {
	t.Parallel()
	var runners atomic.Int32
	tab := openClient(t, browsertest.Chromium, countRunners(&runners))
	runByHand(tab, listener)
	tab.Wait("[data-reader=alice][data-connection=open]")
	tab.Do(`{"do":"reset"}`)
	tab.Wait("[data-notice=interrupted]")
	tab.Click(runButton)
	tab.Wait("[data-drill=live][data-result=pass]")

	tab.Reload()
	tab.Wait("[data-lab-status=live]")
	tab.Until("only Boris has a stream", func() bool { return len(tab.State().Subscribers) == 1 })
	if codeIn(tab) != listener || runners.Load() != 1 || tab.Count("iframe, [data-result=running]") > 0 {
		tab.Fatalf("the editor holds %q, and the runner has loaded %d times", codeIn(tab), runners.Load())
	}

	second := tab.NewSibling()
	var address string
	tab.Eval("location.href", &address)
	second.Open(address)
	writeCode(second, "// from the second tab")
	tab.Until("the first tab has the new code", func() bool { return codeIn(tab) == "// from the second tab" })
}

func TestTheEditorIndentsUndoesAndLetsTheKeyboardGo(t *testing.T) {
	t.Parallel()
	browsertest.InBothIfWide(t, func(t *testing.T, browser browsertest.Browser) {
		tab := openClient(t, browser, browsertest.Options{})
		holds := func(want string) {
			t.Helper()
			tab.Until("the editor holds "+browsertest.JS(want), func() bool { return codeIn(tab) == want })
		}
		focusIsOn := func(selector string) { tab.WaitFor(`document.activeElement.matches("` + selector + `")`) }
		tab.Type(codeEditor, "if (a) {")
		for _, key := range []string{"Enter", "Tab", "b"} {
			tab.Key(key)
		}
		holds("if (a) {\n    b")
		tab.WaitFor(`document.querySelector(".gutter").textContent === "1\n2\n"`)
		tab.Key("Escape")
		tab.Key("Tab")
		focusIsOn(runButton)
		tab.Key("Shift+Tab")
		focusIsOn(codeEditor)
		tab.Key("Tab") // nothing has been typed since the focus came
		focusIsOn(runButton)

		tab.Click("[data-control=starter]")
		tab.Until("the starter is back", func() bool { return strings.Contains(codeIn(tab), "EventSource") })
		tab.Click("[data-control=undo]")
		holds("if (a) {\n    b")

		// What a button has replaced outlives a reload, which the browser's own history does not.
		tab.Click("[data-control=starter]")
		tab.Wait("[data-control=starter]:disabled")
		writeCode(tab, "(second")
		tab.Click("[data-control=starter]:enabled")
		tab.Wait("[data-control=starter]:disabled")
		tab.Reload()
		tab.Wait("[data-lab-status=live]")
		tab.Wait("[data-control=undo]:disabled")
		tab.Click("[data-control=replaced]")
		tab.Click("[data-control=undo]:enabled")
		tab.Wait("[data-control=starter]:disabled")
		tab.Wait("[data-control=undo]:disabled")
		for _, want := range []string{"(second", "if (a) {\n    b", "(second"} {
			tab.Click("[data-control=replaced]")
			holds(want)
		}
		tab.Key("Control+Enter")
		tab.Wait("[data-problem=syntax]")
		if failed := awaitDrills(tab); len(failed) != 11 {
			tab.Fatalf("a script that cannot start failed only %v", failed)
		}
		if told := tab.Count(".drills .failure"); told != 1 {
			t.Errorf("the same failure is told %d times", told)
		}
		tab.WaitFor(`document.querySelector("[data-notice=never-ran]") && !document.querySelector("[data-verdict]")`)
	})
}
