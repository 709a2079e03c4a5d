package check

import (
	"context"
	"errors"
	"slices"

	"example.com/sselab/app/capture"
)

// framing fails if a browser would ignore a line, the text is not UTF-8, or the last event is unfinished.
type framing struct{}

func (framing) about() about {
	return about{id: "framing", lesson: "blank-line", needs: []need{needStream}}
}

func (framing) run(ctx context.Context, s *session) (Result, error) {
	s.awaitAnswerEnd(ctx)
	// If a frame is under way, give it until it is overdue.
	since := s.firstWitness.view().unfinishedSince
	s.await(ctx, s.Limits.Late, func() bool {
		v := s.firstWitness.view()
		return since.IsZero() || !v.unfinishedSince.Equal(since) || v.done || s.isOverdue(v)
	})

	v := s.firstWitness.view()
	if errors.Is(v.last.err, errEndless) {
		endless := s.fail("framing.endless", number("mib", mostFrameBytes>>20))
		return endless.withBytes(s.excerpt(s.say("bytes.body"), v, 0)), nil
	}
	// That nothing happened is no fault of a live stream.
	findings := slices.DeleteFunc(s.judgeStream(v), func(f finding) bool { return f.Kind == capture.NoEvents })
	switch result := s.fromFindings(capture.Framing, findings); {
	case result.Outcome == Fail || result.Outcome == Warn:
		return result, nil
	case len(v.events) == 0:
		return Result{}, s.because("skip.no-events")
	default:
		return s.pass("framing.good", number("n", len(v.events))).and(result), nil
	}
}
