package e2e

import (
	"testing"

	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

const pausedTab = "[data-notice=paused]"

// turnAway tells a page that its tab is hidden. No remote protocol can hide a tab without also stopping it.
func turnAway(p *browsertest.Tab) {
	p.Eval(`(Object.defineProperty(document, "hidden", {value: true}),
		document.dispatchEvent(new Event("visibilitychange")))`, nil)
}

func openPlaygroundTab(beside *browsertest.Tab, site *browsertest.Site) *browsertest.Tab {
	p := beside.NewSibling()
	p.Open(site.URL + "/playground")
	p.Wait(embedReader("alice", "in-sync"))
	return p
}

// replyArrives takes both a stream and a free connection for the reread.
func replyArrives(p *browsertest.Tab, count string) {
	p.Click("[data-control=reply]")
	p.WaitText(embedReader("alice", "in-sync"), count)
}

func fillPool(p *browsertest.Tab) {
	p.Wait("[data-lab-status=live]")
	p.Do(`{"do":"tabs","reader":"alice","count":4}`, `{"do":"reply","room":"ticket-17"}`)
	p.Until("six streams are open", func() bool { return len(p.State().Subscribers) == 6 })
	p.Wait(embedReader("alice", "catching-up"))
}

func TestManyTabsLoadAndTheOneInUseAnswers(t *testing.T) {
	t.Parallel()
	site := browsertest.Serve(t, browsertest.Options{})
	window := browsertest.Chromium.NewTab(t)
	var tabs []*browsertest.Tab
	for range require.Count(4, 8) { // three would take every connection
		p := openPlaygroundTab(window, site)
		replyArrives(p, "1 reply")
		tabs = append(tabs, p)
	}
	for _, p := range tabs {
		p.Wait(pausedTab)
		replyArrives(p, "2 replies")
		p.WaitGone(pausedTab)
	}
	if tabs[len(tabs)-2].Count(pausedTab) > 0 {
		t.Error("a lab paused though two fit")
	}
}

func TestNoTabPausesOverHTTP2(t *testing.T) {
	t.Parallel()
	site := browsertest.Serve(t, browsertest.Options{HTTP2: true})
	first := openPlaygroundTab(browsertest.Chromium.NewTab(t), site)
	first.Do(`{"do":"tabs","reader":"alice","count":4}`)
	turnAway(first)
	replyArrives(openPlaygroundTab(first, site), "1 reply")
	first.Do(`{"do":"reply","room":"ticket-17"}`)
	first.WaitText(embedReader("alice", "in-sync"), "1 reply")
}

func TestAPageLoadsAfterOneThatHeldEveryConnection(t *testing.T) {
	t.Parallel()
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		site := browsertest.Serve(t, browsertest.Options{})
		p := openPlaygroundTab(b.NewTab(t), site)
		fillPool(p)
		p.Reload()
		fillPool(p)
		p.Open(site.URL + "/playground?lang=en")
		fillPool(p)
		turnAway(p)
		replyArrives(openPlaygroundTab(p, site), "1 reply")
		p.Wait(pausedTab)
	})
}
