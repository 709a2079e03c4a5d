package e2e

import (
	"fmt"
	"testing"

	"example.com/sselab/server/internal/site"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/browsertest"
)

func navLink(path string) string { return fmt.Sprintf(`.top nav a[href*=%q]`, path) }

// openAndMark leaves a mark on the window, which a page load would wipe out.
func openAndMark(p *browsertest.Tab, url string) {
	p.Open(url)
	p.Wait("html[data-frontend=running]")
	p.Eval("window.sameProgram = true", nil)
}

func wantSameProgram(t *testing.T, p *browsertest.Tab) {
	t.Helper()
	if !p.Is("window.sameProgram") {
		t.Error("the page was loaded again")
	}
}

func TestMovingBetweenScreensIsLikeAnySiteButKeepsTheProgram(t *testing.T) {
	t.Parallel()
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		lab := browsertest.Serve(t, browsertest.Options{Site: site.Options{API: labapi.Options{BasePath: "/sse"}}})
		p := b.NewTab(t)
		p.Viewport(500, 700)
		openAndMark(p, lab.URL+"/lessons")
		const link = "[data-lesson-link=restart]"
		p.Eval(`document.querySelector("`+link+`").scrollIntoView({block: "center"}), window.leftAt = scrollY`, nil)
		p.Click(link)
		atLesson := func() {
			p.Wait("[data-lesson=restart] [data-reader=alice][data-connection=open]")
			p.WaitFor(`location.pathname === "/sse/lessons/restart" && document.activeElement.id === "lesson-title" &&
				document.title.startsWith(document.activeElement.textContent)`)
		}
		atLesson()
		p.WaitFor("scrollY === 0")
		p.SolveStep()
		labID := p.Lab().ID

		p.Eval("history.back()", nil)
		p.Wait(link)
		p.WaitFor(`leftAt > 0 && Math.abs(scrollY - leftAt) < 2 && document.title.startsWith("Lessons")`)
		p.Until("the lesson has let go of its lab", func() bool { return lab.Labs.Stats().Connections == 0 })

		p.Eval("history.forward()", nil)
		atLesson()
		p.Wait("[data-state=working]")
		if p.Lab().ID != labID {
			t.Error("the lesson did not go back to its lab")
		}

		p.Viewport(1000, 600)
		p.Click(".whereabouts a")
		p.WaitFor(`document.querySelector(":target").getBoundingClientRect().top < 100 && scrollY > 0`)
		wantSameProgram(t, p)

		p.Reload()
		p.Wait("html[data-frontend=running] " + link)
		p.Eval("history.back()", nil)
		p.Wait("[data-lesson=restart][data-state=working]")
	})
}

func TestALinkLeavesALabThatHoldsEveryConnection(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := browsertest.Chromium.NewTab(t)
	openAndMark(p, lab.URL+"/playground")
	fillPool(p)
	p.Click(navLink("/lessons"))
	p.Wait("[data-lesson-link]")
	wantSameProgram(t, p)
}

// countHeld counts the Go functions that JavaScript could still call: listeners on the window, the document and
// channels, and timers. It must run before the frontend does.
const countHeld = `{
	const listeners = [], timers = new Set();
	const isGo = (f) => String(f).includes("_pendingEvent");
	const {addEventListener: add, removeEventListener: remove} = EventTarget.prototype;
	EventTarget.prototype.addEventListener = function (type, f, options) {
		if (isGo(f) && !(this instanceof Element)) listeners.push({target: this, type, f});
		add.call(this ?? window, type, f, options);
	};
	EventTarget.prototype.removeEventListener = function (type, f, options) {
		const rest = listeners.filter((l) => l.target !== this || l.type !== type || l.f !== f);
		listeners.splice(0, Infinity, ...rest);
		remove.call(this ?? window, type, f, options);
	};
	const {setTimeout: set, clearTimeout: clear} = window;
	window.setTimeout = (f, ms) => {
		const id = set(() => (timers.delete(id), f()), ms);
		if (isGo(f)) timers.add(id);
		return id;
	};
	window.clearTimeout = (id) => (timers.delete(id), clear(id));
	window.held = () => listeners.length + " listeners, " + timers.size + " timers";
}`

func TestEveryScreenReleasesWhatItHeld(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := browsertest.Chromium.NewTab(t)
	p.DevTools("Page.addScriptToEvaluateOnNewDocument", browsertest.Params{"source": countHeld}, nil)
	openAndMark(p, lab.URL+"/lessons")
	p.WaitFor(`held().endsWith(" 0 timers") && !held().startsWith("0 ") && (window.atFirst = held())`)

	p.Click("[data-lesson-link=restart]")
	p.Wait("[data-lesson=restart] [data-reader=alice][data-connection=open]")
	p.Click(navLink("/playground"))
	p.Wait(".playground " + embedReader("alice", "in-sync"))
	p.Click("[data-control=offline]")
	p.WaitFor("held() !== atFirst")
	p.Click(navLink("/workbench"))
	p.Wait("[data-bench]")
	p.Click(".brand")
	p.Wait(".hero")
	p.Click(navLink("/lessons"))
	p.WaitGone(".hero")

	p.WaitFor("held() === atFirst")
	p.Until("no lab is connected", func() bool { return lab.Labs.Stats().Connections == 0 })
	wantSameProgram(t, p)

	p.Click("[data-lang=ru]")
	p.Wait("html[lang=ru]")
}
