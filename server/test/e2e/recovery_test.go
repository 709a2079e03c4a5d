package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
	"example.com/sselab/server/test/sim"
)

func TestRecovery(t *testing.T) {
	t.Parallel()
	p := startTappedPlayground(t, browsertest.Chromium)
	p.run("a replay larger than the buffer finishes", largeReplayFinishes)
	p.run("a reopened EventSource keeps its listeners and cursor", reopenedSourceGoesOn)
	p.run("a quiet stream never trips the watchdog", quietStreamIsLeftAlone)
	p.run("a stream that ends at once is retried with backoff", flappingBacksOff)
}

func largeReplayFinishes(p playground) {
	p.afresh("basic", `"window":1000,"bufferBytes":256`)
	p.giveCursor(1)
	p.tap.forget()
	p.beforeAliceIsBack(toAlice("drop"), repliesTo(17, 300), toAlice("throttle", `"bytesPerSecond":40000`))
	p.alice("verdict=in-sync replayed=300 resyncs=0")
	if attempts, _ := p.tap.seen(); len(attempts) != 1 {
		p.t.Errorf("it took %d attempts", len(attempts))
	}
}

func reopenedSourceGoesOn(p playground) {
	p.afresh("basic", `"onClosed":"reopen"`)
	p.giveCursor(2)
	p.Do(toAlice("refuse", `"status":503`))
	p.tells("opened a new EventSource, with its cursor 2 in the URL")
	p.alice("connection=open cursor=2")
	p.cameBackWith("", "2")

	p.Do(aliceOffline, replyToAlice, aliceOnline) // the new object has seen no id, so only the URL has the cursor
	p.alice("verdict=in-sync replayed=1 cursor=3")
	p.Do(restartBroker)
	p.alice("connection=open resyncs=1")
	p.cameBackWith("3", "2")
	p.tells("Last-Event-ID: 3")
}

func quietStreamIsLeftAlone(p playground) {
	p.afresh("production", `"keepaliveMs":1000`)
	p.untilSubscriber("is quiet for longer than the watchdog waits", func(s protocol.Subscriber) bool {
		return s.Ticks >= 3
	})
	// A page that was frozen must read what came meanwhile before it blames the stream.
	p.Eval(`(() => { for (const end = Date.now() + 2500; Date.now() < end;); })()`, nil)
	p.giveCursor(1)
	p.neverLogged("watchdog")
	if attempts, _ := p.tap.seen(); len(attempts) > 0 {
		p.t.Errorf("she reconnected: %+v", attempts)
	}
}

func flappingBacksOff(p playground) {
	p.afresh("production")
	p.Do(toAlice("proxy", `"idleTimeoutMs":100`))
	p.logs("streams keep ending at once, so back off")
	p.logs("new EventSource, after a backoff")
	p.Until("an attempt that waited far longer than the browser's 50 ms", func() bool {
		attempts, _ := p.tap.seen()
		n := len(attempts)
		return n > 1 && attempts[n-1].query != "" && attempts[n-1].at.Sub(attempts[n-2].at) > time.Second
	})
	p.Do(aliceOnline, replyToAlice)
	p.shows(17, 1)
}

func TestRandomRunsInTheBrowser(t *testing.T) {
	t.Parallel()
	p := startPlayground(t, browsertest.Chromium, browsertest.Options{})
	for seed := range uint64(require.Count(1, 4)) {
		p.run(fmt.Sprint("production, seed ", seed), func(p playground) {
			p.afresh("production")
			seen := p.recordVerdicts(alicePanel)
			p.playRandom(seed)
			p.ready()
			if views := p.readerViews(); !views[0].right || !views[1].right || strings.Contains(seen(), "leaked") {
				p.Fatalf("the pages show %+v, and Alice was %s", views, seen())
			}
		})
		p.run(fmt.Sprint("basic, seed ", seed), func(p playground) {
			p.afresh("basic")
			p.playRandom(seed)
			var views []readerView
			p.Until("both verdicts are in", func() bool {
				views = p.readerViews()
				return views[0].Verdict != "catching-up" && views[1].Verdict != "catching-up"
			})
			for _, view := range views {
				if view.right != (view.Verdict == "in-sync") {
					p.Fatalf("the verdict disagrees with the desk: %+v", view)
				}
			}
		})
	}
}

// playRandom returns when the faults are lifted, and the screen has heard of it.
func (p playground) playRandom(seed uint64) {
	random := rand.New(rand.NewPCG(seed, 2))
	for _, action := range sim.RandomActions(random, 16) {
		text, _ := json.Marshal(action)
		p.Do(string(text))
		time.Sleep(time.Duration(random.IntN(3)) * 40 * time.Millisecond) // so that some actions meet a reconnect
	}
	p.Do(aliceOnline, `{"do":"online","reader":"boris"}`, setTo(`"window":987`))
	p.WaitText(".strip", "/987")
}

type readerView struct {
	Verdict string
	Tickets map[protocol.Room]uint64
	right   bool // by a direct comparison with the desk
}

func (p playground) readerViews() (views []readerView) {
	p.Eval(`[...document.querySelectorAll("[data-reader][data-verdict]")].map((panel) => ({
		verdict: panel.dataset.verdict,
		tickets: Object.fromEntries([...panel.querySelectorAll("[data-room]")].map(({dataset}) => [dataset.room,
			+dataset.seq])),
	}))`, &views)
	state := p.State()
	for i, reader := range state.Readers {
		desk := map[protocol.Room]uint64{}
		for _, room := range reader.Rooms {
			desk[room] = state.Tickets[room.Index()].Seq
		}
		views[i].right = maps.Equal(views[i].Tickets, desk)
	}
	return views
}
