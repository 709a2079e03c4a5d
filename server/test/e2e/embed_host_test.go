package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

const (
	embedStart  = "[data-control=start]"
	embedPaused = ".embed[data-paused=true] [data-embed=resume]"
	embedActive = ".embed[data-paused=false]"
)

// hostMessage is what a host page heard from one of its frames.
type hostMessage struct {
	Type, Subject, Reader, Verdict, Lesson, Saved string
	Height, Step, Steps                           int
}

// coursePage is a page that embeds the lab. It stands on 127.0.0.1 and the lab on localhost: two sites,
// both secure contexts.
type coursePage struct{ *browsertest.Tab }

func openCoursePage(t *testing.T, b browsertest.Browser, body string) coursePage {
	t.Helper()
	p := coursePage{b.NewTab(t)}
	p.Open(serveCoursePage(t, body))
	return p
}

func serveCoursePage(t *testing.T, body string) (url string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">
			<script>window.heard = []; addEventListener("message", (e) => heard.push(e.data))</script>`, body)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func embedFrame(site *browsertest.Site, path, attributes string) string {
	return fmt.Sprintf(`<iframe src="%s/embed/%s" %s width="700" height="520" style="border:0"></iframe>`,
		site.At("localhost"), path, attributes)
}

// start presses Start in a frame.
func (p coursePage) start(frame string) *browsertest.Tab {
	f := p.Frame(frame)
	f.WaitFor("window.sselabFrame && document.readyState === 'complete'")
	f.Click(embedStart)
	f.Wait("html[data-frontend=running]")
	return f
}

// post sends the first frame a message, written in JavaScript.
func (p coursePage) post(message string) {
	p.Eval(`document.querySelector("iframe").contentWindow.postMessage(`+message+`, "*")`, nil)
}

func (p coursePage) act(action string) { p.post(`{sselab: 1, type: "action", action: ` + action + `}`) }

// hear waits for a message of which the JavaScript condition on m holds, and returns the latest.
func (p coursePage) hear(condition string) (m hostMessage) {
	find := "heard.findLast((m) => " + condition + ")"
	p.WaitFor(find)
	p.Eval(find, &m)
	return m
}

func embedReader(reader, verdict string) string {
	return fmt.Sprintf("[data-reader=%s][data-verdict=%s][data-connection=open]", reader, verdict)
}
