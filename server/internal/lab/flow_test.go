package lab

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/link"
)

// writeFault is a fault that the lab has never heard of.
type writeFault func(*link.Traffic)

func (f writeFault) Affect(t *link.Traffic) bool {
	if t.Step == link.Write {
		f(t)
	}
	return false
}

func (writeFault) Describe(*protocol.LinkState) {}

func (r rig) putOnLink(f writeFault) {
	throttle := protocol.Action{Do: protocol.Throttle, Reader: alice}
	_ = r.step(func(s *state) { s.reader(alice).link.Set(throttle, f) })
}

func TestAFaultCanSplitAWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Config{})
		s := r.open(protocol.FromPage, "")
		r.putOnLink(func(t *link.Traffic) { t.Split(3, time.Second) })
		r.do(`{"do":"inject","reader":"alice","chunksHex":["6162636465","6667"]}`)
		for _, want := range []string{"abc|", "abc|def|", "abc|def|g|", "abc|def|g|"} {
			synctest.Wait()
			if got := strings.TrimPrefix(s.String(), ": open\n\n|"); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			time.Sleep(time.Second)
		}
	})
}

func TestAFaultCanEndAStreamInTheMiddleOfAFrame(t *testing.T) {
	r := newRig(t, Config{})
	s := r.open(protocol.FromPage, "")
	p := r.page()
	r.putOnLink(func(t *link.Traffic) { t.Bytes, t.End = t.Bytes[:5], protocol.ReasonDrop })
	r.do(reply17)
	if got := s.String(); got != ": open\n\n|id: 1|END" || p.fact(protocol.KindEnded).Reason != protocol.ReasonDrop {
		t.Errorf("got %q", got)
	}
	if got := r.report().Subscribers; len(got) != 0 {
		t.Errorf("still subscribed: %+v", got)
	}
}

func TestAThrottledFrameWaitsItsTimeUnlessTheThrottleIsLifted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Config{})
		s := r.open(protocol.FromPage, "")
		r.do(`{"do":"throttle","reader":"alice","bytesPerSecond":1}`,
			`{"do":"inject","reader":"alice","chunksHex":["7879","7a7a7a7a"]}`)
		time.Sleep(2*time.Second - time.Millisecond)
		r.do(`{"do":"delay","reader":"alice","ms":1}`) // another fault does not start the wait again
		early := s.has("xy")
		time.Sleep(2 * time.Millisecond)
		if early || !s.has("xy|") || s.has("z") {
			t.Errorf("early: %v, and after 2 s: %q", early, s)
		}
		if r.do(online); !s.has("zzzz|") {
			t.Errorf("after online: %q", s)
		}
	})
}

func TestTheProxyEndsASilentStreamButNotABlackholedOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Config{})
		dead := r.open(protocol.FromPage, "")
		r.do(`{"do":"proxy","reader":"alice","idleTimeoutMs":1000}`, `{"do":"blackhole","reader":"alice"}`)
		s := r.open(protocol.FromPage, "")
		time.Sleep(900 * time.Millisecond)
		r.do(reply17)
		time.Sleep(900 * time.Millisecond)
		early := s.has("END")
		time.Sleep(200 * time.Millisecond)
		if early || !s.has("END") || dead.has("END") {
			t.Errorf("early: %v; the stream got %q, and the blackholed one %q", early, s, dead)
		}
	})
}

func TestAHeldAttemptEndsWhenItsTimeIsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, Config{})
		r.do(offline)
		began := time.Now()
		_, err := r.Connect(t.Context(), attempt(protocol.FromPage, ""))
		if !errors.Is(err, ErrHoldOver) || time.Since(began) != link.HoldFor {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
	})
}
