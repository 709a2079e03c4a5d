package check

import "context"

// resume fails if a reconnect misses or repeats an event, also with an up-to-date cursor, or if there are no ids.
type resume struct{}

func (resume) about() about {
	return about{id: "resume", lesson: "reconnect", needs: []need{needStream, needRepeats}}
}

// missedEvents is few enough for the smallest replay window in common use.
const missedEvents = 3

func (r resume) run(ctx context.Context, s *session) (Result, error) {
	if s.Publish == nil {
		return r.watch(ctx, s)
	}
	if err := needEvents(s); err != nil {
		return Result{}, err
	}
	if !s.flow.hasIDs {
		return r.noIDs(s), nil
	}
	if err := needIdentity(s); err != nil {
		return Result{}, err
	}
	for _, missed := range []int{missedEvents, 0} {
		d, err := s.leave(ctx)
		if err == nil && missed > 0 {
			_, err = s.cause(ctx, missed)
		}
		if err != nil {
			return Result{}, err
		}
		c, err := s.comeBack(ctx, d, s.witnessed())
		if err != nil {
			return Result{}, err
		}
		if result := r.judge(s, c, missed == 0); result.Outcome != "" {
			return result, nil
		}
		s.closeReaders()
	}
	return s.pass("resume.good"), nil
}

func (resume) noIDs(s *session) Result {
	return s.fail("resume.no-ids").withBytes(s.excerpt(s.say("bytes.body"), s.witness.view(), 0))
}

// judge gives no verdict if nothing is wrong.
func (resume) judge(s *session, c *comparison, upToDate bool) Result {
	switch {
	case c.admission != "":
		return s.warn("resume.declined", text("cursor", s.shortID(c.cursor)), text("how", c.admission))
	case c.count(Lost) > 0:
		return s.failWith("resume.lost", c, Lost)
	case c.count(Repeated) > 0 && upToDate:
		return s.failWith("resume.repeated-latest", c, Repeated)
	case c.count(Repeated) > 0:
		return s.failWith("resume.repeated", c, Repeated)
	}
	return Result{}
}
