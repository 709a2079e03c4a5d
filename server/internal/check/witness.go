package check

import (
	"context"
	"slices"
	"time"
)

// isPublished says whether an event is of the kind that publishing causes. Only those must reach every reader.
func (s *session) isPublished(e event) bool {
	if s.flow.identity == byMarker {
		return e.marker != 0
	}
	return !e.routine && e.kind() == s.flow.kind
}

// published picks the events of that kind.
func (s *session) published(events []event) (picked []event) {
	for _, e := range events {
		if s.isPublished(e) {
			picked = append(picked, e)
		}
	}
	return picked
}

// witnessed returns the published events that the witness has got.
func (s *session) witnessed() []event { return s.published(s.witness.view().events) }

// cause publishes events one after another, waits until the witness has them, and returns the last.
func (s *session) cause(ctx context.Context, count int) (event, error) {
	return s.causeWithin(ctx, count, s.Limits.Patience)
}

func (s *session) causeWithin(ctx context.Context, count int, limit time.Duration) (event, error) {
	from, marker := len(s.witness.view().events), 0
	for range count {
		var err error
		if marker, err = s.publisher.publish(ctx, ""); err != nil {
			return event{}, err
		}
	}
	s.lastPublished = time.Now()
	var fresh []event
	came := s.await(ctx, limit, func() bool {
		fresh = s.published(s.witness.view().events[from:])
		if s.flow.identity == byMarker {
			fresh = fresh[:slices.IndexFunc(fresh, func(e event) bool { return e.marker == marker })+1]
			return len(fresh) > 0
		}
		return len(fresh) >= count
	})
	if !came {
		return event{}, s.because("skip.witness-missed")
	}
	return fresh[len(fresh)-1], nil
}

// has says whether a reader has got an event that the witness got.
func (s *session) has(r *reader, e event) bool { return s.flow.identity.contains(r.view().events, e) }

// subscribe opens a reader, and publishes until it gets an event live. Only then is it certain that the server has
// subscribed it, and has sent whatever history it sends to new readers.
func (s *session) subscribe(ctx context.Context, options readerOptions) (*reader, error) {
	r := s.attach(ctx, options)
	for _, limit := range s.subscriptionWaits() {
		if first := r.view().first; first.hasHead() && !s.accepts(first) {
			return nil, s.because("skip.second-refused", number("status", first.status))
		}
		e, err := s.cause(ctx, 1)
		if err != nil {
			return nil, err
		}
		if s.await(ctx, limit, func() bool { return s.has(r, e) }) {
			return r, nil
		}
	}
	return nil, s.because("skip.not-shared")
}

// subscriptionWaits says how long to wait for each of the first events of a new stream. It is common to subscribe a
// reader a moment after sending the head, so the first may be lost, and the waits for them are short.
func (s *session) subscriptionWaits() []time.Duration {
	return []time.Duration{s.Limits.Settle, s.Limits.Settle, s.Limits.Late / 3, s.Limits.Late, s.Limits.Late}
}

// replaceWitness opens a new witness, trying until the server takes it and it gets an event.
func (s *session) replaceWitness(ctx context.Context, limit time.Duration) error {
	for deadline := time.Now().Add(limit); time.Now().Before(deadline) && ctx.Err() == nil; {
		s.witness.close()
		s.witness = s.startReader(readerOptions{reconnects: s.Publish != nil})
		wait := s.Limits.Late
		if s.flow.lateHead {
			wait = s.Limits.Settle
		}
		until(ctx, wait, func() bool { return s.witness.view().hasAnswer() })
		if v := s.witness.view(); !v.hasAnswer() || s.accepts(v.first) {
			if canCauseEvents := needEvents(s) == nil; !canCauseEvents {
				return nil
			}
			sleep(ctx, s.Limits.Settle) // for any history, which must not be taken for the new event
			s.witnessHistory = len(s.witness.view().events)
			if slices.ContainsFunc(s.subscriptionWaits(), func(limit time.Duration) bool {
				_, err := s.causeWithin(ctx, 1, limit)
				return err == nil
			}) {
				return nil
			}
		}
		sleep(ctx, s.Limits.Settle)
	}
	return s.because("stop.not-back", seconds("seconds", limit))
}
