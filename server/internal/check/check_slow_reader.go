package check

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"example.com/sselab/app/i18n"
)

// slowReader fails if a reader that stops reading holds up others, kills the server, or later gets a silent gap. It
// warns if the server keeps everything for that reader.
type slowReader struct{}

func (slowReader) about() about {
	return about{
		id:     "slow-reader",
		lesson: "slow-reader",
		needs:  []need{needStream, needEvents, needIdentity, needLoad},
	}
}

// stall is what came of stalling one reader.
type stall struct {
	*comparison      // nil if it held up the others
	bytes       int  // how much the witness got meanwhile
	routineEnd  bool // the witness's stream was ended too, so the server ends streams whoever reads them
}

func (sr slowReader) run(ctx context.Context, s *session) (Result, error) {
	pad, eventBytes, err := sr.choosePadding(ctx, s)
	if err != nil {
		return Result{}, err
	}
	// Most servers give up on a reader early, so a small load comes first.
	all := min(s.Limits.StallBytes/eventBytes, s.Limits.StallEvents)
	deadline := s.loadDeadline()
	var st stall
	for _, count := range []int{all / 6, all} {
		if st.comparison != nil && time.Now().After(deadline) {
			break
		}
		if st, err = sr.stall(ctx, s, count, pad, deadline); err == nil && st.comparison == nil {
			st, err = sr.stall(ctx, s, count, pad, deadline.Add(s.Limits.Patience)) // a delay must be seen twice
		}
		if err != nil {
			return Result{}, err
		}
		if result, err := sr.judge(s, st); err != nil || result.Outcome != "" {
			return result, err
		}
	}
	if st.bytes < s.Limits.StallBytes*2/3 {
		reason := s.say("slow-reader.too-little", s.size(st.bytes))
		if s.flow.identity != byMarker {
			reason += " " + s.say("slow-reader.needs-text")
		}
		return Result{}, errors.New(reason)
	}
	return s.warn("slow-reader.unbounded", s.size(st.bytes), number("n", st.count(Delivered))), nil
}

// judge gives no verdict if the reader got everything in the end.
func (slowReader) judge(s *session, st stall) (Result, error) {
	switch {
	case st.comparison == nil:
		return s.fail("slow-reader.holds-up", s.size(st.bytes), seconds("late", s.Limits.Late)), nil
	case st.admission != "":
		return s.pass("slow-reader.told", text("how", st.admission)), nil
	case st.count(Lost) > 0:
		return s.failWith("slow-reader.gap", st.comparison, Lost), nil
	case st.got.done && st.routineEnd:
		return Result{}, s.because("slow-reader.ends-anyway")
	case st.got.done:
		return s.pass("slow-reader.cut"), nil
	}
	return Result{}, nil
}

// choosePadding finds the longest text that the server takes, and how many bytes an event with it has.
func (slowReader) choosePadding(ctx context.Context, s *session) (pad string, eventBytes int, err error) {
	sizes := []int{0}
	if s.flow.identity == byMarker {
		sizes = []int{4000, 900, 200, 0}
	}
	for _, size := range sizes {
		pad = padding(size)
		from := len(s.witness.view().events)
		if _, err = s.publisher.publish(ctx, pad); errors.As(err, new(refusal)) {
			continue
		} else if err != nil {
			break
		}
		if _, err = s.cause(ctx, 1); err != nil {
			break
		}
		for _, e := range s.published(s.witness.view().events[from:]) {
			eventBytes = max(eventBytes, e.end-e.start)
		}
		return pad, max(eventBytes, size, 1), nil
	}
	return "", 0, err
}

// stall stops one reader, publishes past it, and lets it read again.
func (sr slowReader) stall(ctx context.Context, s *session, count int, pad string, deadline time.Time) (stall, error) {
	defer s.closeReaders()
	r, err := s.subscribe(ctx, readerOptions{stallable: true})
	if err != nil {
		return stall{}, err
	}
	before, had := s.witness.view(), len(s.witnessed())
	release := r.stall()
	l := s.flood(ctx, count, pad, deadline)
	after := s.witness.view()
	st := stall{
		bytes:      after.size - before.size,
		routineEnd: slices.ContainsFunc(after.bounds[len(before.bounds):], func(b bounds) bool { return b.clean }),
	}
	if l.stuck && sr.isHeldUp(ctx, s) {
		r.close()
		if _, err := s.cause(ctx, 1); err != nil {
			return stall{}, err // it is stuck for some other reason
		}
		return st, nil
	}
	sent := s.witnessed()
	release()
	if err := s.catchUp(ctx, r); err != nil {
		return stall{}, err
	}
	if st.comparison, err = s.settle(ctx, r, departure{received: had}, sent); err != nil {
		return stall{}, err
	}
	if st.got.done {
		st.forgetTail()
	}
	if l.err != nil && st.admission == "" && !st.got.done && st.count(Lost) == 0 {
		return stall{}, l.err
	}
	return st, nil
}

// isHeldUp says whether one more event fails to reach the witness, though the server does not refuse it.
func (slowReader) isHeldUp(ctx context.Context, s *session) bool {
	throttled := s.publisher.throttled.Load()
	ctx, cancel := context.WithTimeout(ctx, s.Limits.Late/3)
	defer cancel()
	_, err := s.cause(ctx, 1)
	return err != nil && !errors.As(err, new(refusal)) && s.publisher.throttled.Load() == throttled && !s.seemsGone()
}

// forgetTail drops the events after the last that a reader got. If its stream was ended, it will ask for them. The
// load is published in parallel, so the last few before the end may be in another order than at the witness.
func (c *comparison) forgetTail() {
	end := len(c.fates)
	for end > 0 && c.fates[end-1] == Lost {
		end--
	}
	end = max(end-loadRequests, 0)
	c.sent, c.fates = c.sent[:end], c.fates[:end]
}

func (w *words) size(bytes int) i18n.Arg {
	if bytes < 2<<20 {
		return text("size", w.say("size.kib", text("n", strconv.Itoa(bytes>>10))))
	}
	return text("size", w.say("size.mib", text("n", strconv.Itoa(bytes>>20))))
}
