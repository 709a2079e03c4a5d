package link

import "example.com/sselab/app/protocol"

// refuse ends the open streams, and answers the next attempt with a status, as a gateway does during a deploy.
// A lasting one answers every attempt so, until the link is repaired.
type refuse struct {
	status  int
	lasting bool
}

func init() { register(protocol.Refuse, newRefuse) }

func newRefuse(a protocol.Action, _ int) Fault { return refuse{a.Status, a.Lasting} }

func (r refuse) Affect(t *Traffic) bool {
	if t.Step == Onset {
		t.End = protocol.ReasonRefuse
	}
	if t.Step != Attempt || t.Hold {
		return false
	}
	t.Status = r.status
	return !r.lasting
}

func (r refuse) Describe(s *protocol.LinkState) {
	s.RefuseStatus, s.RefuseLasting = r.status, r.lasting
}
