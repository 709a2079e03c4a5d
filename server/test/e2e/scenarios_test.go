package e2e

import (
	"regexp"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/browsertest"
)

func TestScenarios(t *testing.T) {
	t.Parallel()
	browsertest.InBoth(t, func(t *testing.T, b browsertest.Browser) {
		p := startTappedPlayground(t, b)
		p.run("what was missed offline is replayed", offlineIsReplayed)
		p.run("a gap beyond the window gets resync", gapBeyondTheWindow)
		p.run("a cursor ahead of the counter gets resync", cursorAheadOfTheCounter)
		p.run("a counter that passes the cursor loses notifications", counterPassesTheCursor)
		p.run("a slow reader is finished and comes back", slowReaderComesBack)
		p.run("the cursor event moves the cursor", cursorEventMovesTheCursor)
		p.run("Alice gets no byte about another's ticket", noByteAboutAnothersTicket)
		p.run("markup in the chat stays text", markupStaysText)
		p.run("two learners never affect each other", learnersAreApart)
	})
}

func offlineIsReplayed(p playground) {
	p.afresh("basic")
	p.press("reply")
	p.alice("cursor=1 received=1")
	p.press("offline")
	p.alice("connection=connecting")
	for range 5 {
		p.press("reply")
	}
	p.WaitText(alicePanel+" [data-room=ticket-17]", "server has 6")
	p.press("offline")
	p.alice("verdict=in-sync received=1 replayed=5 missed=0 resyncs=0 cursor=6")
	p.cameBackWith("1", "")
	p.tells("replays 5 notifications (2–6)")
	p.logs("Last-Event-ID: 1")
	_, wire := p.tap.seen()
	if ids := regexp.MustCompile(`(?m)^id: \d+`).FindAllString(wire, -1); strings.Join(ids,
		" ") != "id: 1 id: 2 id: 3 id: 4 id: 5 id: 6" {
		p.t.Errorf("her streams carried %q", ids)
	}
}

func gapBeyondTheWindow(p playground) {
	p.afresh("basic")
	p.giveCursor(1)
	p.Do(aliceOffline, repliesTo(17, 10))
	p.press("shrink")
	p.logs("evicted from the window: 1–6")
	p.Do(aliceOnline)
	p.alice("verdict=told connection=open resyncs=1 replayed=0 missed=0")
	p.tells("The window no longer reaches back that far")
	p.Click(alicePanel + " [data-banner=resync] .button")
	p.shows(17, 11)
}

func cursorAheadOfTheCounter(p playground) {
	p.afresh("basic")
	p.giveCursor(3)
	p.press("restart")
	p.alice("connection=open resyncs=1")
	p.cameBackWith("3", "")
	p.tells("The counter is only at 0")
}

func counterPassesTheCursor(p playground) {
	p.afresh("basic")
	p.giveCursor(3)
	p.Do(aliceOffline, restartBroker, repliesTo(17, 3), repliesTo(21, 2), aliceOnline)
	p.alice("verdict=stale connection=open resyncs=0 replayed=2 missed=3")
	p.tells("Alice never got ids 1–3")
	p.WaitText(alicePanel+" [data-room=ticket-17][data-seq='3']", "server has 6")
	p.Wait(alicePanel + " [data-room=ticket-21][data-seq='2']")
}

func slowReaderComesBack(p playground) {
	p.afresh("basic")
	boris := p.recordVerdicts(borisPanel)
	p.Do(toAlice("throttle", `"bytesPerSecond":20000`))
	p.press("burst")
	p.logs("Alice's buffer is full")
	p.logs("Alice's stream ended: the reader was too slow")
	p.alice("verdict=in-sync cursor=200 missed=0 resyncs=0")
	live := p.Attr(alicePanel, "data-received")
	p.cameBackWith(live, "")
	if !p.Is(`(({received, replayed}) => replayed > 0 && +received + +replayed === 200)(document.querySelector("` +
		alicePanel + `").dataset)`) {
		p.Fatalf("the replay should bring the rest of the 200")
	}

	p.Do(repliesTo(17, 1000))
	p.alice("connection=open resyncs=1 missed=0")
	p.tells("sent resync in place of a replay")
	if seen := boris(); seen != "in-sync" {
		p.t.Errorf("Boris was %s", seen)
	}
	p.Do(repliesTo(42, 1000))
	p.boris("verdict=in-sync received=1000 replayed=0 resyncs=0")
}

func cursorEventMovesTheCursor(p playground) {
	p.afresh("basic", `"cursorEvents":true,"keepaliveMs":250,"window":2`)
	p.alice("cursor=0")
	p.Do(repliesTo(42, 7))
	p.alice("cursor=7 received=0")
	p.Do(aliceOffline, replyToAlice, aliceOnline)
	p.alice("verdict=in-sync replayed=1 resyncs=0")
	p.cameBackWith("7", "")
}

func noByteAboutAnothersTicket(p playground) {
	p.afresh("basic")
	p.Do(repliesTo(42, 2))
	p.giveCursor(1)
	p.Do(aliceOffline, repliesTo(42, 2), replyToAlice, repliesTo(42, 1), aliceOnline)
	p.alice("verdict=in-sync received=1 replayed=1")
	p.boris("verdict=in-sync received=5")
	if _, wire := p.tap.seen(); strings.Contains(wire, "ticket-42") || !strings.Contains(wire, "ticket-17") {
		p.t.Errorf("Alice got:\n%s", wire)
	}
}

func markupStaysText(p playground) {
	const markup = `<img src=x onerror=alert(1)><b>"да"</b>`
	p.afresh("basic")
	p.Click(alicePanel + " [data-room=ticket-17]")
	p.Type(".chat input", markup)
	p.Key("Enter")
	p.WaitText(".chat li", "seq 1 Alice "+markup)
	p.Do(`{"do":"reply","room":"ticket-17","text":`+browsertest.JS(markup)+`}`,
		toAlice("inject", `"text":`+browsertest.JS("id: "+markup+"\ndata: "+markup+"\n\n")))
	p.WaitText(".chat li", "seq 2 Operator "+markup)
	p.WaitText(alicePanel, "cursor <img")
	if p.Count("main img, main b") > 0 || p.Count(".chat li") != 2 {
		p.Fatalf("the markup became elements, or a message was repeated")
	}
}

// The second learner is a tab of the same browser, which is the hardest case: they share cookies.
func learnersAreApart(p playground) {
	p.afresh("basic")
	other := playground{t: p.t, Tab: p.NewSibling()}
	other.Open(p.site.URL + "/playground")
	other.ready()
	other.giveCursor(4)
	other.Do(setTo(`"window":0`), aliceOffline, restartBroker, `{"do":"logout","reader":"boris"}`)
	other.alice("connection=connecting")

	p.giveCursor(1)
	p.alice("connection=open cursor=1 resyncs=0")
	p.neverLogged("restart")
	if state := p.State(); state.Settings.Window != 100 || !state.Reader(protocol.Boris).SignedIn ||
		other.State().Tickets[0].Seq != 4 {
		p.t.Errorf("the labs are mixed up: %+v", state)
	}
}
