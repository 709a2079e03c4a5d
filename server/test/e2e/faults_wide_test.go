//go:build wide

// Each fault here is also played in a browser by its lesson, and natively by server/test/sim.

package e2e

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/browsertest"
)

// faultCase is one cause, played twice: on the settings that let it do harm, and on those that cure it.
type faultCase struct {
	name               string
	preset             string // basic when empty
	both, broken, cure string // settings
	cause, harm, cured func(playground)
}

func playFaults(t *testing.T, cases []faultCase) {
	p := startTappedPlayground(t, browsertest.Chromium)
	for _, c := range cases {
		play := func(settings string, outcome func(playground)) func(playground) {
			return func(p playground) {
				p.Click("[data-tab=log]")
				p.afresh(cmp.Or(c.preset, "basic"), c.both, settings)
				c.cause(p)
				outcome(p)
			}
		}
		p.run(c.name+"/harm", play(c.broken, c.harm))
		p.run(c.name+"/fix", play(c.cure, c.cured))
	}
}

// afterCursor gives Alice a cursor, and then sends the actions.
func afterCursor(actions ...string) func(playground) {
	return func(p playground) {
		p.giveCursor(1)
		p.Do(actions...)
	}
}

func TestProductionGoesWrongWithoutAnyOneOfFiveFixes(t *testing.T) {
	t.Parallel()
	playFaults(t, []faultCase{{
		name: "ids", preset: "production", broken: `"ids":"counter"`,
		cause: afterCursor(aliceOffline, restartBroker, replyToAlice, aliceOnline),
		harm:  endsWith("connection=open verdict=stale missed=1", "Another counter issued that id", "never got id 1"),
		cured: rightAt(2, "resyncs=1", "This broker's epoch is"),
	}, {
		name: "cursorEvents", preset: "production", broken: `"cursorEvents":false`,
		cause: func(p playground) { p.Do(aliceOffline, replyToAlice, aliceOnline) },
		harm:  endsWith("connection=open verdict=stale missed=1", "connected with no cursor", "never got id 1"),
		cured: rightAt(1, "replayed=1", "replays 1 notification"),
	}, {
		name: "onResync", preset: "production", broken: `"onResync":"label"`,
		cause: func(p playground) { p.Do(aliceOffline, replyToAlice, restartBroker, aliceOnline) },
		harm:  endsWith("connection=open verdict=told resyncs=1", "page is behind, and knows it"),
		cured: rightAt(1, "resyncs=1"),
	}, {
		name: "snapshot", preset: "production", broken: `"snapshot":"before"`,
		cause: func(p playground) {
			// offline keeps the gap open for as long as the test needs
			p.Do(aliceOffline, toAlice("reload", `"pauseMs":200`))
			p.WaitFor(`/reload Alice[^]*new EventSource/.test(document.querySelector(".log").innerText)`)
			p.Do(replyToAlice, aliceOnline)
		},
		harm:  endsWith("connection=open verdict=stale missed=1", "never got id 1"),
		cured: rightAt(1, "missed=0"),
	}, {
		name: "merge", preset: "production", broken: `"merge":"overwrite"`,
		cause: func(p playground) {
			letGo := p.tap.holdNext(answers, "/alice/tickets/ticket-17") // or a busy machine could outlast the delay
			defer letGo()
			p.Do(toAlice("delay", `"ms":300`), replyToAlice)
			p.Until("the late answer is held", p.tap.gateTaken)
			p.Do(replyToAlice)
			p.Wait(alicePanel + ` [data-room=ticket-17][data-seq="2"]`)
		},
		harm:  endsWith("connection=open verdict=stale received=2", "the older answer overwrote the newer one"),
		cured: rightAt(2, "received=2", "so the page ignored it"),
	}})
}

func TestFaultsOfTheJournal(t *testing.T) {
	t.Parallel()
	playFaults(t, []faultCase{{
		name: "restart", cure: `"ids":"durable"`,
		cause: afterCursor(aliceOffline, replyToAlice, restartBroker, aliceOnline),
		harm:  endsWith("verdict=told resyncs=1", "The counter is only at 0"),
		cured: rightAt(2, "replayed=1 resyncs=0", "replays 1 notification"),
	}, {
		name: "two nodes", both: `"nodes":2`, cure: `"ids":"durable"`,
		cause: func(p playground) { p.Do(replyToAlice, repliesTo(21, 1)) },
		harm:  endsWith("connection=open verdict=stale received=1 missed=1", "Alice's stream is on the other node"),
		cured: rightAt(1, "received=2 missed=0"),
	}, {
		name: "small window", broken: `"window":5`,
		cause: afterCursor(aliceOffline, repliesTo(17, 6), aliceOnline),
		harm:  endsWith("verdict=told resyncs=1", "The window no longer reaches back"),
		cured: rightAt(7, "replayed=6 resyncs=0"),
	}, {
		name: "drop with no cursor", cure: `"cursorEvents":true`,
		cause: func(p playground) { p.beforeAliceIsBack(toAlice("drop"), replyToAlice) },
		harm:  endsWith("connection=open verdict=stale missed=1", "connected with no cursor"),
		cured: rightAt(1, "replayed=1"),
	}})
}

func TestFaultsOfTheLink(t *testing.T) {
	t.Parallel()
	playFaults(t, []faultCase{{
		name: "blackhole", both: `"cursorEvents":true,"keepaliveMs":500`, cure: `"watchdog":true`,
		cause: afterCursor(toAlice("blackhole"), replyToAlice),
		harm:  endsWith("connection=open verdict=stale", "dead stream"),
		cured: func(p playground) {
			rightAt(2, "missed=0")(p)
			p.logs("new EventSource, from the watchdog")
		},
	}, {
		name: "refuse", cure: `"onClosed":"reopen"`,
		cause: afterCursor(toAlice("refuse", `"status":502`), replyToAlice),
		harm: func(p playground) {
			p.alice("connection=closed verdict=told")
			p.logs("HTTP 502")
			p.logs("the browser has given up")
		},
		cured: rightAt(2, "missed=0 cursor=2"),
	}, {
		name: "buffering proxy", cure: `"noBuffer":true`,
		cause: func(p playground) { p.Do(toAlice("proxy", `"bufferBytes":4096`), replyToAlice) },
		harm: func(p playground) {
			endsWith("connection=open verdict=catching-up received=0", "The proxy holds it until its buffer fills")(p)
			p.Do(repliesTo(17, 50))
			p.alice("received=51")
		},
		cured: rightAt(1, "received=1"),
	}, {
		name: "idle timeout", cure: `"keepaliveMs":250`,
		cause: func(p playground) { p.Do(toAlice("proxy", `"idleTimeoutMs":1500`)) },
		harm:  func(p playground) { p.logs("Alice's stream ended: the proxy's idle timeout") },
		cured: func(p playground) {
			p.untilSubscriber("outlives the timeout", func(s protocol.Subscriber) bool { return s.Ticks >= 9 })
			p.logs(": keepalive to Alice")
			p.neverLogged("stream ended")
		},
	}})
}

func TestFaultsOfRights(t *testing.T) {
	t.Parallel()
	playFaults(t, []faultCase{{
		name: "no access check", broken: `"accessCheck":"never"`,
		cause: func(p playground) { p.Do(replyToAlice, repliesTo(42, 1)) },
		harm:  endsWith("verdict=leaked", "who has no right to it"),
		cured: func(p playground) {
			p.Do(replyToAlice)
			rightAt(2, "received=2")(p)
		},
	}, {
		name: "replay not checked", broken: `"accessCheck":"live-only"`,
		cause: afterCursor(aliceOffline, repliesTo(42, 1), replyToAlice, aliceOnline),
		harm:  endsWith("verdict=leaked", "a notification that it had no right to"),
		cured: rightAt(2, "replayed=1", "replays 1 notification"),
	}, {
		name: "sign-out", preset: "production", broken: `"sessionCheck":"connect"`,
		cause: afterCursor(toAlice("logout"), replyToAlice),
		harm:  endsWith("verdict=leaked", "who has no right to it"),
		cured: func(p playground) {
			p.alice("connection=closed verdict=told received=1")
			p.Click(alicePanel + " [data-banner=sign-in] .button")
			rightAt(2, "replayed=1")(p)
		},
	}, {
		name: "access taken away", preset: "production", broken: `"sessionCheck":"connect"`,
		cause: afterCursor(toAlice("access", `"room":"ticket-21","allow":false`)),
		harm: func(p playground) {
			p.alice("verdict=stale")
			p.WaitText(alicePanel+" [data-room=ticket-21]", "no longer allowed")
		},
		cured: func(p playground) {
			p.WaitGone(alicePanel + " [data-room=ticket-21]")
			rightAt(1, "resyncs=1")(p)
		},
	}})
}

func TestFaultsOfMemory(t *testing.T) {
	t.Parallel()
	slowBurst := func(p playground) { p.Do(toAlice("throttle", `"bytesPerSecond":10000`), repliesTo(17, 30)) }
	playFaults(t, []faultCase{{
		name: "skip", both: `"bufferBytes":1024`, broken: `"slowReader":"skip"`,
		cause: slowBurst,
		harm: func(p playground) {
			p.tells("and said nothing")
			p.Wait(alicePanel + `[data-resyncs="0"]:not([data-missed="0"])`)
			p.logs("page has missed id")
		},
		cured: rightAt(30, "cursor=30 missed=0"),
	}, {
		name: "close with a small window", both: `"bufferBytes":1024,"window":5`, cure: `"slowReader":"queue"`,
		cause: slowBurst,
		harm:  endsWith("resyncs=1", "sent resync in place of a replay"),
		cured: rightAt(30, "received=30 resyncs=0"),
	}, {
		name: "grow", broken: `"slowReader":"grow"`,
		cause: func(p playground) { p.Do(toAlice("throttle", `"bytesPerSecond":1`), repliesTo(17, 1000)) },
		harm: func(p playground) {
			p.untilSubscriber("keeps it all", func(s protocol.Subscriber) bool { return s.Bytes > 100_000 })
			p.Do(slices.Repeat([]string{repliesTo(17, 1000)}, 9)...)
			p.logs("Alice's queue has hit the lab's hard cap")
			p.untilSubscriber("stops at the cap", func(s protocol.Subscriber) bool {
				return s.Finishing && s.Bytes <= 1<<20
			})
		},
		cured: func(p playground) {
			p.tells("Alice's buffer filled")
			p.untilSubscriber("holds one buffer", func(s protocol.Subscriber) bool {
				return s.Finishing && s.Bytes <= 16384
			})
		},
	}, {
		name: "cleanup", both: `"keepaliveMs":250`, broken: `"cleanup":false`,
		cause: func(p playground) {
			for n := 1; n <= 3; n++ {
				p.Do(toAlice("drop"))
				p.untilSubscriber("is a new one", func(s protocol.Subscriber) bool { return !s.Leaked })
			}
			p.Click("[data-tab=subscribers]")
		},
		harm: func(p playground) {
			p.WaitFor(`document.querySelector("#details").innerText.split("closed, never freed").length === 4`)
			p.untilSubscriber("is leaked, and still ticks", func(s protocol.Subscriber) bool {
				return s.Leaked && s.Ticks > 1
			})
		},
		cured: func(p playground) {
			if held := p.State().Subscribers; len(held) != 2 || strings.Contains(p.Text("#details"), "never freed") {
				p.Fatalf("the broker holds %+v", held)
			}
		},
	}})
}
