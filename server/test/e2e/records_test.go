package e2e

import (
	"encoding/json"
	"reflect"
	"testing"

	"example.com/sselab/app/progress"
	"example.com/sselab/server/test/browsertest"
)

// solveTwiceInTwoTabs predicts wrongly and takes a hint in another tab and language, finishes the lesson on restarts
// with Show me, and then starts it again with the right prediction.
func solveTwiceInTwoTabs(p *browsertest.Tab, site *browsertest.Site) {
	second := p.NewSibling()
	openRunning(second, site.URL+"/lessons/restart?lang=ru")
	second.Click("[data-answer=all]")
	pressLesson(second, "next")
	waitStep(second, "break", "working")
	pressLesson(second, "hint")
	second.Wait(".hints > *")
	second.Close()

	waitStep(p, "break", "working")
	p.SolveLesson()
	pressLesson(p, "restart")
	reachBreak(p)
}

// wantFirstFacts checks the file that is exported after solveTwiceInTwoTabs.
func wantFirstFacts(t *testing.T, text []byte) {
	t.Helper()
	var file struct {
		ExportedAt progress.Time
		Lessons    progress.Progress
	}
	if err := json.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	report := builtInLesson(t, "restart").Report(file.Lessons["restart"])
	if report.Prediction == nil || report.Prediction.Answer != "all" || !report.Hints || !report.Shown ||
		report.FinishedAt == 0 || file.ExportedAt < report.FinishedAt {
		t.Errorf("the file is %s", text)
	}
}

func TestSCORMCountsOnlyGoalsSolvedWithoutShowMeAndReportsAPredictionOnce(t *testing.T) {
	t.Parallel()
	p, lab := visit(t, "/lessons/restart")
	p.Click("[data-dialog=embedding]")
	p.Wait(loopbackNotice)
	p.Click("[data-snippet=scorm] [name=count]")
	l := serveLMS(t, lab.At("localhost")+p.Attr(`[data-package=lesson][href*="count=own"]`, "href"))
	wantScore := func(raw, status string) {
		t.Helper()
		p.Until("the LMS has "+raw+", "+status, func() bool {
			r := l.learner()
			return r.Core.Score.Raw == raw && r.Core.Status == status
		})
		if !p.Is("refused.length === 0") {
			t.Error("the runtime refused a call")
		}
	}

	p.Open(l.url)
	_, lesson := startInPlayer(p)
	lesson.WaitText("[data-notice=own-goals]", "without “Show me”")
	lesson.Click("[data-answer=all]")
	pressLesson(lesson, "next")
	lesson.WaitText("[data-press=show]", "no credit")
	waitStep(lesson, "break", "working")
	lesson.SolveStep()
	pressLesson(lesson, "next")
	waitStep(lesson, "fix", "working")
	lesson.Click("[data-choice=epoch]")
	wantScore("50", "incomplete")

	p.Reload()
	_, lesson = startInPlayer(p)
	lesson.WaitText("[data-notice=own-goals]", "1 of 2. To earn")
	pressLesson(lesson, "restart")
	reachBreak(lesson)
	breakByHand(lesson, lesson.Click)
	wantScore("100", "completed")
	want := map[string]scormInteraction{"0": {
		ID: "restart", Type: "choice", Response: "2", Result: "wrong",
		Correct: map[string]scormPattern{"0": {Pattern: "3"}},
	}}
	if got := l.learner().Interactions; !reflect.DeepEqual(got, want) {
		t.Errorf("the LMS has the interactions %+v", got)
	}
}

func TestEmbedAsksWhoseProgressItFoundBeforeItTellsTheHost(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, elementPage(lab, `lesson="restart" class="wide"`))
	p.storeInFrame(finishedRestart)
	f := p.start("iframe")
	f.Wait("[data-notice=whose-progress]")
	if p.Is(`heard.some((m) => m.type === "complete")`) {
		t.Error("the host heard of progress that nobody has claimed")
	}
	f.Click("[data-whose=mine]")
	p.hear(`m.type === "complete" && m.details.help === "unknown" && !m.details.finishedAt`)
	f.WaitGone("[data-notice=whose-progress]")

	p.Eval(`document.querySelector("sse-lab").setAttribute("class-code", "ACDE-FH34")`, nil)
	p.Wait(`iframe[src$="/restart?class=ACDE-FH34"]`)
}
