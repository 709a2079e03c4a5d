package labapi_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync"
	"testing"

	"example.com/sselab/server/test/labtest"
)

func TestStreamHeaders(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		got := s.NewLab().Open(alice, "Accept-Encoding: gzip, br").Response.Header
		for name, want := range map[string]string{
			"Content-Type": "text/event-stream", "Cache-Control": "no-cache, no-transform", "X-Accel-Buffering": "no",
			"Content-Encoding": "",
		} {
			if got.Get(name) != want {
				t.Errorf("%s: got %q, want %q", name, got.Get(name), want)
			}
		}
	})
}

func TestCursorCases(t *testing.T) {
	for i, c := range labtest.CursorCases(t) {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			l := start(t, setup{}).NewLab()
			for _, r := range c.Replies {
				l.Do(reply(r.Room, r.Count))
			}
			var headers []string
			if c.LastEventID != nil {
				headers = append(headers, "Last-Event-ID: "+*c.LastEventID)
			}
			stream := l.Open(c.Reader, headers...)
			if c.Resync {
				stream.WantResync()
			}
			for _, id := range c.IDs {
				stream.WantIDs(id, id)
			}
			l.Do(restart)
			stream.WantEnd()
		})
	}
}

func TestTheHeaderWinsOverTheQuery(t *testing.T) {
	l := start(t, setup{}).NewLab()
	l.Do(reply(ticket17, 5))
	for header, first := range map[string]uint64{"": 2, "3": 4} {
		stream := l.Attempt(alice, "?lastEventId=1", "Last-Event-ID: "+header)()
		stream.Want(": open")
		stream.WantIDs(first, 5)
	}
}

func TestTwoCursorHeadersAreNoCursorToTrust(t *testing.T) {
	l := start(t, setup{}).NewLab()
	l.Do(reply(ticket17, 5))
	l.Open(alice, "Last-Event-ID: 2", "Last-Event-ID: 3").WantResync()
	l.Open(alice, "Last-Event-ID: ", "Last-Event-ID: 3").WantResync()
	twice := l.Attempt(alice, "?lastEventId=2&lastEventId=3")()
	twice.Want(": open")
	twice.WantResync()
}

func TestAliceGetsNothingOfTicket42(t *testing.T) {
	l := start(t, setup{}).NewLab()
	l.Do(reply(ticket42, 3))
	hers, his := l.Resume(alice, "0"), l.Resume(boris, "0")
	l.Do(reply(ticket42, 3), restart)
	his.WantIDs(1, 6)
	hers.WantEnd()
}

func TestBurstsNeverCutAHealthyReader(t *testing.T) {
	overEachTransport(t, func(_ *testing.T, s server) {
		l := s.NewLab()
		l.Do(set(`"bufferBytes":256`))
		stream := l.Open(alice)
		for from := uint64(1); from < 5000; from += 1000 {
			l.Do(reply(ticket17, 1000))
			stream.WantIDs(from, from+999)
		}
	})
}

func TestReplayJoinsLiveUnderConcurrentPublishing(t *testing.T) {
	const publishers, each, batch = 4, 50, 5
	overEachTransport(t, func(t *testing.T, s server) {
		l := s.NewLab()
		l.Do(set(`"window":1000`))
		var publishing sync.WaitGroup
		defer publishing.Wait()
		for range publishers {
			publishing.Go(func() {
				for range each {
					wantStatus(t, l.Try(reply(ticket17, batch)), http.StatusOK)
				}
			})
		}
		random := rand.New(rand.NewPCG(1, 2))
		for cursor := uint64(0); cursor < publishers*each*batch; {
			stream := l.Resume(alice, fmt.Sprint(cursor))
			until := min(cursor+1+random.Uint64N(60), publishers*each*batch)
			stream.WantIDs(cursor+1, until)
			stream.Close()
			l.AwaitSubscribers(0)
			cursor = until
		}
	})
}

// An action has taken effect when it is answered, so what a healthy reader was sent before a drop arrives.
func TestADropComesAfterEarlierReplies(t *testing.T) {
	overEachTransport(t, func(_ *testing.T, s server) {
		l := s.NewLab()
		for from := uint64(1); from < 1000; from += 200 {
			stream := l.Open(alice)
			l.Do(reply(ticket17, 200), drop)
			stream.WantIDs(from, from+199)
			stream.WantEnd()
		}
	})
}

func TestKeepaliveFollowsTheSettings(t *testing.T) {
	l := start(t, setup{}).NewLab()
	stream := l.Open(alice)
	l.Do(set(`"keepaliveMs":250`))
	stream.Want(": keepalive")
	stream.Want(": keepalive")
}

func TestAStreamThatClosesLeavesNothingUnlessCleanupIsOff(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		l := s.NewLab()
		l.Open(alice).Close()
		l.AwaitSubscribers(0)

		l.Do(set(`"cleanup":false`))
		for _, cure := range []string{restart, reset} {
			l.Open(alice).Close()
			labtest.Eventually(t, "the subscriber has leaked", func() bool { return l.State().Subscribers[0].Leaked })
			l.Do(reply(ticket17, 10))
			if got := l.State().Subscribers[0]; !got.Timer || got.Pending != 10 {
				t.Errorf("got %+v", got)
			}
			l.Do(cure)
			l.AwaitSubscribers(0)
		}
	})
}
