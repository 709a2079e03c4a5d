package labapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/test/labtest"
)

func TestOfflineHoldsAnAttemptUntilOnline(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		l := s.NewLab()
		stream := l.Open(alice)
		l.Do(offline)
		stream.WantEnd()
		held := hold(s, l, "Last-Event-ID: 0")
		l.Do(reply(ticket17, 5))
		wantStatus(t, l.Get(alice, "tickets"), http.StatusOK)
		if got := l.State().Subscribers; len(got) != 0 {
			t.Errorf("an offline reader is subscribed: %+v", got)
		}
		l.Do(online)
		stream = held()
		stream.Want(": open")
		stream.WantIDs(1, 5)
	})
}

func TestASlowReaderIsFinishedAndReplayedTheRest(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		l := s.NewLab()
		hers, his := l.Open(alice), l.Open(boris)
		l.Do(set(`"bufferBytes":1024`), `{"do":"throttle","reader":"alice","bytesPerSecond":20000}`,
			reply(ticket17, 30), reply(ticket42, 1000))
		his.WantIDs(31, 1030)
		if got := len(hers.Rest()); got != 8 {
			t.Fatalf("got %d frames, and 8 fit the buffer", got)
		}
		l.Resume(alice, "8").WantResync()

		l.Do(reset, `{"do":"throttle","reader":"alice","bytesPerSecond":20000}`, reply(ticket17, 30))
		began := time.Now()
		l.Resume(alice, "8").WantIDs(9, 30)
		if took := time.Since(began); took < 22*100*time.Second/20000 {
			t.Errorf("the replay took only %v", took)
		}
	})
}

func TestRefuseAnswersOneAttempt(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		l := s.NewLab()
		stream := l.Open(alice)
		for _, status := range []int{204, 401, 502} {
			l.Do(fmt.Sprintf(`{"do":"refuse","reader":"alice","status":%d}`, status))
			stream.WantEnd()
			wantStatus(t, l.Get(alice, "events"), status)
			stream = l.Open(alice)
		}
	})
}

func TestABlackholedStreamStaysOpenAndSilent(t *testing.T) {
	l := start(t, setup{}).NewLab()
	dead := l.Open(alice)
	l.Do(`{"do":"blackhole","reader":"alice"}`)
	fresh := l.Open(alice)
	l.Do(reply(ticket17, 1))
	l.AwaitSubscribers(2)
	l.Do(online, reply(ticket17, 1))
	dead.WantEnd()
	fresh.WantIDs(1, 2)
}

func TestTheLabsProxyBuffersAndCutsIdleStreams(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		l := s.NewLab()
		l.Do(`{"do":"proxy","reader":"alice","bufferBytes":4096}`)
		stream := l.Attempt(alice, "")()
		l.Do(reply(ticket17, 1))
		labtest.Eventually(t, "the proxy holds the notification", func() bool {
			return l.State().Subscribers[0].ProxyBytes > 100
		})
		l.Do(set(`"noBuffer":true`))
		stream.Want(": open")
		stream.WantIDs(1, 1)
		l.Do(`{"do":"proxy","reader":"alice","idleTimeoutMs":100}`)
		stream.WantEnd()
	})
}

func TestADelayedRereadIsReadNowAndAnsweredLater(t *testing.T) {
	l := start(t, setup{}).NewLab()
	l.Do(`{"do":"delay","reader":"alice","ms":500}`)
	began, late := time.Now(), make(chan labtest.Answer, 1)
	go func() { late <- l.Get(alice, "tickets/ticket-17") }()
	labtest.Eventually(t, "the reread has arrived", func() bool {
		return l.State().Reader(protocol.Alice).Link.DelayMs == 0
	})
	l.Do(reply(ticket17, 1))
	if got := labtest.Decode[protocol.Ticket](t, <-late); got.Seq != 0 || time.Since(began) < 500*time.Millisecond {
		t.Errorf("got %+v after %v", got, time.Since(began))
	}
}

func TestInjectWritesBytesAsTheyAre(t *testing.T) {
	overEachTransport(t, func(_ *testing.T, s server) {
		l := s.NewLab()
		stream, largest := l.Open(alice), strings.Repeat("61", protocol.MaxInjectBytes-2)
		l.Do(`{"do":"inject","reader":"alice","text":"data: a\r\nid"}`,
			`{"do":"inject","reader":"alice","chunksHex":["ff00","0a0a"]}`,
			`{"do":"inject","reader":"alice","chunksHex":["`+largest+`0a0a"]}`)
		stream.Want("data: a\r\nid\xff\x00")
		stream.Want(strings.Repeat("a", len(largest)/2))
	})
}
