package e2e

import (
	"fmt"
	"slices"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/browsertest"
)

// endsWith expects attributes on Alice's panel, and these words in the story.
func endsWith(attributes string, story ...string) func(playground) {
	return func(p playground) {
		p.t.Helper()
		p.alice(attributes)
		for _, words := range story {
			p.tells(words)
		}
	}
}

// rightAt is endsWith for a page that is in sync, with that many replies in ticket-17.
func rightAt(replies int, attributes string, story ...string) func(playground) {
	return func(p playground) {
		p.t.Helper()
		p.shows(17, replies)
		endsWith("connection=open verdict=in-sync "+attributes, story...)(p)
	}
}

// untilSubscriber waits until the server holds such a subscriber for Alice.
func (p playground) untilSubscriber(what string, is func(protocol.Subscriber) bool) {
	p.t.Helper()
	p.Until("Alice's subscriber "+what, func() bool {
		return slices.ContainsFunc(p.State().Subscribers, func(s protocol.Subscriber) bool {
			return s.Reader == protocol.Alice && is(s)
		})
	})
}

// These faults are cured by what is sent, and not by a setting. They are made with the forms under More.
func TestFaultsOfWhatIsSent(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	p.Click("[data-more]")
	p.Click("[data-group=page] summary")
	resend := func(story string, stored int) func(playground) {
		return func(p playground) {
			p.afresh("basic")
			p.press("say")
			p.tells(story)
			p.shows(17, stored)
			p.Click(alicePanel + " [data-room=ticket-17]")
			p.WaitFor(fmt.Sprintf(`document.querySelectorAll(".chat li:not(.muted)").length === %d`, stored))
		}
	}
	p.run("lost acknowledgement/harm", resend("stored it twice", 2))
	p.Click("[data-form=say] [name=key]")
	p.run("lost acknowledgement/fix", resend("stored nothing new", 1))

	inject := func(text, story string, outcome func(playground)) func(playground) {
		return func(p playground) {
			p.afresh("basic")
			p.Type("[data-form=inject] textarea", text)
			p.press("inject")
			p.tells(story)
			p.press("reply")
			outcome(p)
		}
	}
	p.run("no blank line/harm",
		inject("data: x\n", "has heard no event", endsWith("verdict=stale missed=1", "damaged data")))
	p.run("no blank line/fix", inject("data: x\n\n", "dispatched an event", rightAt(1, "received=1")))
}

func TestTabsFillThePoolOnlyOverHTTP1(t *testing.T) {
	t.Parallel()
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		t.Run("harm", func(t *testing.T) {
			p := startPlayground(t, b, browsertest.Options{})
			p.Do(toAlice("tabs", `"count":5`))
			p.tells("Streams hold all six connections")
			p.WaitText(alicePanel, "tabs 4/5")
			p.Eval(`(fetch("/healthz").then(() => window.answered = true), 0)`, nil)
			p.press("reply")
			p.alice("received=1 verdict=catching-up")
			p.press("reply")
			p.alice("received=2 verdict=catching-up")
			if p.Is("window.answered") {
				p.Fatalf("a request got through a pool that the page calls full")
			}
			p.Do(toAlice("tabs", `"count":0`))
			p.shows(17, 2)
			p.WaitFor("window.answered")
		})
		t.Run("fix", func(t *testing.T) {
			p := startPlayground(t, b, browsertest.Options{HTTP2: true})
			p.Do(toAlice("tabs", `"count":8`))
			p.tells("This site uses HTTP/2")
			p.WaitText(alicePanel, "tabs 8/8")
			p.giveCursor(1)
		})
	})
}
