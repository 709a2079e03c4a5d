package link

import (
	"time"

	"example.com/sselab/app/protocol"
)

// HoldFor is how long an offline link keeps an attempt before answering it with an empty 200.
// An error status, a cut before the headers or a proxy's timeout would end the EventSource for good.
const HoldFor = 20 * time.Second

// offline ends the open streams, and holds each attempt without an answer.
type offline struct{}

func init() { register(protocol.Offline, newOffline) }

func newOffline(protocol.Action, int) Fault { return offline{} }

func (offline) Affect(t *Traffic) bool {
	if t.Step == Onset {
		t.End = protocol.ReasonOffline
	}
	t.Hold = t.Step == Attempt
	return false
}

func (offline) Describe(s *protocol.LinkState) { s.Offline = true }
