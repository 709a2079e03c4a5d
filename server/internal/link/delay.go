package link

import (
	"time"

	"example.com/sselab/app/protocol"
)

// delay keeps the next answer from the desk on its way, so that a later one can overtake it.
type delay struct{ ms int }

func init() { register(protocol.Delay, newDelay) }

func newDelay(a protocol.Action, _ int) Fault { return delay{a.Ms} }

func (d delay) Affect(t *Traffic) bool {
	if t.Step == Answer {
		t.Wait = time.Duration(d.ms) * time.Millisecond
	}
	return t.Step == Answer
}

func (d delay) Describe(s *protocol.LinkState) { s.DelayMs = d.ms }
