package e2e

import (
	"fmt"
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

// wantNoSidewaysScroll looks at the page and at the lesson's panes.
func wantNoSidewaysScroll(t *testing.T, p *browsertest.Tab) {
	t.Helper()
	var wide []string
	p.Eval(`[...document.querySelectorAll("html, .lesson > *")].filter((e) => e.scrollWidth > e.clientWidth)
		.map((e) => e.className || e.tagName)`, &wide)
	if len(wide) > 0 {
		t.Errorf("%q scroll sideways", wide)
	}
}

// wantInView waits until the middle of each element is on screen and uncovered. Only the page itself may scroll.
func wantInView(t *testing.T, p *browsertest.Tab, selectors ...string) {
	t.Helper()
	for _, selector := range selectors {
		p.Wait(selector)
		p.Until(selector+" to be in view", func() bool {
			return p.Is(`((e, box = e?.getBoundingClientRect()) =>
				e?.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
				(document.querySelector(` + browsertest.JS(selector) + `))`)
		})
	}
}

func TestStepButtonsAndEffectAreSeenTogether(t *testing.T) {
	type screen struct {
		width, height int
		lang          string
	}
	screens := []screen{{390, 664, "ru"}, {700, 520, "ru"}, {390, 844, "en"}, {1366, 768, "ru"}}
	for _, c := range require.Sample(2, screens...) {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			t.Parallel()
			p, _ := visit(t, "/lessons/restart?lang="+c.lang)
			p.Viewport(c.width, c.height)
			reachBreak(p)
			breakByHand(p, func(control string) {
				wantInView(t, p, ".current h2", ".current .prose", ".checks .awaited", "[data-press=show]", control,
					".strip")
				p.Click(control)
			})
			wantInView(t, p, ".outcome", "[data-press=next]", ".strip .missed")
			pressLesson(p, "next")
			waitStep(p, "fix", "working")
			wantInView(t, p, ".current h2", ".current .prose", "[data-press=show]", ".strip")
			p.Click("[data-choice=window]")
			p.Wait("[data-task=none] [data-failed=window]")
			p.WaitFor(`document.querySelector("[data-failed]").getBoundingClientRect().top <
				document.querySelector(".step-buttons").getBoundingClientRect().top`)
			wantNoSidewaysScroll(t, p)
		})
	}
}

func TestIncidentsSettingsLeaveItsGoalInView(t *testing.T) {
	t.Parallel()
	fault := builtInLesson(t, "incident").Variants[0]
	site, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	p.OpenLessonAt(site.URL, "incident", lesson.Place{Variant: fault.ID, Answer: fault.Answer})
	waitStep(p, fault.Goals[0].ID, "working")
	for _, size := range [][2]int{{1366, 768}, {390, 844}} {
		p.Viewport(size[0], size[1])
		wantInView(t, p, ".current .prose", ".setting:first-child", ".setting:last-child", "[data-press=again]",
			"[data-reader=alice]")
	}
}

func TestCoursePagesFitANarrowPhone(t *testing.T) {
	t.Parallel()
	p, site := visit(t, "/")
	p.Viewport(320, 640)
	for _, path := range []string{"/", "/lessons", "/lessons/restart"} {
		openRunning(p, site.URL+path+"?lang=ru")
		wantNoSidewaysScroll(t, p)
	}
}
