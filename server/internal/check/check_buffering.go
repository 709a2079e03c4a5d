package check

import (
	"cmp"
	"context"
	"time"
)

// buffering fails if events come late, or only with the next one, under a browser's Accept-Encoding. The witness asks
// for no compression, as plain curl does.
type buffering struct{}

func (buffering) about() about {
	return about{id: "buffering", lesson: "buffering", needs: []need{needStream}}
}

func (b buffering) run(ctx context.Context, s *session) (Result, error) {
	switch {
	case s.flow.held != nil:
		return *s.flow.held, nil
	case s.Publish == nil:
		return b.watch(ctx, s)
	}
	if err := needEvents(s); err != nil {
		return Result{}, err
	}
	// One late event may be chance, or may have been published before the server subscribed the reader. So a second
	// reader is given far longer to subscribe.
	var r *reader
	for _, pause := range []time.Duration{s.Limits.Settle, s.Limits.Late} {
		r = s.open(readerOptions{compressed: true, reconnects: true})
		s.await(ctx, s.Limits.Late, func() bool { return r.view().hasAnswer() || s.flow.lateHead })
		sleep(ctx, pause)
		if first := r.view().first; first.hasHead() && !s.accepts(first) {
			return Result{}, s.because("skip.second-refused", number("status", first.status))
		}
		prompt, err := b.isPrompt(ctx, s, r)
		if err != nil || prompt {
			return s.pass("buffering.good", seconds("late", s.Limits.Late)), err
		}
		r.close()
	}
	if r.view().first.header.Get("Content-Encoding") == "" {
		// Perhaps no second reader gets these events at all, whatever it asks for.
		if _, err := s.subscribe(ctx, readerOptions{reconnects: true}); err != nil {
			return Result{}, err
		}
	}
	return b.late(s, r.view()), nil
}

// isPrompt says whether each of a few events reaches a reader before the next is published.
func (buffering) isPrompt(ctx context.Context, s *session, r *reader) (bool, error) {
	const events, mostTries = 3, 6
	for prompt, try := 0, 0; try < mostTries; try++ {
		before := r.view()
		e, err := s.cause(ctx, 1)
		if err != nil {
			return false, err
		}
		if e.at.Sub(s.lastPublished) > s.Limits.Late {
			return false, nil
		}
		came := s.await(ctx, s.Limits.Late, func() bool {
			if s.flow.identity == unidentified {
				return len(s.published(r.view().events[len(before.events):])) > 0
			}
			return s.has(r, e)
		})
		// An event that fell between two connections is lost, and not late.
		reconnected := r.view().requests > before.requests || before.last.ended
		if came {
			prompt++
		}
		if prompt == events || !came && !reconnected {
			return came, nil
		}
	}
	return false, s.because("skip.not-shared")
}

func (buffering) late(s *session, v view) Result {
	result := s.fail("buffering.late", seconds("late", s.Limits.Late))
	if encoding := v.first.header.Get("Content-Encoding"); encoding != "" {
		result = s.fail("buffering.compressed", text("encoding", s.quote(encoding)))
		result.Lesson = "compression"
	} else if !v.first.hasHead() {
		// Brotli writes nothing at first, and Node sends the head with the first write.
		result = s.fail("buffering.no-head")
	}
	return result.withBytes(s.headExcerpt(v.first), s.excerpt(s.say("bytes.browser"), v, 0),
		s.excerpt(s.say("bytes.plain"), s.witness.view(), 0))
}

// watch is for a stream that we cannot publish to. Nobody knows when its events were sent, so all that can be seen is
// whether they trickle in, and whether compression changes that.
func (b buffering) watch(ctx context.Context, s *session) (Result, error) {
	plain := s.witness.view()
	if plain.size == 0 {
		return Result{}, s.because("buffering.nothing-seen")
	}
	r := s.open(readerOptions{compressed: true})
	headTook := plain.first.headAt.Sub(plain.opened)
	s.await(ctx, 2*headTook+2*s.Limits.Late, func() bool { return r.view().hasAnswer() })
	switch head := r.view().first; {
	case !head.hasHead():
		// Perhaps the server answers no second reader, whatever it asks for.
		_, control, err := s.connect(ctx, readerOptions{})
		if err != nil || !s.accepts(control) || r.view().hasAnswer() || s.flow.lateHead {
			return Result{}, cmp.Or(err, s.because("buffering.nothing-seen"))
		}
		return b.late(s, r.view()), nil
	case !s.accepts(head):
		return Result{}, s.because("skip.second-refused", number("status", head.status))
	case head.header.Get("Content-Encoding") == "" && trickles(plain.content(0)):
		return s.pass("buffering.trickles"), nil
	case head.header.Get("Content-Encoding") == "":
		return Result{}, s.because("buffering.nothing-seen")
	}

	from, greetingTook := len(s.witness.view().events), plain.first.firstByte.Sub(plain.first.headAt)
	limit := min(greetingTook, s.Limits.Patience) + 2*s.Limits.Late
	s.await(ctx, limit, func() bool { return r.view().done || trickles(r.view().content(0)) })
	got, meanwhile := r.view(), s.witness.view().content(from)
	missedGreeting := got.size == 0 && !got.done && (greetingTook < s.Limits.Settle || plain.first.ended)
	missedEvents := len(got.content(0)) == 0 && len(meanwhile) > 0 && time.Since(meanwhile[0].at) > s.Limits.Late
	cameAtOnce := got.done && trickles(plain.content(0)) && spread(plain.content(0)) > s.Limits.Settle &&
		spread(got.content(0)) < spread(plain.content(0))/10 && got.first.firstByte.Sub(got.opened) > s.Limits.Settle
	switch {
	case missedGreeting || missedEvents || cameAtOnce:
		return b.late(s, got), nil
	case trickles(got.content(0)):
		return s.pass("buffering.trickles"), nil
	}
	return Result{}, s.because("buffering.nothing-seen")
}

// trickles says whether events came at several moments and in small groups. A buffer lets them go in large ones.
func trickles(events []event) bool {
	const sameMoment, leastMoments, largestGroup = 2 * time.Millisecond, 3, 5
	moments := 0
	for i, e := range events {
		if i == 0 || e.at.Sub(events[i-1].at) > sameMoment {
			moments++
		}
	}
	return moments >= leastMoments && moments*largestGroup >= len(events)
}

func spread(events []event) time.Duration {
	if len(events) == 0 {
		return 0
	}
	return events[len(events)-1].at.Sub(events[0].at)
}
