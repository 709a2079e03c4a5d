package link

import (
	"time"

	"example.com/sselab/app/protocol"
)

// proxy holds the body back until its buffer is full, and ends a stream that has been silent for too long.
type proxy struct{ bufferBytes, idleTimeoutMs int }

func init() { register(protocol.Proxy, newProxy) }

func newProxy(a protocol.Action, _ int) Fault { return proxy{a.BufferBytes, a.IdleTimeoutMs} }

func (p proxy) Affect(t *Traffic) bool {
	switch {
	case t.Fate == protocol.Swallowed: // a blackholed stream hears nothing from the proxy, not even its end
	case t.Step == Write && !t.NoBuffer && len(t.Bytes) < p.bufferBytes:
		t.holdBack(0)
		t.Fate = protocol.ProxyHeld
	case t.Step == Silence && p.idleTimeoutMs > 0:
		t.Wait, t.End = time.Duration(p.idleTimeoutMs)*time.Millisecond, protocol.ReasonIdle
	}
	return false
}

func (p proxy) Describe(s *protocol.LinkState) {
	s.ProxyBufferBytes, s.IdleTimeoutMs = p.bufferBytes, p.idleTimeoutMs
}
