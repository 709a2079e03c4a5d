package e2e

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
)

func codeOf(l *lesson.Lesson) *lesson.Code { return l.Variants[0].Goals[0].Code }

// With -every-drill this plays every code goal of the course, and otherwise only the first lesson's.
func TestEachStarterFailsOnlyItsNewDrillsAndItsSolutionNone(t *testing.T) {
	t.Parallel()
	taught := map[string]bool{} // the drills of the goals so far
	for _, summary := range builtInCourse(t).Summaries(i18n.English) {
		l := builtInLesson(t, summary.ID)
		if !l.HasCode() || l.ID != "write-listen" && !*everyDrill {
			continue
		}
		goals := l.Variants[0].Goals
		newDrills := make([][]string, len(goals))
		for i, goal := range goals {
			for _, d := range goal.Code.Drills {
				if !taught[d.ID] {
					newDrills[i], taught[d.ID] = append(newDrills[i], d.ID), true
				}
			}
		}
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			tab := browsertest.Chromium.NewTab(t)
			tab.Viewport(390, 844)
			site := browsertest.Serve(t, browsertest.Options{})
			tab.OpenLessonAt(site.URL, l.ID+"?lang=ru", lesson.Place{Answer: l.Variants[0].Answer})
			var own string
			for i, goal := range goals {
				if i > 0 {
					tab.Click("[data-press=next]")
				}
				waitStep(tab, goal.ID, "working")
				own = failAndShowSolution(t, tab, newDrills[i])
			}
			returnToCode(t, tab, own)
			if l.ID == "write-listen" {
				tab.Click("[data-press=show]")
				tab.Click("[data-press=retry]")
				tab.Wait("[data-state=working]")
				tab.WaitGone("[data-result=pass]") // those were the solution's
			}
		})
	}
}

// returnToCode reloads a lesson whose last goal is met, and goes back from its take-away to the learner's code.
func returnToCode(t *testing.T, tab *browsertest.Tab, own string) {
	t.Helper()
	if tab.Count("[data-dialog=share]") > 0 {
		t.Error("it offers a link, which cannot carry the code")
	}
	tab.Reload()
	tab.Wait("[data-state=finished] .ending .prose")
	tab.Click("[data-press=code]")
	tab.Until("the learner's code is back", func() bool { return codeIn(tab) == own })
}

// failAndShowSolution runs a goal's starter, adds a line to it, and presses Show me. It returns the learner's code.
func failAndShowSolution(t *testing.T, tab *browsertest.Tab, newDrills []string) (own string) {
	t.Helper()
	tab.Click(runButton)
	failed := awaitDrills(tab)
	if !slices.Equal(slices.Sorted(maps.Keys(failed)), slices.Sorted(slices.Values(newDrills))) {
		t.Errorf("the starter fails %v, and should fail just %v", failed, newDrills)
	}
	wantNoSidewaysScroll(t, tab)

	own = codeIn(tab) + "// my own line\n"
	writeCode(tab, own)
	tab.Click("[data-press=show]")
	tab.WaitText(".difference del", "// my own line")
	tab.WaitFor(`document.querySelector(".difference").getBoundingClientRect().top < innerHeight / 2`)
	tab.Wait("[data-state=met] [data-met=shown]")
	tab.Wait("[data-opened] [data-ran=solution]")
	wantNoSidewaysScroll(t, tab)
	if codeIn(tab) != own {
		t.Errorf("Show me left this in the editor: %s", codeIn(tab))
	}
	return own
}

func TestAStepSaysThatItBeginsWithoutTheLearnersCode(t *testing.T) {
	t.Parallel()
	tab, site := browsertest.Chromium.NewTab(t), browsertest.Serve(t, browsertest.Options{})
	tab.Viewport(390, 844)
	open := func(id string) {
		tab.OpenLessonAt(site.URL, id, lesson.Place{Answer: builtInLesson(t, id).Variants[0].Answer})
		tab.Wait(runButton + ":enabled")
	}
	open("write-listen")
	writeCode(tab, "// mine")
	open("write-load")
	tab.Wait("[data-notice=earlier]")
	tab.WaitFor(`document.querySelector("` + runButton + `").getBoundingClientRect().bottom <= innerHeight`)
	tab.Click("[data-control=earlier]")
	tab.Until("the learner's code is back", func() bool { return codeIn(tab) == "// mine" })
	tab.WaitGone("[data-notice=earlier]")
}

func TestACodeGoalCountsTowardSCORMCompletion(t *testing.T) {
	t.Parallel()
	site, tab := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	lms := serveLMS(t, site.At("localhost")+"/embed/scorm.zip?lesson=write-listen")
	tab.Open(lms.url)
	_, frame := startInPlayer(tab)
	for frame.LessonState() != "working" {
		frame.SolveStep()
	}
	writeCode(frame, "(")
	frame.Click(runButton)
	frame.Wait("[data-drill=drop][data-result=fail]")
	if status := lms.learner().Core.Status; status == "completed" {
		t.Error("a script that failed has completed the lesson")
	}
	writeCode(frame, listener)
	frame.Click(runButton)
	tab.Until("completion is recorded", func() bool {
		record := lms.learner().Core
		return record.Status == "completed" && record.Score.Raw == "100"
	})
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
		".lesson": true, "lesson.hint": true,
		".gutter": false, "code.run": false, "drill.live": false, "equipAndRun": false,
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
