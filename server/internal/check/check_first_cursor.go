package check

import "context"

// firstCursor warns if a new stream has no id until its first event.
type firstCursor struct{}

func (firstCursor) about() about {
	return about{id: "first-cursor", lesson: "first-cursor", needs: []need{needStream, needRepeats, needLiveBytes}}
}

func (firstCursor) run(ctx context.Context, s *session) (Result, error) {
	witnessed := s.witness.view()
	if witnessed.cursor == "" && len(witnessed.content(0)) > 0 || s.flow.unframed {
		return Result{}, s.because("skip.no-ids")
	}
	r := s.attach(ctx, readerOptions{})
	s.await(ctx, s.Limits.Late, func() bool { return r.view().done || r.view().cursor != "" })
	sleep(ctx, s.Limits.Settle) // for the rest of the greeting, and for the witness to get a live event too
	v := r.view()
	evidence := s.excerpt(s.say("bytes.reader"), v, 0)
	switch {
	case v.first.hasHead() && !s.accepts(v.first):
		return Result{}, s.because("skip.second-refused", number("status", v.first.status))
	case v.cursor == "" && (v.done || !v.first.hasHead() && !s.flow.lateHead):
		return Result{}, s.because("first-cursor.unclear")
	case v.cursor == "":
		return s.warn("first-cursor.none").withBytes(evidence), nil
	case v.bareCursor:
		return s.warn("first-cursor.bare").withBytes(evidence), nil
	case v.firstCursor == 0:
		return Result{}, s.because("first-cursor.unclear")
	}

	// The id may have come with a greeting or a history, which is good, or with a live event, by luck.
	e, atWitness := v.events[v.firstCursor-1], s.witness.view().events
	known := byData.contains(witnessed.events, e)
	switch {
	case !e.routine && !known && byData.contains(atWitness[len(witnessed.events):], e):
		return s.warn("first-cursor.none").withBytes(evidence), nil
	case e.at.Sub(v.first.headAt) > s.Limits.Late/3:
		return Result{}, s.because("first-cursor.unclear")
	}
	return s.pass("first-cursor.good", text("cursor", s.shortID(e.id))), nil
}
