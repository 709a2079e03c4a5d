package check

import (
	"context"
	"slices"
)

// watch is for a stream that we cannot publish to. A reader comes back with an id that the witness got a moment ago.
func (r resume) watch(ctx context.Context, s *session) (Result, error) {
	if v := s.witness.view(); v.cursor == "" {
		// Data that never changes may be a heartbeat, and what comes with the head may be a greeting.
		later := slices.DeleteFunc(v.content(0), func(e event) bool { return e.at.Before(s.flow.settled) })
		varies := slices.ContainsFunc(later, func(e event) bool { return e.digest != later[0].digest })
		switch {
		case v.first.endedCleanly() || v.first.broke() || varies && s.awaitEnd(ctx):
			return Result{}, s.because("resume.finite")
		case !varies:
			return Result{}, s.because("resume.too-few")
		case s.witness.view().cursor == "":
			return r.noIDs(s), nil
		}
	}
	for _, missed := range []int{missedEvents, 0} {
		c, err := r.rewind(ctx, s, missed)
		if err != nil {
			return Result{}, err
		}
		if missed == 0 && c.admission != "" && c.witness.first.ended {
			break // that is how a finite stream tells a browser not to come back
		}
		if result := r.judge(s, c, missed == 0); result.Outcome != "" {
			return result, nil
		}
	}
	return s.pass("resume.good"), nil
}

func withIDs(events []event) []event {
	return slices.DeleteFunc(events, func(e event) bool { return !e.hasID })
}

// rewind reconnects as if the witness had missed its last few events.
func (r resume) rewind(ctx context.Context, s *session, missed int) (*comparison, error) {
	sent := withIDs(s.witness.view().content(0))
	if len(sent) < 2 {
		return nil, s.because("resume.too-few")
	}
	had := max(len(sent)-missed, 1)
	d := departure{cursor: sent[had-1].id, covered: had, received: had}
	back := s.attach(ctx, readerOptions{cursor: d.cursor})
	defer back.close()

	// A later event that both readers get shows that the replay is over.
	known := byData.set(sent)
	isLive := func() bool {
		later, got := withIDs(s.witness.view().content(0))[len(sent):], byData.set(back.view().events)
		return slices.ContainsFunc(later, func(e event) bool { return got.has(e) && !known.has(e) })
	}
	limit := s.Limits.Patience
	if missed == 0 {
		limit = s.Limits.Late
	}
	var c *comparison
	s.await(ctx, limit, func() bool {
		c = r.compareWatched(s, d, sent, back.view())
		return c.got.done || admitsGap(c.got) || isLive() || c.count(Repeated) > 0 || missed > 0 && c.count(Lost) == 0
	})
	sleep(ctx, s.Limits.Settle)
	c = r.compareWatched(s, d, sent, back.view())
	if err := s.blameCursor(ctx, c); err != nil {
		return nil, err
	}
	if c.admission == "" && c.count(Lost) > 0 && !isLive() {
		if c.count(Repeated) == 0 {
			return nil, s.because("resume.unclear")
		}
		// It started again from the beginning, and may yet get as far as the events that it missed.
		c.sent, c.fates = c.sent[:had], c.fates[:had]
	}
	return c, nil
}

// compareWatched knows events by their data if it can, since each stream may number its own. It calls an event
// repeated only if both its id and its data came again.
func (resume) compareWatched(s *session, d departure, sent []event, got view) *comparison {
	c := s.compare(byID, d, sent, got)
	if byData.distinguishes(sent) {
		if other := s.compare(byData, d, sent, got); other.count(Lost) <= c.count(Lost) {
			c = other
		}
	}
	gotIDs, gotData := byID.set(got.events), byData.set(got.events)
	// A stream that numbers its own events from 1 again has the missed ids, and not the missed events.
	countsAgain := c.identity == byID && slices.ContainsFunc(sent[:d.received], gotIDs.has)
	for i, e := range sent {
		switch {
		case i < d.received && (!gotIDs.has(e) || !gotData.has(e)):
			c.fates[i] = Earlier
		case i >= d.received && countsAgain && !gotData.has(e):
			c.fates[i] = Lost
		}
	}
	return c
}
