package check

import (
	"context"
	"slices"
)

// access fails if an event that the reader has no right to arrives, live or replayed.
type access struct{}

func (access) about() about {
	return about{id: "access", lesson: "rooms", needs: []need{needStream, needPrivate, needEvents, needIdentity}}
}

func needPrivate(s *session) error {
	if s.PublishPrivate == nil {
		return s.because("access.needs-private")
	}
	return nil
}

const privateEvents = 3

func (a access) run(ctx context.Context, s *session) (Result, error) {
	var d departure
	if s.flow.hasIDs {
		var err error
		if d, err = s.leave(ctx); err != nil {
			return Result{}, err
		}
	}
	from := len(s.witness.view().events)
	markers, _, err := a.publishPrivately(ctx, s, privateEvents)
	if err != nil {
		return Result{}, err
	}
	isPrivate := func(e event) bool { return slices.Contains(markers, e.marker) }
	if v := s.witness.view(); slices.ContainsFunc(v.events, isPrivate) {
		return a.leak(s, "access.live", v, isPrivate), nil
	}
	atWitness := s.witness.view().events[from:]

	// A reader that comes back gets a replay, and a new one may get a history.
	var views []view
	replayed := false
	if s.flow.hasIDs {
		c, err := s.comeBack(ctx, d, s.witnessed())
		if err != nil {
			return Result{}, err
		}
		views, replayed = append(views, c.got), c.admission == "" && c.count(Lost) == 0
		if leaked := a.unwitnessed(ctx, s, c.got); replayed && len(leaked) == privateEvents {
			return a.leak(s, "access.replayed", c.got, func(e event) bool { return e == leaked[0] }), nil
		}
	}
	fresh, err := s.subscribe(ctx, readerOptions{reconnects: true})
	if err != nil {
		return Result{}, err
	}
	for _, v := range append(views, fresh.view()) {
		if slices.ContainsFunc(v.events, isPrivate) {
			return a.leak(s, "access.replayed", v, isPrivate), nil
		}
	}

	// Events without our text may be the private ones, or someone else's.
	others := slices.DeleteFunc(slices.Clone(atWitness), func(e event) bool { return e.routine || e.marker != 0 })
	if s.flow.identity != byMarker && len(others) > privateEvents {
		if result, err := a.countLive(ctx, s); err != nil || result.Outcome != "" {
			return result, err
		}
	}
	if !replayed {
		return s.pass("access.good-live"), nil
	}
	return s.pass("access.good"), nil
}

// publishPrivately publishes private events and then a public one, and counts what the witness got meanwhile.
func (access) publishPrivately(ctx context.Context, s *session, count int) (markers []int, got []event, err error) {
	from := len(s.witness.view().events)
	for range count {
		marker, err := s.publisher.publishTo(ctx, s.PublishPrivate, "")
		if err != nil {
			return nil, nil, err
		}
		markers = append(markers, marker)
	}
	if _, err := s.cause(ctx, 1); err != nil {
		return nil, nil, err
	}
	sleep(ctx, s.Limits.Settle)
	return markers, s.published(s.witness.view().events[from:]), nil
}

// countLive is for events that do not carry our text. They leak if the witness's count follows the number of private
// ones exactly, several times over. It gives no verdict if they cannot have leaked.
func (a access) countLive(ctx context.Context, s *session) (Result, error) {
	var public, last []event
	follows := true
	for i, count := range []int{0, 7, 0, 4} {
		_, got, err := a.publishPrivately(ctx, s, count)
		if err != nil || len(got) <= count {
			return Result{}, err
		}
		if i == 0 {
			public = got
		}
		follows, last = follows && len(got) == len(public)*(count+1), got
	}
	if !follows {
		return Result{}, s.because("access.unclear")
	}
	return a.leak(s, "access.live", s.witness.view(), func(e event) bool { return e == last[0] }), nil
}

// unwitnessed returns the events without our text that a replay had and the witness never got.
func (access) unwitnessed(ctx context.Context, s *session, v view) []event {
	if s.flow.identity == byMarker {
		return nil
	}
	sleep(ctx, s.Limits.Settle)
	sent := s.flow.identity.set(s.witnessed())
	got := s.published(v.events)
	// What the reader got after the witness's latest may only be early.
	for len(got) > 0 && !sent.has(got[len(got)-1]) {
		got = got[:len(got)-1]
	}
	return slices.DeleteFunc(got, sent.has)
}

func (access) leak(s *session, key string, v view, isPrivate func(event) bool) Result {
	return s.fail(key).withBytes(s.frameExcerpt("bytes.private", v, v.events[slices.IndexFunc(v.events, isPrivate)]))
}
