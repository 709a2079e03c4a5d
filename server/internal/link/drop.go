package link

import "example.com/sselab/app/protocol"

// drop ends the open streams, and is gone.
type drop struct{}

func init() { register(protocol.Drop, newDrop) }

func newDrop(protocol.Action, int) Fault { return drop{} }

func (drop) Affect(t *Traffic) bool {
	t.End = protocol.ReasonDrop
	return true
}
