package lab

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/sselab/app/protocol"
)

func TestOnlyACrowdedServerPausesBetweenMessagesAndNeverBeforeAnAnswer(t *testing.T) {
	mark := func(_ rig, p page) { p.Receive(protocol.ControlUp{Mark: 1}) }
	press := func(_ rig, p page) { p.Receive(protocol.ControlUp{Action: []byte(`{"do":"restart"}`), Ref: 1}) }
	pressAfterMark := func(r rig, p page) {
		mark(r, p)
		press(r, p)
	}
	manyReplies := func(r rig, _ page) {
		for range 1000 {
			r.do(`{"do":"reply","room":"ticket-17"}`)
		}
	}
	for _, c := range []struct {
		name     string
		others   int64 // the connections of other labs
		cause    func(rig, page)
		messages int
		want     time.Duration
	}{
		{"a mark, in one class", 600, mark, 1, 0},
		{"a mark, in a crowd", 6000, mark, 1, 90 * time.Millisecond},
		{"a mark, in the largest crowd", 14000, mark, 1, longestPause},
		{"a press", 14000, press, 1, 0},
		{"a press behind a mark", 14000, pressAfterMark, 2, 0},
		{"full messages", 14000, manyReplies, 3, longestPause},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, Config{})
				r.registry.connections.Add(c.others)
				defer r.registry.connections.Add(-c.others)
				p := r.page()
				defer p.Close()
				start := time.Now()
				c.cause(r, p)
				for range c.messages {
					p.next()
				}
				if took := time.Since(start).Round(time.Millisecond); took != c.want {
					t.Errorf("the messages took %v, and should take %v", took, c.want)
				}
			})
		})
	}
}
