package link

import (
	"reflect"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
)

func broken(actions ...protocol.Action) *Link {
	l := new(Link)
	for _, a := range actions {
		l.Apply(a)
	}
	return l
}

func TestOfflineHoldsEveryAttemptAndNoReread(t *testing.T) {
	l := broken(protocol.Action{Do: protocol.Offline}, protocol.Action{Do: protocol.Refuse, Status: 502})
	for range 2 {
		if got := l.Pass(nil, Traffic{Step: Attempt}); !got.Hold || got.Status != 0 {
			t.Errorf("an attempt: %+v", got)
		}
	}
	if got := l.Pass(nil, Traffic{Step: Answer}); got.Hold || got.Wait != 0 {
		t.Errorf("a reread: %+v", got)
	}
}

func TestRefuseAndDelayAreUsedUpByTheirOwnTraffic(t *testing.T) {
	l := broken(protocol.Action{Do: protocol.Refuse, Status: 502}, protocol.Action{Do: protocol.Delay, Ms: 2000})
	for _, want := range []int{502, 0} {
		if got := l.Pass(nil, Traffic{Step: Attempt}); got.Status != want || got.Wait != 0 {
			t.Errorf("got %+v, want status %d", got, want)
		}
	}
	for _, want := range []time.Duration{2 * time.Second, 0} {
		if got := l.Pass(nil, Traffic{Step: Answer}).Wait; got != want {
			t.Errorf("waits %v, want %v", got, want)
		}
	}
}

func TestThrottleChargesByTheByte(t *testing.T) {
	l := new(Link)
	conn := l.Open()
	for _, c := range []struct {
		rate int
		wait time.Duration
	}{{2000, 50 * time.Millisecond}, {1, 100 * time.Second}, {0, 0}} {
		l.Apply(protocol.Action{Do: protocol.Throttle, BytesPerSecond: c.rate})
		if got := l.Pass(&conn, Traffic{Step: Offer, Bytes: make([]byte, 100)}).Wait; got != c.wait {
			t.Errorf("%+v: waits %v", c, got)
		}
	}
}

func TestBlackholeSparesNewStreams(t *testing.T) {
	l := new(Link)
	old := l.Open()
	l.Apply(protocol.Action{Do: protocol.Blackhole})
	young := l.Open()
	if l.Pass(&old, Traffic{Step: Write}).Fate != protocol.Swallowed || !l.Swallows(&old) || l.Swallows(&young) {
		t.Error("it must swallow the stream that was open, and only that")
	}
}

func TestProxyHoldsUntilFullOrAskedNotTo(t *testing.T) {
	l := broken(protocol.Action{Do: protocol.Proxy, BufferBytes: 6})
	conn := l.Open()
	for _, c := range []struct {
		in       string
		noBuffer bool
		out      string
	}{{"abc", false, ""}, {"de", false, ""}, {"f", false, "abcdef"}, {"g", false, ""}, {"h", true, "gh"}} {
		got := l.Pass(&conn, Traffic{Step: Write, Bytes: []byte(c.in), NoBuffer: c.noBuffer})
		held := got.Fate == protocol.ProxyHeld
		if held != (c.out == "") || string(got.Bytes) != c.out || held != (conn.Held() > 0) {
			t.Errorf("%+v: got %q, %q", c, got.Bytes, got.Fate)
		}
	}
}

func TestOnlineLiftsEveryFault(t *testing.T) {
	l := broken(
		protocol.Action{Do: protocol.Offline}, protocol.Action{Do: protocol.Refuse, Status: 502},
		protocol.Action{Do: protocol.Throttle, BytesPerSecond: 1}, protocol.Action{Do: protocol.Delay, Ms: 2},
		protocol.Action{Do: protocol.Proxy, BufferBytes: 3, IdleTimeoutMs: 400},
	)
	want := protocol.LinkState{
		Offline: true, RefuseStatus: 502, BytesPerSecond: 1, DelayMs: 2, ProxyBufferBytes: 3, IdleTimeoutMs: 400,
	}
	if got := l.State(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	l.Apply(protocol.Action{Do: protocol.Online})
	if got := l.State(); !reflect.DeepEqual(got, protocol.LinkState{}) {
		t.Errorf("still %+v", got)
	}
}

func TestAFaultSaysWhichStreamsItEnds(t *testing.T) {
	for verb, want := range map[protocol.Verb]protocol.Reason{
		protocol.Drop: protocol.ReasonDrop, protocol.Offline: protocol.ReasonOffline,
		protocol.Refuse: protocol.ReasonRefuse, protocol.Blackhole: "", protocol.Proxy: "", protocol.Online: "",
	} {
		l := new(Link)
		conn := l.Open()
		if got := l.Apply(protocol.Action{Do: verb})(&conn); got != want {
			t.Errorf("%s: got %q, want %q", verb, got, want)
		}
	}

	l := broken(protocol.Action{Do: protocol.Proxy, IdleTimeoutMs: 400})
	dead := l.Open()
	l.Apply(protocol.Action{Do: protocol.Blackhole})
	alive := l.Open()
	if got := l.Ask(&alive, Traffic{Step: Silence}); got.End != protocol.ReasonIdle ||
		got.Wait != 400*time.Millisecond {
		t.Errorf("a silent stream: %+v", got)
	}
	if got := l.Ask(&dead, Traffic{Step: Silence}); got.End != "" {
		t.Errorf("a blackholed stream hears from the proxy: %+v", got)
	}
	if cut := l.Apply(protocol.Action{Do: protocol.Online}); cut(&dead) != protocol.ReasonOnline || cut(&alive) != "" {
		t.Error("online must end the blackholed stream, and only that")
	}
}

func TestAskingChangesNothing(t *testing.T) {
	for verb := range makers {
		for step := Attempt; step <= Answer; step++ {
			l := new(Link)
			conn := l.Open()
			l.Apply(protocol.Action{Do: verb, Status: 502, Ms: 1, BytesPerSecond: 1, BufferBytes: 9,
				IdleTimeoutMs: 1})
			traffic := Traffic{Step: step, Bytes: []byte("abc")}
			before := *l
			asked := l.Ask(&conn, traffic)
			if !reflect.DeepEqual(*l, before) || conn.Held() != 0 {
				t.Errorf("%s, step %d: asking changed the link", verb, step)
			}
			if passed := l.Pass(&conn, traffic); !reflect.DeepEqual(passed, asked) {
				t.Errorf("%s, step %d: it answered %+v, and then did %+v", verb, step, asked, passed)
			}
		}
	}
}

func TestEveryActionOnALinkHasItsFault(t *testing.T) {
	for _, u := range protocol.Vocabulary {
		if want := u.On == protocol.OnLink && u.Verb != protocol.Online; want != (makers[u.Verb] != nil) {
			t.Errorf("%s needs both On: OnLink in its row and a call to register, or neither", u.Verb)
		}
	}
}

func TestALastingRefusalStaysUntilTheLinkIsRepaired(t *testing.T) {
	l := broken(protocol.Action{Do: protocol.Refuse, Status: 503, Lasting: true})
	for range 3 {
		if got := l.Pass(nil, Traffic{Step: Attempt}).Status; got != 503 {
			t.Fatalf("an attempt got %d", got)
		}
	}
	l.Apply(protocol.Action{Do: protocol.Online})
	if got := l.Pass(nil, Traffic{Step: Attempt}).Status; got != 0 {
		t.Errorf("after online, an attempt got %d", got)
	}
}
