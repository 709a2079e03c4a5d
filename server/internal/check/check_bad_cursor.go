package check

import (
	"context"
	"strings"
)

// badCursor fails if junk in Last-Event-ID kills the server, and warns if it is taken in silence.
type badCursor struct{}

func (badCursor) about() about {
	return about{id: "bad-cursor", lesson: "resync", needs: []need{needStream, needRepeats}}
}

// junkCursors are what a truncated or stale id looks like to a parser. A server may well take a number for a cursor,
// so only the others must be admitted.
var junkCursors = []struct {
	value     string
	mustAdmit bool
}{
	{"not-a-cursor", true},
	{`{"%zz`, true},
	{"-1", false},
	{"1.5", false},
	{strings.Repeat("9", 30), false},
	{"é:" + strings.Repeat("x", 1000), false},
}

func (b badCursor) run(ctx context.Context, s *session) (Result, error) {
	// A server with no ids has no reason to read the header, and a buffer would hold its answer back.
	expectsAnswer := s.witness.view().cursor != "" && s.flow.held == nil && !s.flow.unframed
	var warning Result
	admission := ""
	for _, junk := range junkCursors {
		cursor := text("cursor", s.shortID(junk.value))
		mustAdmit := junk.mustAdmit && expectsAnswer && warning.Outcome == ""
		c, killed := b.try(ctx, s, junk.value, mustAdmit)
		if killed {
			return s.fail("bad-cursor.killed", cursor), nil
		}
		if c.got.first.broke() && !c.got.first.hasHead() {
			warning = s.warn("bad-cursor.dropped", cursor)
		} else if mustAdmit {
			if err := s.blameCursor(ctx, c); err != nil {
				return Result{}, err
			}
			if admission = c.admission; admission == "" {
				warning = s.warn("bad-cursor.silent", cursor, text("resync", s.quote(s.Resync))).
					withBytes(s.excerpt(s.say("bytes.returned", cursor), c.got, 0))
			}
		}
	}
	switch {
	case warning.Outcome != "":
		return warning, nil
	case !expectsAnswer:
		return Result{}, s.because("bad-cursor.survived")
	}
	return s.pass("bad-cursor.good", text("how", admission)), nil
}

// try sends one cursor. A supervisor may bring a dead server back at once, so the server also counts as killed if the
// witness's connection breaks both times that the cursor is sent.
func (badCursor) try(ctx context.Context, s *session, cursor string, awaitAdmission bool) (c *comparison, killed bool) {
	for range 2 {
		ended := len(s.witness.view().bounds)
		r := s.attach(ctx, readerOptions{cursor: cursor})
		limit := s.Limits.Settle
		if awaitAdmission {
			limit = s.Limits.Late
		}
		s.await(ctx, limit, func() bool { return admitsGap(r.view()) || r.view().done })
		c = &comparison{cursor: cursor, got: r.view()}
		r.close()
		witnessBroke := func() bool {
			v := s.witness.view()
			return len(v.bounds) > ended && !v.bounds[ended].clean
		}
		if c.got.first.broke() {
			s.await(ctx, s.Limits.Settle, witnessBroke)
		}
		if s.hasDied(ctx) {
			return c, true
		}
		if !witnessBroke() || !c.got.first.broke() || s.replaceWitness(ctx, s.Limits.Patience) != nil {
			return c, false
		}
	}
	return c, true
}
