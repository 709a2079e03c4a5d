package check

import (
	"context"
	"time"
)

// join fails if events that are published during a replay are lost, repeated or reordered.
type join struct{}

func (join) about() about {
	return about{
		id:     "join",
		lesson: "reconnect",
		needs:  []need{needStream, needEvents, needIDs, needIdentity, needReplay},
	}
}

// needReplay keeps the fault of `resume` from being reported twice.
func needReplay(s *session) error {
	if result := s.results[resume{}.about().id]; result.Outcome == Fail || result.Outcome == Warn {
		return s.because("skip.fix-first", text("check", "resume"))
	}
	return nil
}

func (j join) run(ctx context.Context, s *session) (Result, error) {
	const rounds = 5
	judged := 0
	for round, began := 0, time.Now(); round < rounds && time.Since(began) < s.Limits.Patience; round++ {
		c, firstMissed, err := j.race(ctx, s)
		s.closeReaders()
		switch {
		case err != nil:
			return Result{}, err
		case c.admission != "" || c.fates[firstMissed] == Lost:
			continue // we published more than the server's window holds, or it replays nothing
		case c.count(Lost) > 0:
			return s.failWith("join.lost", c, Lost), nil
		case c.count(Repeated) > 0:
			return s.failWith("join.repeated", c, Repeated), nil
		case c.count(Reordered) > 0:
			return s.failWith("join.reordered", c, Reordered), nil
		}
		judged++
	}
	if judged == 0 {
		return Result{}, s.because("join.no-replay")
	}
	return s.pass("join.good", number("n", judged)), nil
}

// race publishes one event after another, from just before a reader comes back until just after its replay.
func (join) race(ctx context.Context, s *session) (c *comparison, firstMissed int, err error) {
	const mostEvents, eventsAfterReplay = 30, 3
	d, err := s.leave(ctx)
	if err != nil {
		return nil, 0, err
	}
	lastMissed, err := s.cause(ctx, missedEvents)
	if err != nil {
		return nil, 0, err
	}
	r := s.open(readerOptions{cursor: d.cursor, reconnects: true})
	for i, left := 0, eventsAfterReplay; i < mostEvents && left > 0; i++ {
		if _, err := s.publisher.publish(ctx, ""); err != nil {
			return nil, 0, err
		}
		if v := r.view(); s.has(r, lastMissed) || v.done || admitsGap(v) {
			left--
		}
		// The pauses grow, so that a few events cover both a replay of a millisecond and one of a second.
		sleep(ctx, time.Duration(i*i)*100*time.Microsecond)
	}
	if _, err := s.cause(ctx, 1); err != nil {
		return nil, 0, err
	}
	sent := s.witnessed()
	if err := s.catchUp(ctx, r); err != nil {
		return nil, 0, err
	}
	c, err = s.settle(ctx, r, d, sent)
	return c, min(d.received, len(sent)-1), err
}
