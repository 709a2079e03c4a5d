package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

// weight counts what a site sends: headers and bodies, as they cross the wire.
type weight struct{ bytes, wasm atomic.Int64 }

type weighedWriter struct {
	http.ResponseWriter
	*weight
}

func (w weighedWriter) Write(data []byte) (int, error) {
	w.bytes.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

func (m *weight) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/labs/") {
			next.ServeHTTP(w, r)
			return
		}
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			m.wasm.Add(1)
		}
		next.ServeHTTP(weighedWriter{w, m}, r)
		m.bytes.Add(int64(len(fmt.Sprint(w.Header()))))
	})
}

func TestEightEmbedsTakeTurns(t *testing.T) {
	t.Parallel()
	var sent weight
	lab := browsertest.Serve(t, browsertest.Options{Wrap: sent.wrap})
	var body strings.Builder
	for i, path := range []string{
		"lessons/restart", "playground", "lessons/noisy-neighbour?lang=ru", "lessons/window",
		"lessons/resync", "lessons/slow-reader?lang=ru", "lessons/keepalive", "lessons/durable",
	} {
		body.WriteString(embedFrame(lab, path, fmt.Sprintf(`id="e%d"`, i)))
	}
	p := openCoursePage(t, browsertest.Chromium, body.String())
	p.Viewport(2200, 1650)
	p.WaitFor(`heard.filter((m) => m.type === "ready").length === 8 && document.readyState === "complete"`)
	t.Logf("before Start: %d bytes", sent.bytes.Load())
	bytes, wasm, labs := sent.bytes.Load(), sent.wasm.Load(), lab.Labs.Stats().Labs
	if bytes >= 200_000 || wasm > 0 || labs > 0 {
		t.Errorf("before Start: %d bytes, %d requests for the wasm, %d labs", bytes, wasm, labs)
	}

	first := p.start("#e0")
	first.SolveStep()
	first.SolveStep()
	first.LessonState()
	first.Click("[data-control=offline]")
	first.Click("[data-control=restart]")
	first.Wait("[data-passed='1']")

	started := []*browsertest.Tab{first}
	for i := 1; i < require.Count(4, 8); i++ {
		f := p.start(fmt.Sprint("#e", i))
		if i >= 2 {
			started[i-2].Wait(embedPaused)
		}
		p.WaitFor(fmt.Sprintf(`heard.filter((m) => m.type === "started").length === %d`, i+1))
		// This takes a new stream and a read, and so two free connections.
		for _, action := range []string{
			`{do: "reply", room: "ticket-21", count: 7}`, `{do: "reload", reader: "alice"}`,
		} {
			p.Eval(fmt.Sprintf(`frames[%d].postMessage({sselab: 1, type: "action", action: %s}, "*")`, i, action), nil)
		}
		f.WaitFor(`/\b7 (replies|сообщений)/.test(
			document.querySelector("[data-reader=alice][data-connection=open]").innerText)`)
		started[i-1].Wait(embedActive) // two labs fit
		started = append(started, f)
	}

	first.Wait("[data-passed='1']") // the paused lab has kept its picture
	first.Click(embedPaused)
	first.WaitText(embedActive+" [data-task=none][data-passed='0']", "this step has been set up again")
	first.Click("[data-control=offline]")
	first.Click("[data-control=restart]")
	for range 3 {
		first.Click("[data-control=reply]")
	}
	first.Wait(embedActive + " [data-passed='2']")
	started[len(started)-2].Wait(embedPaused)
	first.Click("[data-control=offline]")
	first.Wait("[data-state=met] " + embedReader("alice", "stale"))
	first.Wait(embedReader("boris", "in-sync"))
}

func TestSandboxedEmbedsTakeTurns(t *testing.T) {
	t.Parallel()
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		lab := browsertest.Serve(t, browsertest.Options{})
		var body strings.Builder
		for i := range 3 {
			body.WriteString(embedFrame(lab, "playground", fmt.Sprintf(`id="e%d" sandbox="allow-scripts"`, i)))
		}
		p := openCoursePage(t, b, body.String())
		p.Viewport(1500, 1100)
		for i := range 3 {
			p.start(fmt.Sprint("#e", i)).Wait(embedReader("boris", "in-sync"))
		}
		first := p.Frame("#e0")
		first.Wait(embedPaused)
		p.act(`{do: "reply", room: "ticket-17"}`) // Alice has no cursor, so the reply must wait for her stream
		first.WaitText(embedActive+" "+embedReader("alice", "in-sync"), "1 reply")
		p.Frame("#e1").Wait(embedPaused)
		if p.Is(`heard.some((m) => m.verdict === "stale" || m.verdict === "told" || m.sselabTurns)`) {
			t.Error("the host heard of a pause")
		}
	})
}

func TestSandboxedEmbedsInSeveralTabsTakeTurns(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	course := serveCoursePage(t, embedFrame(lab, "playground", `sandbox="allow-scripts"`))
	tab := browsertest.Chromium.NewTab(t)
	for range 3 {
		p := coursePage{tab.NewSibling()}
		p.Open(course)
		f := p.start("iframe")
		f.Wait(embedReader("alice", "in-sync"))
		f.Click("[data-control=reply]")
		f.WaitText(embedReader("alice", "in-sync"), "1 reply")
		turnAway(f)
	}
}

func TestAnEmbedThatCannotBeSeenKeepsItsStreams(t *testing.T) {
	t.Parallel()
	lab := browsertest.Serve(t, browsertest.Options{})
	p := openCoursePage(t, browsertest.Chromium, embedFrame(lab, "playground", "")+`<div style="height:3000px"></div>`)
	f := p.start("iframe")
	p.hear(`m.type === "started"`)
	p.Eval("scrollTo(0, 2000)", nil)
	turnAway(f)
	f.Eval("new Promise((done) => new IntersectionObserver(done).observe(document.body)).then(() => 0)", nil)
	p.Eval("scrollTo(0, 0)", nil)
	p.act(`{do: "reply", room: "ticket-17"}`)
	f.WaitText(embedReader("alice", "in-sync"), "1 reply")
	if f.Is(`document.body.textContent.includes("paused")`) {
		t.Error("the log tells of a pause")
	}
}
