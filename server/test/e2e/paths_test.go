package e2e

import (
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
)

func TestAPathLeadsPastTheLessonsThatItSkips(t *testing.T) {
	t.Parallel()
	site, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	p.Viewport(390, 844)
	l := builtInLesson(t, "reference-not-content")
	p.OpenLessonAt(site.URL, l.ID, lesson.Place{Answer: l.Variants[0].Answer, Goals: len(l.Variants[0].Goals)})
	p.Wait(`[data-state=finished] [data-onward=lesson][href^="/lessons/two-counters?"]`)

	p.Click("a.brand")
	p.WaitText("[data-path=core] .meter", "1 of 8 done")
	p.Click("[data-path=core] summary")
	p.Click(`[data-path=core] a[href*="/reference-not-content?"]`)
	p.WaitText("[data-state=finished] .finished-line", "1 of 8 done")
	p.Click("[data-onward=lesson]")
	p.WaitText("[data-lesson=reconnect] .whereabouts", "Lesson 4 of 8")

	p.Click("[data-lang=ru]") // its address names no path
	p.WaitText("[data-state=predicting] .whereabouts", "Урок 4 из 8")
	p.Click("a.brand")
	p.Wait(`[data-path=core] .path-action[href="/lessons/open-response?lang=ru&path=core"]`)
	p.Wait(`[data-onward=continue][href$="&path=core"]`)
}

func TestAStepListsTheWordsOfLessonsThatWereSkipped(t *testing.T) {
	t.Parallel()
	p, _ := visit(t, "/lessons/first-cursor") // only an answer says "replay"
	p.Click(".current .word-list [popovertarget=term-replay]")
	p.Click("#term-replay:popover-open [popovertarget=term-cursor]")
	p.Wait("#term-cursor:popover-open")
}
