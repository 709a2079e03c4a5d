package check

import (
	"context"
	"sync"
	"time"
)

// loadRequests is how many publications may be under way at once.
const loadRequests = 4

// load is how far a flood of events got.
type load struct {
	published, witnessed int
	stuck                bool  // the witness stopped getting events
	err                  error // why publishing failed, if it did
}

// loadDeadline is when a check that begins its load now must end it.
func (s *session) loadDeadline() time.Time {
	left := s.Limits.Hurry - time.Since(s.began)
	return time.Now().Add(min(s.Limits.Load, max(left, s.Limits.Load/3)))
}

// flood publishes up to count events, each with the padding, until the deadline. It never runs far ahead of the
// witness, so that the server has no reason to drop a healthy reader.
func (s *session) flood(ctx context.Context, count int, pad string, deadline time.Time) (l load) {
	const leadEvents, leadBytes = 256, 256 << 10
	lead := min(leadEvents, leadBytes/(len(pad)+1))

	var requests sync.WaitGroup
	defer requests.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	answers, started := make(chan error, loadRequests), 0
	seen, lastEvent := len(s.witness.view().events), time.Now()
	for {
		events := s.witness.view().events
		if fresh := len(s.published(events[seen:])); fresh > 0 {
			l.witnessed, lastEvent = l.witnessed+fresh, time.Now()
		}
		seen = len(events)
		wantsMore := started < count && time.Now().Before(deadline)
		switch underWay := started - l.published; {
		case l.err != nil || ctx.Err() != nil || s.seemsGone(), !wantsMore && underWay == 0 && l.witnessed >= started:
			return l
		case time.Since(lastEvent) > s.Limits.Late || time.Since(deadline) > s.Limits.Late:
			l.stuck = time.Since(lastEvent) > s.Limits.Late
			return l
		case wantsMore && underWay < loadRequests && started-l.witnessed < lead:
			started++
			requests.Go(func() {
				_, err := s.publisher.publish(ctx, pad)
				answers <- err
			})
			continue
		}
		select {
		case l.err = <-answers:
			l.published++
		case <-time.After(2 * time.Millisecond):
		}
	}
}
