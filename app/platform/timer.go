package platform

import "time"

// Clock is the part of a Platform that runs timers.
type Clock interface {
	After(d time.Duration, then func()) (cancel func())
}

// Timer holds at most one pending callback. Its zero value is a timer that is not running.
type Timer struct{ cancel func() }

// Reset calls then after d, in place of whatever was pending.
func (t *Timer) Reset(clock Clock, d time.Duration, then func()) {
	t.Stop()
	t.cancel = clock.After(d, func() {
		t.cancel = nil
		then()
	})
}

// Stop drops the pending callback, if there is one.
func (t *Timer) Stop() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// Running says whether a callback is pending.
func (t *Timer) Running() bool { return t.cancel != nil }
