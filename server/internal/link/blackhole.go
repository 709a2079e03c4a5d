package link

import "example.com/sselab/app/protocol"

// blackhole swallows all that is written to the streams that were open when it came, and tells neither end.
type blackhole struct{ lastStream int }

func init() { register(protocol.Blackhole, newBlackhole) }

func newBlackhole(_ protocol.Action, lastStream int) Fault { return blackhole{lastStream} }

func (b blackhole) Affect(t *Traffic) bool {
	if t.Stream > 0 && t.Stream <= b.lastStream {
		t.Fate = protocol.Swallowed
	}
	return false
}

// Describe adds nothing, since a blackhole shows on the subscribers that it swallows.
func (blackhole) Describe(*protocol.LinkState) {}
