package check

import (
	"context"
	"net/http"
	"slices"
	"time"

	"example.com/sselab/app/capture"
)

// ending fails if a finite stream ends in an error event, and warns if nothing says that it is complete.
type ending struct{}

func (ending) about() about {
	return about{id: "ending", lesson: "cut-short", needs: []need{needStream}}
}

func (e ending) run(ctx context.Context, s *session) (Result, error) {
	s.awaitAnswerEnd(ctx)
	v := s.firstWitness.view()
	switch {
	case !v.first.endedCleanly() && !v.first.broke():
		return Result{}, s.because("ending.endless")
	case s.Publish != nil:
		return Result{}, s.because("ending.on-purpose") // the witness reconnected, and events went on
	}
	last := Excerpt{Title: s.say("bytes.last"), Text: s.spell(string(v.lastLines()))}
	findings := slices.DeleteFunc(s.judgeStream(v), func(f finding) bool { return f.Kind == capture.NoEndMarker })
	if result := s.fromFindings(capture.Ending, findings); result.Outcome != "" {
		return result, nil
	}
	switch {
	case saysComplete(v):
		return s.pass("ending.good"), nil
	case v.first.broke():
		broken := capture.Finding{Kind: capture.BrokenOff, Quote: v.first.err.Error()}
		return s.fromFindings(capture.Ending, []finding{{Finding: broken}}).withBytes(last), nil
	case len(v.content(0)) == 0:
		return Result{}, s.because("skip.no-events")
	}
	if s.Method == http.MethodGet && v.cursor != "" {
		if result, err := e.askForMore(ctx, s, v); err != nil || result.Outcome != "" {
			return result, err
		}
	}
	unmarked := capture.Finding{Kind: capture.NoEndMarker}
	result := s.fromFindings(capture.Ending, []finding{{Finding: unmarked}}).withBytes(last)
	if s.Method == http.MethodGet { // an EventSource may read it, and will ask for it for ever
		result.Lesson = "again-and-again"
	}
	return result, nil
}

// askForMore reconnects as a browser would. It gives no verdict if the stream starts again, or has nothing more.
func (ending) askForMore(ctx context.Context, s *session, v view) (Result, error) {
	r, head, err := s.connect(ctx, readerOptions{cursor: v.cursor})
	switch {
	case err != nil:
		return Result{}, err
	case !s.accepts(head):
		return s.pass("ending.status", number("status", head.status)), nil
	}
	s.await(ctx, s.Limits.Late, func() bool { return r.view().done || len(r.view().content(0)) > 0 })
	more := r.view().content(0)
	if len(more) == 0 && !r.view().done || len(more) > 0 && !byID.contains(v.events, more[0]) {
		return Result{}, s.because("ending.on-purpose")
	}
	return Result{}, nil
}

// awaitAnswerEnd lets a one-off answer run to its end.
func (s *session) awaitAnswerEnd(ctx context.Context) {
	if needRepeats(s) != nil {
		s.awaitEnd(ctx)
	}
}

// awaitEnd says whether the first stream ends by itself within the time for which the checker watches it.
func (s *session) awaitEnd(ctx context.Context) bool {
	left := s.Limits.Quiet - time.Since(s.firstWitness.view().opened)
	s.await(ctx, left, func() bool { return s.firstWitness.view().first.ended })
	first := s.firstWitness.view().first
	return first.endedCleanly() || first.broke()
}

// saysComplete says whether the last events of a stream mark its end.
func saysComplete(v view) bool {
	body := v.raw
	if v.size > len(v.raw) {
		body = v.lastFrames()
	}
	return capture.SaysComplete(body)
}

// lastLines returns the end of what a reader got.
func (v view) lastLines() []byte {
	const lines = 12
	left := lines
	for at := range slices.Backward(v.tail) {
		if v.tail[at] == '\n' {
			if left--; left < 0 {
				return v.tail[at+1:]
			}
		}
	}
	if v.size > len(v.tail) {
		return v.lastFrames()
	}
	return v.tail
}
