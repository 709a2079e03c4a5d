package check

import (
	"context"
	"time"
)

// heartbeat warns if a quiet stream stays silent.
type heartbeat struct{}

func (heartbeat) about() about {
	return about{id: "heartbeat", lesson: "keepalive", needs: []need{needStream, needLiveBytes}}
}

// needLiveBytes keeps a buffer that holds the heartbeats back from being taken for their absence.
func needLiveBytes(s *session) error {
	if s.flow.held != nil {
		return s.because("skip.fix-first", text("check", "buffering"))
	}
	return nil
}

func (h heartbeat) run(ctx context.Context, s *session) (Result, error) {
	before := s.witness.view()
	// The stream has been quiet since its last byte, so the checks before this one count towards the wait.
	quietSince := before.lastByte
	if quietSince.IsZero() {
		quietSince = before.opened
	}
	beats := func(v view) bool {
		return v.lastHeartbeat.After(s.flow.settled) || h.hasBeatEvent(v, len(before.events))
	}
	s.await(ctx, s.Limits.Quiet-time.Since(quietSince), func() bool {
		v := s.witness.view()
		return beats(v) || v.done || v.requests > 1
	})
	switch v := s.witness.view(); {
	case beats(v):
		return s.pass("heartbeat.good"), nil
	case v.first.endedCleanly() || v.first.broke():
		return Result{}, s.because("heartbeat.ended")
	case v.done:
		return Result{}, s.because("skip.too-much")
	case v.size > before.size:
		return Result{}, s.because("heartbeat.busy")
	}
	return s.warn("heartbeat.silent", seconds("seconds", s.Limits.Quiet)), nil
}

// hasBeatEvent finds a heartbeat under a name that we do not know. While nothing is published, it is the only event
// that comes, again and again, and either it has no id in a stream with ids, or its data never changes.
func (heartbeat) hasBeatEvent(v view, from int) bool {
	events := v.events[from:]
	if len(events) < 2 {
		return false
	}
	for _, e := range events {
		if e.name != events[0].name || e.hasID || e.marker != 0 || v.cursor == "" && e.digest != events[0].digest {
			return false
		}
	}
	return true
}
