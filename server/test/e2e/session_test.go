package e2e

import (
	"strings"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

func TestReloadKeepsTheLabAndItsPicture(t *testing.T) {
	t.Parallel()
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		p := startPlayground(t, b, browsertest.Options{})
		p.Do(setTo(`"window":7`), toAlice("blackhole"), repliesTo(17, 3))
		p.alice("verdict=stale")
		id := p.Lab().ID
		p.Reload()
		p.alice("connection=open verdict=stale missed=3")
		p.Wait("[data-lab-status=live]")
		p.WaitText(alicePanel, "no cursor")
		p.WaitText(".strip", "window 3/7")
		if p.Lab().ID != id || p.Count("[data-notice]") > 0 {
			p.Fatalf("the lab was replaced")
		}
		// A service worker would keep Last-Event-ID from the server.
		if p.Is("navigator.serviceWorker.getRegistrations().then((all) => all.length)") {
			t.Error("a service worker is registered")
		}
	})
}

func TestPageCatchesUpAfterItsControlSocketDrops(t *testing.T) {
	t.Parallel()
	p := startTappedPlayground(t, browsertest.Chromium)
	p.afresh("basic")
	p.giveCursor(1)
	id, seen := p.Lab().ID, p.recordVerdicts(alicePanel)
	p.tap.cutControl()
	p.Wait("[data-notice=reconnecting], [data-notice=socket-blocked]")
	p.Do(repliesTo(17, 3))
	p.Until("the events outrun the news of them", func() bool {
		_, wire := p.tap.seen()
		return strings.Contains(wire, `"seq":4`)
	})
	p.Do(aliceOffline, repliesTo(17, 2), aliceOnline)
	p.press("reply") // it waits for the socket
	p.tap.mendControl()
	p.shows(17, 7)
	p.alice("cursor=7 missed=0")
	p.logs("3 replies in #17")
	p.WaitGone("[data-notice]")
	if p.Lab().ID != id || strings.Contains(seen(), "stale") {
		p.Fatalf("the lab was replaced, or the alarm was false: %s", seen())
	}
}

func TestLabThatIsGoneIsReplacedWithItsSettingsAndItsExperiment(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	for name, end := range map[string]func(playground){
		"deleted": func(p playground) { p.DeleteLab() },
		"restart": func(p playground) { p.site.Restart() },
	} {
		p.run(name, func(p playground) {
			p.afresh("production", `"window":7`)
			p.giveCursor(2)
			id, settings := p.Lab().ID, p.State().Settings
			end(p)
			p.WaitText("[data-notice=lab-replaced]", "a new one with the same settings")
			p.press("reply")
			p.shows(17, 3)
			if got := p.State().Settings; p.Lab().ID == id || got != settings {
				p.Fatalf("the new lab has %+v", got)
			}
			p.Click("[data-notice=lab-replaced] .button")
			p.WaitGone("[data-notice]")
		})
	}
}
