package e2e

import (
	"sync"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/test/browsertest"
)

func builtInCourse(t *testing.T) *course.Course {
	t.Helper()
	c, err := course.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func builtInLesson(t *testing.T, id string) *lesson.Lesson {
	t.Helper()
	l := builtInCourse(t).Lesson(id, i18n.English)
	if l == nil {
		t.Fatalf("there is no lesson %q", id)
	}
	return l
}

// visit opens a page of a site of its own, and waits for the frontend.
func visit(t *testing.T, path string) (*browsertest.Tab, *browsertest.Site) {
	t.Helper()
	site, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	openRunning(p, site.URL+path)
	return p, site
}

func openRunning(p *browsertest.Tab, url string) {
	p.Open(url)
	p.Wait("html[data-frontend=running]")
}

func preferLanguages(p *browsertest.Tab, languages string) {
	p.DevTools("Emulation.setUserAgentOverride", browsertest.Params{"userAgent": "Chrome", "acceptLanguage": languages},
		nil)
}

// waitStep waits until the lesson is at a step, in a state, and leaves the lab to the learner.
func waitStep(p *browsertest.Tab, step, state string) {
	p.Wait("[data-lesson][data-step=" + step + "][data-state=" + state + "][data-task=none]")
}

func pressLesson(p *browsertest.Tab, name string) { p.Click("[data-press=" + name + "]") }

// reachBreak takes the lesson on restarts to its first goal.
func reachBreak(p *browsertest.Tab) {
	waitStep(p, "predict", "predicting")
	p.Click("[data-answer=depends]")
	pressLesson(p, "next")
	waitStep(p, "break", "working")
}

// breakByHand meets that goal. press works a control.
func breakByHand(p *browsertest.Tab, press func(selector string)) {
	press("[data-control=offline]")
	p.Wait("[data-reader=alice][data-connection=connecting]")
	press("[data-control=restart]")
	p.Wait("[data-passed='1']")
	for range 3 {
		press("[data-control=reply]")
	}
	p.Wait("[data-passed='2'][data-state=working]")
	press("[data-control=offline]")
	waitStep(p, "break", "met")
}

// lessonTabs bounds the tabs that play lessons. They mostly wait, so there are more of them than cores.
var lessonTabs = make(chan struct{}, 6)

// sideBySide runs subtests beyond go test's limit of one to a core.
type sideBySide struct {
	t *testing.T
	sync.WaitGroup
}

func (s *sideBySide) run(name string, test func(*testing.T)) {
	s.Go(func() {
		lessonTabs <- struct{}{}
		defer func() { <-lessonTabs }()
		s.t.Run(name, test)
	})
}
