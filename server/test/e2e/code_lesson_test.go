package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
)

func codeOf(l *lesson.Lesson) *lesson.Code { return l.Variants[0].Goals[0].Code }

func TestEachStarterFailsOnlyItsNewDrillsAndItsSolutionNone(t *testing.T) {
	t.Parallel()
	earlier := 0
	for _, summary := range builtInCourse(t).Summaries(i18n.English) {
		l := builtInLesson(t, summary.ID)
		code, known := codeOf(l), earlier
		if code == nil || earlier > 0 && !*everyDrill {
			continue
		}
		earlier = len(code.Drills)
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			tab := browsertest.Chromium.NewTab(t)
			tab.Viewport(390, 844)
			site := browsertest.Serve(t, browsertest.Options{})
			tab.OpenLessonAt(site.URL, l.ID+"?lang=ru", lesson.Place{Answer: l.Variants[0].Answer})
			waitStep(tab, "write", "working")
			tab.Click(runButton)
			failed := awaitDrills(tab)
			for i, d := range code.Drills {
				if _, fails := failed[d.ID]; fails != (i >= known) {
					t.Errorf("%s: the starter fails %v, and should pass just the first %d", d.ID, failed, known)
				}
			}
			wantNoSidewaysScroll(t, tab)

			own := codeIn(tab) + "// my own line\n"
			writeCode(tab, own)
			tab.Click("[data-press=show]")
			tab.WaitText(".difference del", "// my own line")
			tab.WaitFor(`document.querySelector(".difference").getBoundingClientRect().top < innerHeight / 2`)
			tab.Wait("[data-state=met]")
			wantNoSidewaysScroll(t, tab)
			if codeIn(tab) != own {
				t.Errorf("Show me left this in the editor: %s", codeIn(tab))
			}
			tab.Click("[data-press=next]")
			tab.Wait("[data-state=finished] .ending .prose")
		})
	}
}

func TestACodeGoalIsCompletedInASandboxedEmbed(t *testing.T) {
	t.Parallel()
	browsertest.InAll(t, func(t *testing.T, browser browsertest.Browser) {
		site := browsertest.Serve(t, browsertest.Options{})
		host := openCoursePage(t, browser, embedFrame(site, "lessons/write-listen", `sandbox="allow-scripts"`))
		host.hear(`m.type === "ready"`)
		host.post(`{sselab: 1, type: "restore", saved: "sselab1~write-listen.1.1.0~~"}`)
		frame := host.start("iframe")
		waitStep(frame, "write", "working")
		writeCode(frame, listener)
		frame.Wait("[data-notice=unsaved]")
		if frame.Count("iframe") > 0 {
			t.Error("the runner was loaded with no press")
		}
		frame.Click(runButton)
		host.hear(`m.type === "complete" && m.lesson === "write-listen"`)
	})
}

// downloaded is all that the page has fetched from /assets but the program, with its own boot data, as one text.
const downloaded = `Promise.all(performance.getEntriesByType("resource")
	.filter(({name}) => name.includes("/assets/") && !name.endsWith(".wasm"))
	.map(async ({name}) => (await fetch(name)).text()))
	.then((texts) => texts.join() + document.getElementById("boot").textContent)`

func TestOnlyAScreenWithAnEditorDownloadsAnythingForIt(t *testing.T) {
	t.Parallel()
	var runners atomic.Int32
	site := browsertest.Serve(t, countRunners(&runners))
	tab := browsertest.Chromium.NewTab(t)
	tab.Open(site.URL + "/lessons/open-response")
	tab.LessonState()
	tab.SolveStep()
	tab.Wait("[data-reader=alice][data-connection=open]")
	var text string
	tab.Eval(downloaded, &text)
	for piece, want := range map[string]bool{
		".lesson": true, "lesson.hint": true, ".gutter": false, "code.run": false, "drill.live": false, "equipAndRun": false,
	} {
		if strings.Contains(text, piece) != want {
			t.Errorf("%q is among the downloads: %t", piece, !want)
		}
	}
	if runners.Load() > 0 {
		t.Error("it has loaded the runner")
	}

	tab.Eval("window.sameProgram = true", nil)
	tab.Click(`header a[href^="/client"]`)
	tab.WaitText(runButton, "Run the drills")
	tab.WaitFor(`window.sameProgram && getComputedStyle(document.querySelector(".editor")).display === "grid"`)
}

func countRunners(count *atomic.Int32) browsertest.Options {
	return browsertest.Options{Wrap: func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, "runner") {
				count.Add(1)
			}
			site.ServeHTTP(w, r)
		})
	}}
}
