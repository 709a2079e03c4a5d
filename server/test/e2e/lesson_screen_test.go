package e2e

import (
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
)

func TestRestartLessonByHand(t *testing.T) {
	browsertest.InBoth(t, func(t *testing.T, b browsertest.Browser) {
		site, p := browsertest.Serve(t, browsertest.Options{}), b.NewTab(t)
		p.Open(site.URL + "/lessons/restart")
		waitStep(p, "predict", "predicting")
		if p.Count("[data-control=reply], [data-explains]") > 0 {
			t.Error("the prediction has a control, or gives an explanation away")
		}
		p.Click("[data-answer=all]")
		p.WaitText("[data-predicted=all]", "Your answer")
		pressLesson(p, "next")

		waitStep(p, "break", "working")
		if p.Count("[data-control=burst], [data-setting], [data-explains], .hints > *") > 0 {
			t.Error("the goal shows more than it needs")
		}
		pressLesson(p, "hint")
		p.Wait(".hints > :only-child")
		breakByHand(p, p.Click)
		p.Wait("[data-reader=alice][data-verdict=stale]")
		p.WaitText("[data-explains=all].wrong", "Your answer")
		p.WaitText("[data-explains=depends].right", "The right answer")
		pressLesson(p, "next")

		waitStep(p, "fix", "working")
		pressLesson(p, "again")
		p.Wait("[data-task=rerunning]")
		if p.LessonState() != "working" {
			t.Error("the same failure with no fix met the goal")
		}
		p.Click("[data-choice=window]")
		p.Wait("[data-task=none] [data-failed=window]")
		p.Click(".own-values > summary")
		p.Click("[data-setting=ids] [data-value=epoch]")
		p.Wait("[data-value=epoch][aria-pressed=true]")
		pressLesson(p, "again")
		waitStep(p, "fix", "met")
		p.Wait("[data-reader=alice][data-verdict=in-sync]")
		pressLesson(p, "next")

		p.WaitText(".ending .listing", "eventsAfter(")
		p.Click("[data-onward=lesson]")
		p.WaitGone("[data-lesson=restart]")
		p.WaitText("[data-dialog=progress]", "1 of ")
	})
}

func TestLessonResumesAtItsStep(t *testing.T) {
	t.Parallel()
	p, site := visit(t, "/lessons/restart")
	reachBreak(p)
	p.SolveStep()
	pressLesson(p, "next")
	atFix := func(p *browsertest.Tab) {
		waitStep(p, "fix", "working")
		p.Wait("[data-reader=alice][data-verdict=stale]") // what the goal starts from
	}
	atFix(p)

	p.Reload()
	atFix(p)

	p.DeleteLab()
	p.Wait("[data-notice=lab-replaced]")
	atFix(p)

	other := p.NewSibling()
	other.Open(site.URL + "/lessons/restart")
	atFix(other)
	other.Close()

	p.SolveLesson()
	pressLesson(p, "restart")
	waitStep(p, "predict", "predicting")
	p.Reload()
	waitStep(p, "predict", "predicting")
	p.WaitText("[data-dialog=progress]", "1 of ")
}

func TestShowMeCanBeStoppedAndThenTriedByHand(t *testing.T) {
	t.Parallel()
	p, _ := visit(t, "/lessons/restart")
	reachBreak(p)
	pressLesson(p, "show")
	p.Wait("[data-task=showing] fieldset:disabled [data-control=reply]")
	pressLesson(p, "stop")
	waitStep(p, "break", "working")
	p.SolveStep()
	pressLesson(p, "retry")
	p.Wait("[data-state=working][data-task=none][data-passed='0'] [data-reader=alice][data-verdict=in-sync]")
	breakByHand(p, p.Click)
}

func TestIncidentIsDiagnosedBlind(t *testing.T) {
	t.Parallel()
	l := builtInLesson(t, "incident")
	fault := l.Variants[1]
	wrong := l.Prediction.Answers[slices.IndexFunc(l.Prediction.Answers, func(a lesson.Answer) bool {
		return a.ID != fault.Answer
	})]
	site, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	p.OpenLessonAt(site.URL, l.ID, lesson.Place{Variant: fault.ID})
	waitStep(p, "predict", "predicting")
	p.Wait(".complaint")
	if p.Count(".audited, .story, .fault, [data-setting], .steps details") > 0 {
		t.Error("the page shows what an engineer on call would not have")
	}

	p.Click("[data-answer=" + wrong.ID + "]")
	p.WaitText("[data-answer="+wrong.ID+"] + .why", "Not that")
	p.Reload()
	p.Wait("[data-state=predicting][data-task=none][data-variant=" + fault.ID + "]")
	p.Click("[data-answer=" + fault.Answer + "]")
	waitStep(p, "predict", "answered")

	other := p.NewSibling()
	other.Open(site.URL + "/lessons/incident")
	other.Wait("[data-state=working][data-variant=" + fault.ID + "]")
	other.Close()

	pressLesson(p, "restart")
	p.Wait("[data-state=predicting]:not([data-variant=" + fault.ID + "])")
}

func TestFrontDoorStartsAndContinuesTheCourse(t *testing.T) {
	t.Parallel()
	p, site := visit(t, "/")
	summaries := builtInCourse(t).Summaries("en")
	if n := p.Count("[data-lesson-link][data-status=new]"); n != len(summaries) {
		t.Errorf("it links %d lessons of %d", n, len(summaries))
	}
	p.Click("[data-onward=start]")
	p.Wait("[data-lesson=" + summaries[0].ID + "]")

	p.Open(site.URL + "/lessons")
	p.Wait("html[data-frontend=running]")
	p.Click("[data-lesson-link=restart]")
	reachBreak(p)
	p.Click("a.brand")
	p.Wait("[data-lesson-link=restart][data-status=begun]")
	if href := p.Attr("[data-onward=continue]", "href"); !strings.HasPrefix(href, "/lessons/restart?") {
		t.Errorf("Continue leads to %s", href)
	}
	p.Click("[data-onward=playground]")
	p.Wait("[data-control=burst]")
}

func TestALessonAboutAliceLeavesBorisOut(t *testing.T) {
	t.Parallel()
	site, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	p.Open(site.URL + "/lessons/reconnect")
	p.Until("both readers are subscribed", func() bool {
		return p.Count("[data-connection=open]") > 0 && len(p.State().Subscribers) == 2
	})
	p.Do(`{"do":"reply","room":"ticket-21"}`)
	p.WaitText(".log", "ticket-21")
	if text := p.Text(".strip") + p.Text(".log"); strings.Contains(text, "Boris") {
		t.Errorf("Boris is on the screen: %s", text)
	}
}
