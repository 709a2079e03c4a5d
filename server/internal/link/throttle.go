package link

import (
	"time"

	"example.com/sselab/app/protocol"
)

// throttle takes each frame only after the time that its bytes need. It is on the server's
// side because a page cannot slow its own stream: the browser reads megabytes ahead.
type throttle struct{ bytesPerSecond int }

func init() { register(protocol.Throttle, newThrottle) }

func newThrottle(a protocol.Action, _ int) Fault {
	if a.BytesPerSecond == 0 {
		return nil
	}
	return throttle{a.BytesPerSecond}
}

func (th throttle) Affect(t *Traffic) bool {
	if t.Step == Offer {
		t.Wait = time.Duration(len(t.Bytes)) * time.Second / time.Duration(th.bytesPerSecond)
	}
	return false
}

func (th throttle) Describe(s *protocol.LinkState) { s.BytesPerSecond = th.bytesPerSecond }
