package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

func TestEmbedDialogPackagesTheChosenLessons(t *testing.T) {
	t.Parallel()
	p, lab := visit(t, "/lessons/restart")
	p.Click("[data-dialog=embedding]")
	p.Click("[data-choice=lessons] summary")
	p.Click("[data-choice=lessons] [name=window]")
	p.WaitText("[data-choice=lessons] summary", "2 of ")
	l := serveLMS(t, lab.URL+p.Attr("[data-package=chosen]", "href"))

	p.Open(l.url)
	p.Frame("iframe").WaitFor(`[...document.querySelectorAll("option")]
		.map((o) => o.value).sort().join() === "restart,window"`)
}

func TestSCORMPackageSaysThatTheLabIsDown(t *testing.T) {
	t.Parallel()
	var down atomic.Bool
	lab := browsertest.Serve(t, browsertest.Options{Wrap: func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if down.Load() {
				panic(http.ErrAbortHandler)
			}
			site.ServeHTTP(w, r)
		})
	}})
	l, p := serveLMS(t, lab.At("localhost")+"/embed/scorm.zip?lesson=restart"), browsertest.Chromium.NewTab(t)
	down.Store(true)
	p.Open(l.url)
	player := p.Frame("iframe")
	player.WaitText("#unreachable:not([hidden])", lab.At("localhost"))

	down.Store(false)
	player.Click("#unreachable button")
	player.Frame("iframe").Wait(embedStart)
	player.WaitFor(`document.querySelector("#unreachable").hidden &&
		document.querySelector("iframe").checkVisibility({visibilityProperty: true})`)
}

// forgetfulLMS makes a runtime commit as Moodle's does: it sends only what has changed since the last
// commit, whether or not that one arrived. What arrives is in window.arrived.
const forgetfulLMS = `(() => {
	const [values, sent] = [{"cmi.interactions._count": "0"}, {}];
	window.arrived = {};
	API.LMSSetValue = (name, value) => (values[name] = value, "true");
	API.LMSGetValue = (name) => values[name] ?? "";
	API.LMSCommit = () => {
		const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
		Object.assign(sent, values);
		if (window.offline) return "false";
		Object.assign(arrived, Object.fromEntries(changed));
		return "true";
	};
})()`

func TestSCORMSendsAgainWhatAFailedCommitLost(t *testing.T) {
	t.Parallel()
	lab, p := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	p.Open(serveLMS(t, lab.At("localhost")+"/embed/scorm.zip?lesson=restart").url)
	player := p.Frame("iframe")
	lesson := player.Frame("iframe[src]")
	lesson.Wait(embedStart)
	p.Eval(forgetfulLMS, nil)

	p.Eval("window.offline = true", nil)
	lesson.Eval(`(parent.postMessage({sselab: 1, type: "progress", saved: "`+finishedRestart+`",
			details: {prediction: {number: 1, correctNumber: 3, right: false}}}, "*"),
		parent.postMessage({sselab: 1, type: "complete"}, "*"))`, nil)
	p.WaitFor(`API.LMSGetValue("cmi.core.lesson_status") === "completed"`)
	player.Wait("#unsaved:not([hidden])")

	p.Eval("window.offline = false", nil)
	player.Eval(`dispatchEvent(new Event("online"))`, nil)
	player.Wait("#unsaved[hidden]")
	var arrived map[string]string
	p.Eval("arrived", &arrived)
	if arrived["cmi.core.lesson_status"] != "completed" || arrived["cmi.core.score.raw"] != "100" ||
		arrived["cmi.interactions.0.id"] != "restart" || arrived["cmi.interactions.0.result"] != "wrong" ||
		!strings.Contains(arrived["cmi.suspend_data"], "restart:3:"+finishedRestart) {
		t.Errorf("the warning is gone, and the LMS has only %v", arrived)
	}
}
