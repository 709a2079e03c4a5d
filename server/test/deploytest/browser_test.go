//go:build unix

package deploytest

import (
	"slices"
	"sync"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/require"
)

// Every server here is the binary from the unpacked archive.

func open(t *testing.T, url string) *browsertest.Tab {
	p := browsertest.Chromium.NewTab(t)
	p.Open(url)
	return p
}

// spoiltByAProxy are the lessons that depend most on when bytes arrive, and in what form.
var spoiltByAProxy = []string{"buffering", "half-open", "chunks", "compression"}

func TestLessonsPassBehindNginx(t *testing.T) {
	t.Parallel()
	lessons, err := course.Load("")
	must(t, err)
	front := startNginx(t, []replica{serveAsDocumented(t)})
	var playing sync.WaitGroup
	defer playing.Wait()
	tabs := make(chan struct{}, 4) // lessons mostly wait, so there are more tabs than cores
	for _, summary := range lessons.Summaries(i18n.English) {
		id := summary.ID
		if !require.Wide && !slices.Contains(spoiltByAProxy, id) {
			continue
		}
		tabs <- struct{}{}
		playing.Go(func() {
			defer func() { <-tabs }()
			t.Run(id, func(t *testing.T) {
				p := browsertest.Chromium.NewTab(t)
				// Of the incidents, this one is likeliest to go wrong behind a real proxy.
				// Other lessons ignore the name.
				p.OpenLessonAt(front.URL, id, lesson.Place{Variant: "buffering"})
				p.SolveLesson()
				if id == "incident" {
					p.Wait("[data-variant=buffering]")
				}
				if !p.Is(`performance.getEntriesByType("navigation")[0].nextHopProtocol === "h2"`) ||
					p.Count("[data-notice]") > 0 {
					p.Fatalf("want HTTP/2, and no notice about the proxy or the cookie")
				}
			})
		})
	}
}

func TestANewcomerToAFullServerIsToldAndLaterLetIn(t *testing.T) {
	t.Parallel()
	s := serve(t, "--max-labs", "1")
	running := s.NewLab()
	stream := running.Open(alice)
	p := open(t, s.URL+"/lessons/restart")
	p.WaitText("[data-notice=full]", "The server is full")
	p.WaitText(".story", "has not started")
	running.Do(labtest.Reply(ticket17, 1))
	stream.WantIDs(1, 1)

	stream.Close()
	p.Wait("[data-lab-status=live]")
	p.WaitGone("[data-notice]")
	for p.LessonState() != "met" {
		p.SolveStep()
	}
}

// nginx passes a chunked response on at once, whatever its buffering.
// It holds one back over HTTP/1.0, its default, or to compress it.
const (
	streamsLocation = "location ~ /events$ { proxy_pass http://sselab; proxy_ignore_headers X-Accel-Buffering; "
	pagesLocation   = "location /sse/ {"
)

func TestThePageNamesAProxyThatBreaksIt(t *testing.T) {
	t.Parallel()
	back := []replica{serveAsDocumented(t)}
	cases := []struct {
		path, line, instead, notice, cure string
		page                              *browsertest.Tab
	}{
		{path: "/playground", line: pagesLocation,
			instead: streamsLocation + "proxy_http_version 1.0; }\n" + pagesLocation,
			notice:  "proxy-buffers", cure: "proxy_buffering off"},
		{path: "/lessons/restart", line: pagesLocation,
			instead: streamsLocation + "gzip on; gzip_types *; }\n" + pagesLocation,
			notice:  "proxy-buffers", cure: "do not compress"},
		{path: "/lessons/restart", line: "proxy_set_header Upgrade $http_upgrade;",
			notice: "socket-blocked", cure: "Upgrade"},
	}
	for i, c := range cases { // the pages take seconds to be sure, and can do so together
		cases[i].page = open(t, startNginx(t, back, c.line, c.instead).URL+c.path)
	}
	for _, c := range cases {
		c.page.WaitText("[data-notice="+c.notice+"]", c.cure)
		if c.page.Count("[data-notice] .button") > 0 {
			t.Errorf("%s offers Dismiss, but would come back", c.notice)
		}
		c.page.Close()
	}

	cured := startNginx(t, back, pagesLocation,
		streamsLocation+"proxy_http_version 1.0; proxy_buffering off; }\n"+pagesLocation).NewLab()
	stream := cured.Open(alice)
	cured.Do(labtest.Reply(ticket17, 1))
	stream.WantIDs(1, 1)
}

// midLessonOn gives a learner a lab on that replica, and takes them past the first goal of a lesson.
func (c cluster) midLessonOn(t *testing.T, r replica) (p *browsertest.Tab) {
	labtest.Eventually(t, "a learner lands on "+r.addr, func() bool {
		if p != nil {
			p.Close()
		}
		p = open(t, c.front.URL+"/lessons/restart")
		return r.holds("/labs/" + p.Lab().ID)
	})
	for p.LessonState() != "met" {
		p.SolveStep()
	}
	p.SolveStep()
	p.Wait("[data-lesson][data-state=working][data-task=none]")
	return p
}

func TestLearnersKeepTheirProgressWhenAReplicaIsKilled(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	moved, unaware := c.midLessonOn(t, c.doomed), c.midLessonOn(t, c.survivor)
	step, lab := moved.Attr("[data-lesson]", "data-step"), unaware.Lab().ID
	unaware.Eval(`new MutationObserver(() => { window.noticed = true })
		.observe(document.querySelector("[data-lab-status]"),
			{childList: true, attributeFilter: ["data-lab-status"]})`, nil)

	c.doomed.kill()
	moved.Wait("[data-lab-status=live] [data-notice=lab-replaced]")
	if got := moved.Attr("[data-lesson]", "data-step"); got != step || !c.survivor.holds("/labs/"+moved.Lab().ID) {
		moved.Fatalf("want step %s in a lab on the other replica, got step %s", step, got)
	}
	if unaware.Is("window.noticed") || unaware.Lab().ID != lab {
		unaware.Fatalf("a learner on the other replica noticed")
	}
	moved.SolveLesson()
	unaware.SolveLesson()
}
