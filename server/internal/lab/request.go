package lab

import "cmp"

// request is something that a client asks for, and that may need NATS. Each function runs under the lock.
type request struct {
	// admit runs once, first, and may change the lab, as by spending from its rate limit. It may be nil.
	admit func(*state) error
	// check says whether the lab can do this now, and changes nothing. It runs before any call to NATS.
	check func(*state) error
	// plan returns the next call that NATS must answer before apply can run, or nil.
	plan func(*state, *journalWork) natsCall
	// apply cannot fail. It runs in the same step as the plan that returned nil.
	apply func(*state, *journalWork)
}

// natsCall runs without the lock, and so must not touch the lab's state.
type natsCall func() error

// run carries a request out, and returns the first error of admit, check or a call. Most requests take one step.
func (l *Lab) run(r request) (err error) {
	l.markUsed()
	var (
		work journalWork
		call natsCall
	)
	gone := l.step(func(s *state) {
		if r.admit != nil {
			if err = r.admit(s); err != nil {
				return
			}
		}
		if err = r.check(s); err == nil {
			call = r.planOrApply(s, &work)
		}
	})
	if gone != nil || call == nil {
		return cmp.Or(gone, err)
	}
	return l.runWithNATS(r, &work)
}

// runWithNATS lets go of the lock for each call, so a NATS that hangs delays only the requests that need it.
// Those take turns, from their first call until they are applied. That makes the journal's order the order of
// delivery, and lets nothing be published between the fetch of a replay and the stream's joining live delivery.
func (l *Lab) runWithNATS(r request, work *journalWork) (err error) {
	l.journalTurn <- struct{}{}
	defer func() { <-l.journalTurn }()
	defer work.closeUnused()
	defer l.recoverInto(&err)

	var call natsCall
	gone := l.step(func(s *state) { // the lab may have changed during each wait, so it is asked again
		if err = r.check(s); err == nil {
			call = r.planOrApply(s, work)
		}
	})
	for gone == nil && call != nil {
		if err := call(); err != nil {
			return l.registry.journalRefusal(err)
		}
		gone = l.step(func(s *state) { call = r.planOrApply(s, work) })
	}
	return cmp.Or(gone, err)
}

func (r request) planOrApply(s *state, work *journalWork) natsCall {
	call := r.plan(s, work)
	if call == nil {
		r.apply(s, work)
	}
	return call
}
