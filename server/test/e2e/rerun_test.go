package e2e

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/server/test/browsertest"
)

const linkProblem = "[data-notice=problem]"

// reuseCursorNumber leaves Alice stale on basic: the restarted counter passes her cursor while she is away.
func (p playground) reuseCursorNumber() {
	p.t.Helper()
	p.giveCursor(2)
	p.Do(aliceOffline, restartBroker, repliesTo(17, 2), aliceOnline)
	p.alice("connection=open verdict=stale")
}

func TestRunItAgainKeepsTheFixAndComparesOutcomes(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	p.Wait("[data-run=again][aria-disabled=true]")
	p.afresh("basic")
	p.reuseCursorNumber()
	p.Do(setTo(`"ids":"epoch","onResync":"refetch"`))
	p.logs("refetch")
	p.Click("[data-run=again]")

	p.Wait("[data-outcome=before] [data-of=alice][data-result=stale]")
	p.Wait("[data-outcome=after] [data-of=alice][data-result=in-sync]")
	p.WaitText("[data-outcome=before]", "ids: counter")
	p.WaitText("[data-outcome=before]", "missed 2")
	p.WaitText("[data-outcome=after]", "ids: epoch")
	p.shows(17, 4)
	if settings := p.State().Settings; settings.IDs != protocol.IDsEpoch ||
		strings.Contains(p.Text(".comparison"), "retryMs") {
		p.Fatalf("the rerun undid a setting, or lists one that did not change: %+v", settings)
	}

	p.Do(setTo(`"retryMs":600000`)) // now the run has to wait for a reconnect
	p.logs("600000")
	p.Click("[data-run=again]")
	p.WaitGone(".comparison")
	p.Wait(".run-again progress")
	p.Click("[data-run=stop]")
	p.WaitFor(`document.activeElement.matches("[data-run=again]")`)
	if p.Count(".comparison, "+linkProblem) > 0 {
		p.Fatalf("a stopped run leaves an outcome or an error")
	}
}

func TestTheComparisonShowsSubscribersThatWereNeverFreed(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	p.afresh("basic", `"cleanup":false`)
	p.Do(`{"do":"reload","reader":"alice"}`)
	p.Until("the subscriber leaks", func() bool {
		return slices.ContainsFunc(p.State().Subscribers, func(s protocol.Subscriber) bool { return s.Leaked })
	})
	p.Do(setTo(`"cleanup":true`))
	p.logs("cleanup: true")
	p.Click("[data-run=again]")
	p.WaitText("[data-outcome=before]", "never freed: 1")
	p.WaitText("[data-outcome=after]", "never freed: 0")
}

func TestSharedLinkReplaysInANewLab(t *testing.T) {
	t.Parallel()
	author := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	author.afresh("basic", `"window":7`)
	author.reuseCursorNumber()
	link, lab := author.dialogText("share"), author.Lab()

	_, fragment, _ := strings.Cut(link, "#run=")
	body, _ := base64.RawURLEncoding.DecodeString(strings.Split(fragment, ".")[1])
	for _, secret := range []string{lab.ID, lab.Key, lab.Sessions.Of(protocol.Alice), lab.Sessions.Of(protocol.Boris)} {
		if len(body) == 0 || strings.Contains(link+string(body), secret) {
			t.Fatalf("the link is empty, or gives the lab away: %s", link)
		}
	}
	author.Do(toAlice("inject", `"text":"`+strings.Repeat(":", script.MaxLinkBytes)+`"`))
	author.Click("[data-dialog=share]")
	author.WaitText("dialog[open] [role=alert]", "too long")
	author.Close()

	// Nothing touches these pages but the link.
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		p := playground{t: t, site: author.site, Tab: b.NewTab(t)}
		p.Open(link)
		p.WaitFor(`location.hash === ""`)
		p.alice("connection=open verdict=stale")
		if state := p.State(); p.Lab().ID == lab.ID || state.Settings.Window != 7 || state.Tickets[0].Seq != 4 {
			p.Fatalf("the new lab should have the author's settings and replies: %+v", state)
		}
	})
}

func TestDamagedLinksAreExplainedAndChangeNothing(t *testing.T) {
	t.Parallel()
	good, err := script.Encode(script.Script{
		Settings: protocol.Basic(),
		Steps:    []script.Step{{Action: protocol.Action{Do: protocol.Reply, Room: protocol.Rooms[0], Count: 5}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	p := playground{t: t, site: browsertest.Serve(t, browsertest.Options{}), Tab: browsertest.Chromium.NewTab(t)}
	p.Open(p.site.URL + "/playground#run=" + good[:len(good)/2])
	p.WaitText(linkProblem, "damaged or cut short")
	p.ready()
	p.giveCursor(1)
	for link, message := range map[string]string{
		"":                                     "damaged",
		strings.Replace(good, "1.e", "1.f", 1): "damaged",
		"<img src=x>":                          "damaged",
		"2" + good[1:]:                         "newer SSE Lab",
		strings.Repeat("1", script.MaxLinkBytes+1): "too long",
	} {
		p.Click(linkProblem + " .button")
		p.WaitGone(linkProblem)
		p.Eval(`location.hash = `+browsertest.JS("run="+link), nil)
		p.WaitText(linkProblem, message)
	}
	p.shows(17, 1)

	p.Eval(`location.hash = `+browsertest.JS("run="+good+")."), nil) // as copied from a sentence
	p.shows(17, 5)
	p.WaitGone(linkProblem)
}
