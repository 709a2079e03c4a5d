package e2e

import (
	"fmt"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

// These are the parts of BenchmarkPage that time how long a learner waits for a lesson.

// stopwatch gives a page when(selector): the time, in seconds, of the first frame in which something matches.
// It also notes when the WebAssembly has been compiled.
const stopwatch = `{
	window.when = (selector) => new Promise((done) => {
		const observer = new MutationObserver(() => {
			if (!document.querySelector(selector)) return;
			observer.disconnect();
			requestAnimationFrame(() => done(performance.now() / 1000));
		});
		observer.observe(document, {subtree: true, attributes: true, childList: true});
	});
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = (...args) => instantiate(...args).finally(() => {
		window.compiled = performance.now() / 1000;
	});
}`

const (
	lessonRunning = ".lesson:not([data-state=loading])"
	labConnected  = " [data-reader=alice][data-connection=open]"
)

// moments are three times in the life of a page, in seconds.
type moments [3]float64

// medianMoments measures each run in a fresh browser context, and words the medians as "a / b / c s".
func medianMoments(b *testing.B, slowdown int, measure func(*browsertest.Tab) moments) string {
	var runs []moments
	for range pageRuns {
		p := browsertest.OptimisingChromium.NewTab(b)
		p.DevTools("Emulation.setCPUThrottlingRate", browsertest.Params{"rate": slowdown}, nil)
		onEveryLoad(p, stopwatch)
		runs = append(runs, measure(p))
		p.Close()
	}
	median := func(i int) float64 { return medianOf(runs, func(m moments) float64 { return m[i] }) }
	return fmt.Sprintf("%.2f / %.2f / %.2f s", median(0), median(1), median(2))
}

func onEveryLoad(p *browsertest.Tab, script string) {
	p.DevTools("Page.addScriptToEvaluateOnNewDocument", browsertest.Params{"source": script}, nil)
}

// answerAtOnce presses an answer in every frame until the page shows that it has taken it.
const answerAtOnce = `{
	window.times = Promise.all([when("[data-answer][aria-pressed=true]"), when("` + lessonRunning + `")]);
	(function press() {
		document.querySelector("[data-answer]")?.click();
		if (!document.querySelector("[data-answer][aria-pressed=true]")) requestAnimationFrame(press);
	})();
}`

func benchmarkFirstVisit(b *testing.B, row addRow) {
	site := browsertest.Serve(b, browsertest.Options{})
	const bytesPerSecond = 4e6 / 8
	var megabytes float64
	times := medianMoments(b, 4, func(p *browsertest.Tab) (m moments) {
		p.DevTools("Network.emulateNetworkConditions", browsertest.Params{
			"offline": false, "latency": 20, "downloadThroughput": bytesPerSecond, "uploadThroughput": bytesPerSecond,
		}, nil)
		onEveryLoad(p, answerAtOnce)
		p.Open(site.URL + "/lessons/restart")
		p.Eval(`times.then((later) =>
			[performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000, ...later])`, &m)
		p.Eval(megabytesOnTheWire, &megabytes)
		return m
	})
	row("A lesson's first visit, on the wire", "1.85 MB", "%.2f MB", megabytes)
	row("First visit at 4 Mbit/s, CPU slowed 4×: prediction readable / answer taken / lesson running",
		"taken when readable", "%s", times)
}

func benchmarkStart(b *testing.B, row addRow) {
	site := browsertest.Serve(b, browsertest.Options{})
	measure := func(p *browsertest.Tab) (m moments) {
		p.Open(site.URL + "/lessons/window")
		p.Wait(lessonRunning + labConnected)
		onEveryLoad(p, fmt.Sprintf("window.times = Promise.all([when(%q), when(%q)])", lessonRunning, labConnected))
		p.Open(site.URL + "/lessons/restart")
		p.Eval("times.then((later) => [compiled, ...later])", &m)
		return m
	}
	row("A lesson loaded from the cache: compiled / running / lab connected", "", "%s", medianMoments(b, 1, measure))
	row("The same, CPU slowed 4×", "", "%s", medianMoments(b, 4, measure))
}

// pressNextLesson times the link to the next lesson: until its page has come, until it runs, and until its lab does.
const pressNextLesson = `(async () => {
	const link = document.querySelector('main a.button[href*="/lessons/"]');
	const next = '[data-lesson="' + link.pathname.split("/").at(-1) + '"]';
	const times = Promise.all([when(next + "` + lessonRunning + `"), when(next + "` + labConnected + `")]);
	const pressed = performance.now() / 1000;
	link.click();
	const later = await times;
	return [performance.getEntriesByName(link.href)[0].responseEnd / 1000, ...later].map((time) => time - pressed);
})()`

func benchmarkNextLesson(b *testing.B, row addRow) {
	site := browsertest.Serve(b, browsertest.Options{})
	measure := func(p *browsertest.Tab) (m moments) {
		p.Open(site.URL + "/lessons/restart?step=takeaway")
		waitStep(p, "takeaway", "finished")
		p.Eval(pressNextLesson, &m)
		return m
	}
	row("Next lesson: fetched / ready to answer / lab connected", "ready in 0.2 s", "%s", medianMoments(b, 1, measure))
	row("The same, CPU slowed 4×", "ready in 0.6 s", "%s", medianMoments(b, 4, measure))
}
