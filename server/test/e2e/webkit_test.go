package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

// The site stands on plain loopback, as it does under `make run`.
func TestWebKitRunsThePlaygroundAndALesson(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.WebKit, browsertest.Options{})
	if p.Count(tokenNotice) > 0 {
		t.Error("it took no cookie")
	}
	p.run("restart", counterPassesTheCursor)
	p.run("window", gapBeyondTheWindow)
	p.run("slow reader", func(p playground) {
		p.afresh("basic")
		p.Do(toAlice("throttle", `"bytesPerSecond":20000`))
		p.press("burst")
		p.alice("verdict=in-sync cursor=200 missed=0 resyncs=0")
		p.Wait(alicePanel + `:not([data-replayed="0"])`)
	})
	p.run("lesson", func(p playground) {
		p.Open(p.site.At("localhost") + "/lessons/restart")
		if p.Wait(embedReader("alice", "in-sync")); p.Count(tokenNotice) > 0 {
			p.t.Error("it took no cookie from localhost")
		}
		p.SolveLesson()
	})
}

func TestWebKitRunsEmbeds(t *testing.T) {
	t.Parallel()
	lab, p := browsertest.Serve(t, browsertest.Options{}), browsertest.WebKit.NewTab(t)
	for _, attributes := range require.Sample(1, `sandbox="allow-scripts" width="360"`, `class="plain"`) {
		t.Run(attributes, func(t *testing.T) {
			host := coursePage{p.For(t)}
			host.Open(serveCoursePage(t, embedFrame(lab, "lessons/reconnect", attributes)))
			host.hear(`m.type === "ready"`)
			f := host.start("iframe")
			if !f.Is(`getComputedStyle(document.body).margin === "0px"`) {
				t.Error("the styles did not load")
			}
			f.SolveLesson()
			host.hear(`m.type === "complete" && m.lesson === "reconnect"`)
		})
	}
}

// This is how a course meets the lab: two sites on HTTPS, and the lab on HTTP/2. WebKit gives such a frame no cookie.
func TestLessonsInACrossSiteFrameOverHTTP2(t *testing.T) {
	t.Parallel()
	browsertest.InAll(t, func(t *testing.T, b browsertest.Browser) {
		lab := browsertest.Serve(t, browsertest.Options{HTTP2: true})
		course := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,">
				<script>window.heard = []; addEventListener("message", (e) => heard.push(e.data))</script>
				<iframe src="%s/embed%s" width="700" height="520"></iframe>`, lab.At("localhost"), r.URL.Path)
		}))
		t.Cleanup(course.Close)
		p := coursePage{b.NewTab(t)}
		for _, id := range require.Sample(1, "six-connections", "reconnect") {
			p.Open(course.URL + "/lessons/" + id)
			p.hear(`m.type === "ready"`)
			f := p.start("iframe")
			f.Wait(embedReader("alice", "in-sync"))
			if !f.Is(`performance.getEntriesByType("navigation")[0].nextHopProtocol === "h2"`) {
				f.Fatalf("the frame does not know that it came over HTTP/2")
			}
			if usesToken := f.Count(tokenNotice) > 0; usesToken != (b.Name == browsertest.WebKit.Name) {
				t.Errorf("%s signs in with a token: %t", id, usesToken)
			}
			f.SolveLesson()
			p.hear(`m.type === "complete" && m.lesson === ` + browsertest.JS(id))
		}
	})
}
