package check

import (
	"context"
)

// window fails if, after a reader has missed more than most servers keep, some events never come and it is not told.
type window struct{}

func (window) about() about {
	return about{id: "window", lesson: "window", needs: []need{needStream, needEvents, needIDs, needIdentity, needLoad}}
}

func (window) run(ctx context.Context, s *session) (Result, error) {
	d, err := s.leave(ctx)
	if err != nil {
		return Result{}, err
	}
	wanted := s.Limits.WindowEvents
	l := s.flood(ctx, wanted, "", s.loadDeadline())
	if l.err != nil {
		return Result{}, l.err
	}
	sent := s.witnessed()
	c, err := s.comeBack(ctx, d, sent)
	if err != nil {
		return Result{}, err
	}
	// A loss or an admission settles the matter, even if the server was too slow for all the load.
	switch missed := number("missed", len(sent)-d.received); {
	case c.admission != "":
		return s.pass("window.admitted", missed, text("how", c.admission)), nil
	case c.count(Lost) > 0:
		return s.failWith("window.lost", c, Lost, missed), nil
	case l.witnessed < wanted:
		return Result{}, s.because("window.too-few", number("n", l.witnessed), number("wanted", wanted))
	default:
		return s.pass("window.replayed", missed), nil
	}
}
