package link

import "example.com/sselab/app/protocol"

// cut ends one stream of a later draft after so many tokens. A clean cut ends the body between two events, as a gateway
// does whose time is up. An abrupt one breaks the connection halfway through the next event.
type cut struct {
	afterTokens int
	abrupt      bool
	spared      int // the drafts up to this number had begun before the cut was ordered
}

func init() { register(protocol.Cut, newCut) }

func newCut(a protocol.Action, lastStream int) Fault { return cut{a.AfterTokens, a.Abrupt, lastStream} }

func (c cut) Affect(t *Traffic) bool {
	if t.Step != DraftEvent || t.Stream <= c.spared || t.Event <= c.afterTokens {
		return false
	}
	if c.abrupt {
		t.Bytes, t.End = t.Bytes[:len(t.Bytes)/2], protocol.ReasonBroken
	} else {
		t.Bytes, t.End = nil, protocol.ReasonCut
	}
	return true
}
