package check

import (
	"context"
	"errors"
)

// restart fails if, after the server has restarted while a reader was away, some events never come and it is not told.
type restart struct{}

func (restart) about() about {
	return about{
		id:     "restart",
		lesson: "restart",
		needs:  []need{needStream, needRestart, needEvents, needIDs, needIdentity},
	}
}

func needRestart(s *session) error {
	if s.Run == "" && s.Restart == "" {
		return s.because("restart.needs-command")
	}
	return nil
}

// The worst case is a counter that starts again and passes the reader's cursor, which then looks valid. A first restart
// makes the cursor small, so that a few events after the second are enough to pass it.
func (r restart) run(ctx context.Context, s *session) (Result, error) {
	publishedBefore := s.publisher.count.Load()
	if err := r.restart(ctx, s); err != nil {
		return Result{}, err
	}
	d, err := s.leave(ctx)
	if err != nil {
		return Result{}, err
	}
	if _, err := s.cause(ctx, 1); err != nil {
		return Result{}, err
	}
	oldWitness, beforeRestart := s.witness, s.witnessed()
	toPassCursor := max(int(s.publisher.count.Load()-publishedBefore), len(beforeRestart)) + missedEvents
	if err := r.restart(ctx, s); err != nil {
		return Result{}, err
	}

	admission := ""
	for _, more := range []int{0, min(toPassCursor, 100)} { // the reader comes back early, and then late
		if more > 0 {
			if _, err := s.cause(ctx, more); err != nil {
				return Result{}, err
			}
		}
		sent := s.published(s.witness.view().events[s.witnessHistory:])
		c, err := s.comeBack(ctx, departure{cursor: d.cursor}, sent)
		s.closeReaders()
		if err != nil {
			return Result{}, err
		}
		if admission = c.admission; admission != "" {
			continue
		}
		if c.count(Lost) > 0 {
			return s.failWith("restart.lost-after", c, Lost), nil
		}
		old := s.compare(s.flow.identity, d, beforeRestart, c.got)
		if old.witness = oldWitness.view(); old.count(Lost) > 0 {
			return s.failWith("restart.lost-before", old, Lost), nil
		}
	}
	if admission != "" {
		return s.pass("restart.admitted", text("how", admission)), nil
	}
	return s.pass("restart.replayed"), nil
}

func (restart) restart(ctx context.Context, s *session) error {
	err := s.restartServer(ctx)
	if errors.Is(err, errNotRestarted) {
		return s.because("restart.not-restarted")
	}
	s.unfinished = err
	return err
}
