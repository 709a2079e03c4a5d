// Package redial decides when to try again to reach a server that many callers are waiting for.
package redial

import "time"

// Attempts lets the callers who queue at a lock share one failed attempt, so that a class does not wait for one
// timeout each. Its zero value is ready. The caller must hold that lock.
type Attempts struct {
	began   time.Time
	failure error
}

// Try runs dial, unless an attempt has begun since the caller asked, in which case it returns that attempt's error.
// An attempt that began earlier says nothing to this caller, since the server may have come up meanwhile.
// So nobody waits for more than two attempts. Take asked before waiting for the lock.
func (a *Attempts) Try(asked time.Time, dial func() error) error {
	if !a.began.After(asked) {
		a.began = time.Now()
		a.failure = dial()
	}
	return a.failure
}
