package broker

import (
	"slices"
	"testing"

	"example.com/sselab/app/protocol"
)

func TestABurstNeverCutsAHealthyReader(t *testing.T) {
	r := newRig(func(s *protocol.Settings) { s.BufferBytes = 256 })
	slow, healthy := r.connect(""), r.connect("")
	slow.slow = true
	r.reply(protocol.Ticket17, 1000)
	if got := healthy.take().ids; !slices.Equal(got, span(1, 1000)) || healthy.Finishing != "" || slow.Finishing == "" {
		t.Errorf("the healthy reader got %d and is %q; the slow one is %q", len(got), healthy.Finishing, slow.Finishing)
	}
}

func TestSlowReaderPolicies(t *testing.T) {
	const frame = 118 // bytes, for ids of three digits
	for _, c := range []struct {
		policy        string
		hardCap       int
		kept, skipped uint64
		finishing     protocol.Reason
	}{
		{protocol.SlowClose, 1 << 20, 10, 0, protocol.ReasonBufferFull},
		{protocol.SlowQueue, 1 << 20, 90, 0, protocol.ReasonBufferFull},
		{protocol.SlowSkip, 1 << 20, 10, 190, ""},
		{protocol.SlowGrow, 1 << 20, 200, 0, ""},
		{protocol.SlowGrow, 150 * frame, 150, 0, protocol.ReasonHardCap},
	} {
		r := newRig(func(s *protocol.Settings) { s.SlowReader, s.BufferBytes = c.policy, 10*frame })
		r.reply(protocol.Ticket17, 100)
		p := r.connect("")
		p.take()
		p.slow, p.hardCap = true, c.hardCap
		r.reply(protocol.Ticket17, 200)
		if got := p.take().ids; !slices.Equal(got, span(101, 100+c.kept)) || uint64(len(p.skipped)) != c.skipped ||
			p.Finishing != c.finishing {
			t.Errorf("%+v: kept %d, skipped %d, finishing %q", c, len(got), len(p.skipped), p.Finishing)
		}
		r.reply(protocol.Ticket17, 1)
		if took := len(p.take().ids) == 1; took != (c.finishing == "") {
			t.Errorf("%+v: once drained, took a new notification: %v", c, took)
		}
	}
}

func TestAReplayLargerThanTheBufferLeavesRoomForLive(t *testing.T) {
	r := newRig(func(s *protocol.Settings) { s.BufferBytes = 256 })
	r.reply(protocol.Ticket17, 100)
	p := r.connect("0")
	p.slow = true
	r.reply(protocol.Ticket17, 1)
	if got := p.take().ids; !slices.Equal(got, span(1, 101)) || p.Finishing != "" {
		t.Errorf("got %d notifications, finishing %q", len(got), p.Finishing)
	}
}
