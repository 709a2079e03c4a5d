package check

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"example.com/sselab/app/capture"
)

// flow is what the checker learns about a stream before the first check.
type flow struct {
	lateHead bool      // the head did not come until an event did
	settled  time.Time // by then, the witness had its greeting

	// The rest needs --publish.
	identity identity
	kind     kind // of the events that publishing causes, if they do not carry our text
	hasIDs   bool
	held     *Result // the failure of `buffering`, if events reach even the witness late
	unframed bool    // bytes come, and make no event
}

// survey returns an error if no check can run. A response that a browser would refuse is left to `headers`.
func (s *session) survey(ctx context.Context) error {
	hasAnswer := func() bool { return s.witness.view().hasAnswer() }
	s.flow.lateHead = !s.await(ctx, s.Limits.Late, hasAnswer)
	silence := s.Limits.Patience
	if s.Method != http.MethodGet {
		silence = s.Limits.Quiet // a model may think for long before its first word
	}
	if s.Publish == nil {
		s.await(ctx, silence-s.Limits.Late, hasAnswer)
	}

	first := s.witness.view().first
	elsewhere, err := s.URL.Parse(first.header.Get("Location"))
	switch {
	case first.ended && !first.hasHead():
		return errors.New(s.explain(first.err, s.URL))
	case !first.hasHead() && s.Publish == nil:
		return s.because("stop.silent", seconds("seconds", silence))
	case first.status/100 == 3 && err == nil && !sameOrigin(elsewhere, s.URL):
		return s.because("stop.redirect", number("status", first.status), text("url", s.address(elsewhere)))
	case first.hasHead() && !s.accepts(first):
		s.await(ctx, s.Limits.Settle, func() bool { return s.witness.view().done }) // for the page's first lines
		s.witness.close()
		return nil
	}
	s.await(ctx, s.Limits.Settle, func() bool { return s.witness.view().done })
	s.flow.settled = time.Now()
	if s.Publish == nil {
		s.watch(ctx)
		return nil
	}
	return s.learnFlow(ctx)
}

// watch gives a stream that we cannot publish to some time to show its events.
func (s *session) watch(ctx context.Context) {
	const enoughEvents = 5
	s.Progress(s.say("progress.watching"))
	s.await(ctx, s.Limits.Patience, func() bool {
		v := s.witness.view()
		return v.done || time.Since(v.opened) >= s.Limits.Late && len(v.content(0)) >= enoughEvents
	})
}

// learnFlow publishes a few events, to see whether they come, and how they can be recognised.
func (s *session) learnFlow(ctx context.Context) error {
	s.Progress(s.say("progress.publishing"))
	began, from := time.Now(), len(s.witness.view().events)
	var late []int
	prompt := 0
	for prompt < 3 && len(late) < 2 {
		marker, came, err := s.probe(ctx, prompt+len(late) == 0)
		switch {
		case err != nil:
			return s.because("stop.publish", text("why", err.Error()))
		case came:
			prompt++
		default:
			late = append(late, marker)
		}
	}
	if len(late) == 2 && (prompt == 0 || s.carriesOurText()) {
		if err := s.explainSilence(ctx, began, from, late); err != nil || s.flow.held != nil || s.flow.unframed {
			return err
		}
	}
	if s.carriesOurText() {
		s.flow.identity = byMarker
	} else if err := s.learnIdentity(ctx); err != nil {
		return s.because("stop.publish", text("why", err.Error()))
	}
	s.flow.hasIDs = s.witness.view().cursor != ""
	return nil
}

func (s *session) carriesOurText() bool {
	return slices.ContainsFunc(s.witness.view().events, func(e event) bool { return e.marker != 0 })
}

// probe publishes one event, and says whether it came in time. The first probe waits for our text even if other
// events come, since they may be someone else's.
func (s *session) probe(ctx context.Context, isFirst bool) (marker int, came bool, err error) {
	from := len(s.witness.view().events)
	if marker, err = s.publisher.publish(ctx, ""); err != nil {
		return 0, false, err
	}
	hasText := func() bool { return s.witness.view().hasMarker(marker) }
	hasCome := func() bool { return hasText() || !s.carriesOurText() && len(s.witness.view().content(from)) > 0 }
	s.await(ctx, s.Limits.Late, func() bool { return s.witness.view().done || hasText() || !isFirst && hasCome() })
	return marker, hasCome(), nil
}

// explainSilence tells apart three reasons why published events did not come: they are not framed as events, a buffer
// holds them, or they go elsewhere. Only more bytes can push them out of a buffer.
func (s *session) explainSilence(ctx context.Context, began time.Time, from int, late []int) error {
	const padBytes, enoughEvents = 2000, 5
	if len(s.witness.view().content(from)) == 0 && hasFailure(s.judgeStream(s.witness.view()), capture.Framing) {
		s.flow.unframed = true
		return nil
	}
	cameLate := func() bool {
		v := s.witness.view()
		return slices.ContainsFunc(late, v.hasMarker) || !s.carriesOurText() && len(v.content(from)) >= enoughEvents
	}
	pushes, pad := 500, padding(padBytes)
	if needLoad(s) != nil {
		pushes = 20
	}
	deadline := time.Now().Add(s.Limits.Patience)
	for ; pushes > 0 && !cameLate() && time.Now().Before(deadline); pushes-- {
		if _, err := s.publisher.publish(ctx, pad); err != nil {
			pad = "" // the text may be too long for this server
		}
	}
	if s.await(ctx, s.Limits.Late, cameLate) {
		held := s.fail("buffering.held", seconds("late", s.Limits.Late), seconds("seconds", time.Since(began)),
			number("n", int(s.publisher.count.Load()))).withBytes(s.headExcerpt(s.witness.view().first))
		s.flow.held = &held
		return nil
	}
	switch first := s.witness.view().first; {
	case s.carriesOurText() || first.hasHead() && !s.accepts(first):
		return nil // the first events were lost and not late, or `headers` has a failure to tell
	case !first.hasHead():
		return s.because("stop.silent", seconds("seconds", time.Since(s.witness.view().opened)))
	}
	return s.because("stop.no-events", number("n", int(s.publisher.count.Load())))
}

// learnIdentity is for events that do not carry our text. A burst shows which kind of event publishing causes, and a
// second reader shows what is the same for everyone. It joins later than the witness, so ids per stream will differ.
func (s *session) learnIdentity(ctx context.Context) error {
	const burst, compared, mostTries = 5, 3, 2
	second := s.attach(ctx, readerOptions{reconnects: true})
	defer s.closeReaders()
	sleep(ctx, s.Limits.Settle)
	for try := 0; try < mostTries && s.flow.identity == unidentified; try++ {
		from := len(s.witness.view().events)
		for range burst {
			if _, err := s.publisher.publish(ctx, ""); err != nil {
				return err
			}
		}
		var sample []event
		if !s.await(ctx, s.Limits.Patience, func() bool {
			sample = kindNearest(burst, s.witness.view().content(from))
			return len(sample) > 0
		}) {
			return nil
		}
		s.flow.kind = sample[0].kind()
		s.await(ctx, s.Limits.Late, func() bool {
			for _, candidate := range []identity{byID, byData} {
				isMissing := func(e event) bool { return !candidate.contains(second.view().events, e) }
				if candidate.distinguishes(sample) && !slices.ContainsFunc(sample[len(sample)-compared:], isMissing) {
					s.flow.identity = candidate
					return true
				}
			}
			return false
		})
	}
	return nil
}

// kindNearest returns the events of the rarest kind that has at least n of them, or nil. It prefers a kind with ids.
func kindNearest(n int, events []event) (nearest []event) {
	kinds := map[kind][]event{}
	for _, e := range events {
		kinds[e.kind()] = append(kinds[e.kind()], e)
	}
	for _, e := range events {
		switch list := kinds[e.kind()]; {
		case len(list) < n:
		case nearest == nil, e.hasID && !nearest[0].hasID, e.hasID == nearest[0].hasID && len(list) < len(nearest):
			nearest = list
		}
	}
	return nearest
}
