package e2e

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

const (
	journalRow = 2
	aliceRow   = 3
	borisRow   = 4
)

// stripShows waits for a row of the strip: each chip as "ids mark",
// with "|" for the cursor and "restart" for a restart.
func (p playground) stripShows(row int, want string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`[...document.querySelectorAll(".strip tr:nth-child(%d) td")].flatMap((cell, _, __,
		chip = cell.querySelector(".chip")) => [
		cell.matches(".restart") && "restart", chip && chip.innerText.match(/[\d–]+/)[0] + " " + chip.title,
			cell.matches(".cursor") && "|",
	]).filter(Boolean).join(", ") === %s`, row, browsertest.JS(want)))
}

func TestStripAndLog(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	p.run("each notification has its mark", stripMarksEachNotification)
	p.run("the log follows a reconnect from action to event", logFollowsAReconnect)
	p.run("the meter shows the buffer", meterShowsTheBuffer)
	p.run("a burst stays readable", burstStaysReadable)
}

func stripMarksEachNotification(p playground) {
	p.afresh("basic", `"window":2`)
	p.giveCursor(1)
	p.Do(aliceOffline, replyToAlice, repliesTo(42, 1))
	p.stripShows(journalRow, "1 no longer kept, 2 in the window, 3 in the window")
	p.stripShows(aliceRow, "1 received, |, 2 waiting")
	p.stripShows(borisRow, "3 received, |")
	p.Do(aliceOnline)
	p.stripShows(aliceRow, "1 received, 2 replayed, |")
	p.Do(aliceOffline, restartBroker, replyToAlice, aliceOnline)
	p.stripShows(aliceRow, "1 received, 2 replayed, |, restart, 1 covered by resync")
	p.Do(toAlice("blackhole"), replyToAlice)
	p.stripShows(aliceRow, "1 received, 2 replayed, |, restart, 1 covered by resync, 2 missed")
}

func logFollowsAReconnect(p playground) {
	p.afresh("basic")
	p.giveCursor(1)
	p.Do(aliceOffline, repliesTo(17, 2), aliceOnline)
	p.shows(17, 3)
	rest := p.Text(".log")
	for _, line := range []string{
		"take Alice offline", "Alice's stream ended: the link went offline", "2 replies in #17", "bring Alice online",
		"cursor 1 is inside the window: replay id 2–3 to Alice", "open", "notification", "seq 3",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found {
			p.Fatalf("the log lacks %q, or has it too early", line)
		}
	}
	p.logs("Last-Event-ID: 1")
}

func meterShowsTheBuffer(p playground) {
	const meter = `document.querySelector("` + alicePanel + ` progress").position`
	p.afresh("basic")
	p.Do(toAlice("throttle", `"bytesPerSecond":1`), repliesTo(17, 70))
	p.WaitFor(meter + " > 0.4 && " + meter + " < 0.6")
	p.Do(aliceOnline)
	p.shows(17, 70)
	p.WaitFor(meter + " === 0")
}

func burstStaysReadable(p playground) {
	p.afresh("basic")
	p.giveCursor(1000)
	p.stripShows(journalRow, "1–900 no longer kept, 901–1000 in the window")
	p.stripShows(aliceRow, "1–900 received, 901–1000 received, |")
	if lines := p.Count(".log li"); lines > 30 ||
		p.Is(`((axis) => axis.scrollWidth > axis.clientWidth)(document.querySelector(".axis"))`) {
		p.Fatalf("the strip overflows, or the log is flooded with %d lines", lines)
	}
}
