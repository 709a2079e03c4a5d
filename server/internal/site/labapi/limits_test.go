package labapi_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"testing"
	"time"

	"go.uber.org/goleak"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/labtest"
)

func TestAtCapacityUnusedLabsGoFirst(t *testing.T) {
	s := start(t, setup{Config: lab.Config{MaxLabs: 3}})
	running := s.NewLab()
	stream := running.Open(alice)
	recent, stale := s.NewLab(), s.NewLab()
	recent.Do(restart)

	newcomer := s.NewLab()
	if stale.Exists() || !recent.Exists() {
		t.Fatal("the lab that was used longest ago must be the one to go")
	}
	recent.Control(protocol.ControlUp{Key: recent.Key}).Next()
	newcomer.Chat(alice, ticket17).Next()
	full := create(s)
	labtest.WantError(t, full, http.StatusServiceUnavailable, "full")
	if full.Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	running.Do(reply(ticket17, 1))
	stream.WantIDs(1, 1)
}

func TestLabsPerAddress(t *testing.T) {
	const from = "X-Forwarded-For: "
	config := lab.Config{MaxLabsPerAddress: 1}
	direct := start(t, setup{Config: config})
	first := direct.NewLab(from + "192.0.2.1")
	labtest.WantError(t, create(direct, from+"192.0.2.2"), http.StatusTooManyRequests, "this address")
	direct.Call(http.MethodDelete, first.Path, "", first.Bearer())
	direct.NewLab()

	proxies := []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	proxied := start(t, setup{Config: config, Options: labapi.Options{TrustedProxies: proxies}})
	for _, c := range []struct {
		hops   string
		status int
	}{
		{"192.0.2.1", 201},
		{"192.0.2.2", 201},
		{"192.0.2.3, 192.0.2.1", 429}, // the client wrote the first
		{"192.0.2.1, 127.0.0.2", 429}, // through two proxies
		{"::ffff:192.0.2.1", 429},
		{"192.0.2.4:50123", 201}, // some balancers add the port
		{"192.0.2.5:50123", 201},
		{"2001:db8::1", 201},
		{"2001:db8::2", 429},
		{"2001:db8:0:1::1", 201},
	} {
		if got := create(proxied, from+c.hops).Status; got != c.status {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestLabsThatPagesHaveLeftMakeWayAtTheirOwnAddress(t *testing.T) {
	const school, home = "X-Forwarded-For: 192.0.2.1", "X-Forwarded-For: 192.0.2.2"
	proxies := []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	s := start(t, setup{Config: lab.Config{MaxLabsPerAddress: 2}, Options: labapi.Options{TrustedProxies: proxies}})
	visit := func(from string) (l *labtest.Lab, leave func()) {
		l = s.NewLab(from)
		control := l.Control(protocol.ControlUp{Key: l.Key})
		control.Next()
		return l, func() {
			before := s.labs.Stats().Connections
			_ = control.CloseNow()
			labtest.Eventually(t, "the page has left", func() bool { return s.labs.Stats().Connections < before })
		}
	}
	elsewhere, leave := visit(home)
	leave()
	running, _ := visit(school)
	finished, leave := visit(school)
	labtest.WantError(t, create(s, school), http.StatusTooManyRequests, "this address")

	leave()
	visit(school)
	if finished.Exists() || !running.Exists() || !elsewhere.Exists() {
		t.Error("only the lab that a page of this address has left may go")
	}
}

func TestLimitsOfOneLab(t *testing.T) {
	s := start(t, setup{Config: lab.Config{MaxStreamsPerLab: 2, MaxMessageBytes: 5, History: 3, ActionsPerSecond: 1}})
	l := s.NewLab()
	first := l.Open(alice)
	l.Open(boris)
	labtest.WantError(t, l.Get(alice, "events"), http.StatusTooManyRequests, "limit of 2 streams")
	first.Close()
	l.AwaitSubscribers(1)
	l.Open(alice)

	labtest.WantError(t, l.Try(`{"do":"reply","room":"ticket-17","text":"sixsix"}`), http.StatusBadRequest,
		"the limit is 5")
	l.Do(reply(ticket17, 10))
	if got := l.Chat(alice, ticket17).Next().Messages; len(got) != 3 || got[0].Seq != 8 {
		t.Errorf("history: %+v", got)
	}

	var refused labtest.Answer
	labtest.Eventually(t, "an action is refused", func() bool {
		refused = l.Try(online)
		return refused.Status != http.StatusOK
	})
	labtest.WantError(t, refused, http.StatusTooManyRequests, "1 a second")
	s.NewLab().Do(online)
}

func TestAClassBehindOneAddressIsNeverThrottled(t *testing.T) {
	s := start(t, setup{})
	const learners = 200
	for range learners {
		l := s.NewLab()
		l.Control(protocol.ControlUp{Key: l.Key}).Next()
		hers := l.Open(alice)
		l.Open(boris)
		l.Chat(alice, ticket17).Next()
		l.Do(reply(ticket17, 200))
		hers.WantIDs(1, 1)
		wantStatus(t, l.Get(alice, "tickets"), http.StatusOK)
	}
	if got := s.labs.Stats(); got.Labs != learners || got.Refusals != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAnIdleLabExpiresAndFreesEverything(t *testing.T) {
	const idle = time.Second
	s := start(t, setup{Config: lab.Config{IdleTime: idle}})
	before := goleak.IgnoreCurrent()
	watched := s.NewLab()
	stream := watched.Open(alice)

	l := s.NewLab()
	control := l.Control(protocol.ControlUp{Key: l.Key})
	control.Next()
	l.Do(set(`"cleanup":false,"keepaliveMs":250`))
	l.Open(alice).Close()
	l.Do(fmt.Sprintf(`{"do":"reply","room":"ticket-17","count":100,"text":%q}`, "some text"))
	_ = control.CloseNow()
	labtest.Eventually(t, "the lab has expired", func() bool { return !l.Exists() })

	watched.Do(reply(ticket17, 1))
	stream.WantIDs(1, 1)
	stream.Close()
	labtest.Eventually(t, "nothing is held", func() bool {
		s.Client.CloseIdleConnections()
		got := s.labs.Stats()
		return got.Labs == 0 && got.Bytes == 0 && got.Connections == 0 && goleak.Find(before) == nil
	})
}
