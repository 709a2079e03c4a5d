package check

import (
	"context"
	"slices"
	"time"
)

// departure is the state of a reader that has hung up. The counts are of events in session.witnessed.
type departure struct {
	cursor   string
	covered  int // its cursor stands for these, so they must not come again
	received int // it got these; any past covered had no id of their own, and may come again
}

// leave opens a reader, lets it get a live event and a cursor, and hangs up.
func (s *session) leave(ctx context.Context) (departure, error) {
	r, err := s.subscribe(ctx, readerOptions{reconnects: true})
	if err != nil {
		return departure{}, err
	}
	if !s.await(ctx, s.Limits.Late, func() bool { return r.view().cursor != "" }) {
		return departure{}, s.because("skip.no-ids")
	}
	r.close()

	v, id := r.view(), s.flow.identity
	got := s.published(v.events)
	if len(got) == 0 || !s.await(ctx, s.Limits.Patience, func() bool { return s.has(s.witness, got[len(got)-1]) }) {
		return departure{}, s.because("skip.not-shared")
	}
	sent := s.witnessed()
	d := departure{cursor: v.cursor, received: id.index(sent, got[len(got)-1]) + 1}
	if covered := s.published(v.events[:v.cursorAt]); len(covered) > 0 {
		d.covered = min(id.index(sent, covered[len(covered)-1])+1, d.received)
	}
	return d, nil
}

// comeBack reconnects with a cursor, and compares what comes with sent, the events witnessed so far.
func (s *session) comeBack(ctx context.Context, d departure, sent []event) (*comparison, error) {
	r := s.attach(ctx, readerOptions{cursor: d.cursor, reconnects: true})
	if len(sent) > d.received {
		// Publishing during the replay is the business of `join`.
		s.awaitWhileFlowing(ctx, r, s.Limits.Late, func() bool { return s.has(r, sent[len(sent)-1]) })
	}
	if err := s.catchUp(ctx, r); err != nil {
		return nil, err
	}
	return s.settle(ctx, r, d, sent)
}

// catchUp publishes one more event, and waits until a reader has it. Whatever came before that event and is still
// missing is lost and not merely slow, however busy the machine is. A reader that stays silent through two tries,
// while the witness gets both events, has been forgotten.
func (s *session) catchUp(ctx context.Context, r *reader) error {
	for _, idle := range []time.Duration{s.Limits.Late, s.Limits.Patience} {
		if v := r.view(); v.done || admitsGap(v) {
			return nil
		}
		fence, err := s.cause(ctx, 1)
		if err != nil {
			return err
		}
		switch came, timedOut := s.awaitWhileFlowing(ctx, r, idle, func() bool { return s.has(r, fence) }); {
		case came:
			return nil
		case timedOut:
			return s.because("skip.too-slow")
		}
	}
	return nil
}

// awaitWhileFlowing waits for a condition for as long as a reader keeps getting events and has not been told of a gap.
func (s *session) awaitWhileFlowing(
	ctx context.Context, r *reader, idle time.Duration, holds func() bool,
) (came, timedOut bool) {
	seen, lastEvent := 0, time.Now()
	ended := s.await(ctx, s.Limits.Load+idle, func() bool {
		v := r.view()
		if slices.ContainsFunc(v.events[seen:], s.isPublished) {
			lastEvent = time.Now()
		}
		seen = len(v.events)
		return v.done || admitsGap(v) || holds() || time.Since(lastEvent) > idle
	})
	return holds(), !ended
}

// settle compares a reader that has caught up with the witness. It allows a moment for a replay or an admission that
// the live events have overtaken, and returns an error if the reader failed for a reason that is not its cursor.
func (s *session) settle(ctx context.Context, r *reader, d departure, sent []event) (*comparison, error) {
	var c *comparison
	s.await(ctx, s.Limits.Late/3, func() bool {
		c = s.compare(s.flow.identity, d, sent, r.view())
		return c.got.done || admitsGap(c.got) || c.count(Lost) == 0
	})
	return c, s.blameCursor(ctx, c)
}

// blameCursor fills in how the server admitted a gap, if it did. An error status counts only if a stream with no cursor
// is still accepted, since an expired token or a limit on connections says nothing about a gap.
func (s *session) blameCursor(ctx context.Context, c *comparison) error {
	last := c.got.last
	switch {
	case admitsGap(c.got):
		c.admission = s.say("admitted.event", text("name", s.quote(s.Resync)))
	case last.hasHead() && !s.accepts(last):
		control := s.attach(ctx, readerOptions{})
		defer control.close()
		if first := control.view().first; first.ended && !first.hasHead() || first.hasHead() && !s.accepts(first) {
			return s.because("skip.second-refused", number("status", last.status))
		}
		c.admission = s.say("admitted.status", number("status", last.status))
	case c.got.done && !last.hasHead() && last.err != nil:
		return s.because("skip.no-second-stream", text("why", s.explain(last.err, s.URL)))
	case c.got.done && last.err != nil && !last.broke():
		return s.because("skip.too-much")
	case s.seemsGone() || ctx.Err() != nil:
		return s.because("skip.down")
	}
	return nil
}

func admitsGap(v view) bool {
	return slices.ContainsFunc(v.events, func(e event) bool { return e.admitsGap })
}
