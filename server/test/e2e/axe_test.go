package e2e

import (
	"fmt"
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

const axeScript = "axe-core/axe.min.js"

// axeViews begin with each size and each theme once. Only colours differ between the themes.
var axeViews = []struct {
	width, height int
	theme         string
}{{390, 844, "light"}, {1366, 768, "dark"}, {390, 844, "dark"}, {1366, 768, "light"}}

// wantNoViolation runs axe-core's default rules, and WCAG 2.2's on target size. It leaves the tab at a laptop's size.
func wantNoViolation(t *testing.T, p *browsertest.Tab, what string) {
	t.Helper()
	if !p.Is("window.axe") {
		p.DevTools("Runtime.evaluate", browsertest.Params{"expression": string(npmFile(t, axeScript))}, nil)
	}
	for _, view := range require.Sample(2, axeViews...) {
		p.Viewport(view.width, view.height)
		p.Theme(view.theme)
		rules := `rules: {"target-size": {enabled: true}}`
		if view.theme == "dark" {
			rules = `runOnly: ["color-contrast", "link-in-text-block"]`
		}
		var found []string
		p.Eval(fmt.Sprintf(`axe.run({%s, resultTypes: ["violations"], iframes: false, preload: false}).then((result) =>
			result.violations.flatMap((v) => v.nodes.slice(0, 3).map((n) =>
				v.id + " at " + n.target + ": " + n.failureSummary)))`, rules), &found)
		for _, violation := range found {
			t.Errorf("%s, %d px, %s: %s", what, view.width, view.theme, violation)
		}
	}
}

func TestAxeFindsNoViolation(t *testing.T) {
	npmFile(t, axeScript)
	for name, tour := range map[string]func(p *browsertest.Tab, open, check func(string)){
		"pages": tourPages, "lesson": tourLesson, "playground": tourPlayground, "embeds": tourEmbeds,
		"class": tourClass,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site := browsertest.Serve(t, browsertest.Options{Site: withClasses(t, classes.Config{})})
			p := browsertest.Chromium.NewTab(t)
			tour(p, func(path string) {
				p.Open(site.URL + path)
				p.WaitGone("html[data-frontend=loading]")
			}, func(what string) { wantNoViolation(t, p, what) })
		})
	}
	t.Run("incident", auditIncident)
}

func tourPages(p *browsertest.Tab, open, check func(string)) {
	open("/healthz")
	p.Eval(storedProgress+` = "sselab1~restart.3.1.1~window.1.1.0~~"`, nil)
	for _, path := range []string{"/", "/lessons?lang=ru", "/workbench", "/nowhere"} {
		open(path)
		check(path)
	}
	p.Eval(storedProgress+` = "damaged"`, nil)
	p.Reload()
	p.Click("[data-dialog=progress]")
	p.Wait("dialog[open] [data-keeping]")
	check("the progress dialog")
}

func tourLesson(p *browsertest.Tab, open, check func(string)) {
	open("/lessons/restart")
	for state := ""; state != "finished"; {
		state = p.LessonState()
		if state == "working" {
			pressLesson(p, "hint")
		}
		check(p.Attr("[data-lesson]", "data-step") + ", " + state)
		if state != "finished" {
			p.SolveStep()
		}
	}
}

func auditIncident(t *testing.T) {
	t.Parallel()
	site, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	p.OpenLessonAt(site.URL, "incident?lang=ru", lesson.Place{Variant: "buffering"})
	p.Wait("[data-variant=buffering][data-task=none]")
	p.Click("[data-answer]")
	wantNoViolation(t, p, "a diagnosis")
	for p.LessonState() != "working" {
		p.SolveStep()
	}
	wantNoViolation(t, p, "an incident's fix")
}

func tourPlayground(p *browsertest.Tab, open, check func(string)) {
	open("/playground")
	makeAliceStale(p)
	checked := map[string]bool{"progress": true}
	checkWithDialogs := func(what string) {
		check(what)
		var dialogs []string
		p.Eval(`[...document.querySelectorAll("[data-dialog]")].filter((e) => e.checkVisibility()).map((e) =>
			e.dataset.dialog)`, &dialogs)
		for _, dialog := range dialogs {
			if !checked[dialog] {
				checked[dialog] = true
				p.Click("[data-dialog=" + dialog + "]")
				p.Wait("dialog[open]")
				check("the dialog " + dialog)
				p.Key("Escape")
			}
		}
	}
	p.Click("button.ticket")
	p.Wait(".chat")
	checkWithDialogs("the playground")
	var tabs []string
	p.Eval(`[...document.querySelectorAll("[role=tab][aria-selected=false]:not([data-tab=assistant])")]
		.map((e) => e.dataset.tab)`, &tabs)
	for _, tab := range append(tabs, "assistant") { // it comes last, since it takes other tabs away
		p.Click("[data-tab=" + tab + "]")
		p.Wait("[data-tab=" + tab + "][aria-selected=true]")
		checkWithDialogs("the tab " + tab)
	}
}

func tourClass(p *browsertest.Tab, open, check func(string)) {
	open("/teach")
	p.Click(controlNamed("create"))
	code := p.Text("[data-class=code]")
	open("/join/" + code)
	p.Wait(controlNamed("name"))
	check("the way into a class")
	joinAs(p, "Anna")
	check("a class's page")
	open("/teach/" + code)
	p.WaitText("[data-board=live] [data-learner]", "Anna")
	check("the board")
}

func tourEmbeds(p *browsertest.Tab, open, check func(string)) {
	for _, path := range []string{"/embed/playground", "/embed/lessons/restart"} {
		open(path)
		check(path + " before Start")
		p.Click("[data-control=start]")
		p.Wait("[data-reader=alice][data-connection=open]")
		check(path)
	}
}
