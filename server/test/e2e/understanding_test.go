package e2e

import (
	"regexp"
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
)

func TestATermOpensItsDefinitionBeforeTheFrontendRuns(t *testing.T) {
	browsertest.InBoth(t, func(t *testing.T, b browsertest.Browser) {
		site, p := browsertest.Serve(t, browsertest.Options{}), b.NewTab(t)
		p.Open(site.URL + "/embed/lessons/window")
		p.Wait("html[data-frontend=waiting]")
		// The page may still move, so the click names one term. Otherwise it could land on another, and count.
		definition := p.Attr(".guide .term", "popovertarget")
		p.Click(".guide .term[popovertarget=" + definition + "]")
		p.Wait("#" + definition + ":popover-open")
		p.Key("Escape")
		p.WaitGone(":popover-open")
		p.Key("Enter")
		p.Wait(":popover-open")
	})
}

func TestTheFirstLessonShowsNoWordOfALaterOne(t *testing.T) {
	t.Parallel()
	later := regexp.MustCompile(`(?i)buffer|cursor|resync|window|replay|broker|keepalive`)
	p, site := visit(t, "/lessons/open-response")
	p.Wait(".transport.sse")
	for p.LessonState() != "met" {
		p.SolveStep()
	}
	p.Click("[role=tab]:first-child")
	p.WaitText(".log", "GET /events")
	if text := p.Text(".panels"); later.MatchString(text) {
		t.Errorf("it shows %q in:\n%s", later.FindAllString(text, -1), text)
	}
	openRunning(p, site.URL+"/playground")
	p.WaitText("[data-reader=alice] .buffer", "server's buffer")
	p.Click("[data-reader=alice] .facts [popovertarget=term-cursor]")
	p.Wait("#term-cursor:popover-open")
}

func TestALearnerTypesAFrameAndChoosesAFix(t *testing.T) {
	t.Parallel()
	var options browsertest.Options
	options.Site.LessonsDir = "../../internal/course/testdata/choices"
	site, p := browsertest.Serve(t, options), browsertest.Chromium.NewTab(t)
	p.Open(site.URL + "/lessons/choices")
	waitStep(p, "predict", "predicting")
	p.WaitText(".guide .topic", "Event ids")
	p.Click("[data-answer=replay]")
	pressLesson(p, "next")

	waitStep(p, "type", "working")
	pressLesson(p, "write") // the draft
	p.Type("[data-frame=text]", "data: {}")
	p.Key("Enter")
	p.Key("Enter")
	p.WaitFor(`document.querySelector("[data-frame=bytes]").textContent === "data: {}\\n\\n"`)
	pressLesson(p, "write")
	waitStep(p, "type", "met")
	if p.Count("[data-explains]") > 0 || regexp.MustCompile("Fix it").MatchString(p.Text(".steps")) {
		t.Error("the answer is given away before its experiment")
	}
	pressLesson(p, "next")
	waitStep(p, "break", "working")
	p.SolveStep()
	p.WaitText("[data-explains=replay].wrong", "Your answer")
	p.WaitText("[data-explains=resync].right", "The right answer")
	pressLesson(p, "next")

	waitStep(p, "fix", "working")
	p.Click("[data-choice=sooner]")
	p.WaitText("[data-task=none] [data-failed=sooner]", "still had nothing")
	p.Click("[data-choice=few]")
	waitStep(p, "fix", "met")
	p.WaitText(".outcome", "Five were enough")
}

func TestAnOutcomeComesIntoViewWhereverTheGuideWasScrolled(t *testing.T) {
	t.Parallel()
	site, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	p.Viewport(390, 600)
	p.OpenLessonAt(site.URL, "one-way", lesson.Place{Answer: "twice", Goals: 1})
	const outcomeShows = `document.querySelector(".outcome").getBoundingClientRect().top >=
		document.querySelector(".guide").getBoundingClientRect().top`
	waitStep(p, "break", "working")
	pressLesson(p, "hint")
	p.WaitFor(`document.querySelector(".guide").scrollTop > 0`)
	p.Eval(`document.querySelector(".guide").scrollTop = 1000`, nil)
	p.Click("[data-button=lose]")
	p.WaitFor(outcomeShows)

	pressLesson(p, "next")
	waitStep(p, "fix", "working")
	p.Click("[data-choice=key]")
	p.Eval(`document.querySelector(".guide").scrollTop = 1000`, nil)
	p.WaitFor(outcomeShows)
}
