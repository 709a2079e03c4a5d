package classes

import (
	"maps"
	"sync"
	"time"
)

// maxAllowances bounds the table of an allowances.
const maxAllowances = 20000

// allowances lets each client do something once per interval, and a burst of times at once.
// Unlike a rate.Limiter it can give a turn back. It is safe for concurrent use.
type allowances struct {
	burst    int
	interval time.Duration

	mu     sync.Mutex
	fullAt map[string]time.Time // when each client will have its whole burst again
}

func newAllowances(burst int, interval time.Duration) *allowances {
	return &allowances{burst: burst, interval: interval, fullAt: map[string]time.Time{}}
}

// take uses up one turn, if the client has one.
func (a *allowances) take(client string, now time.Time) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	fullAt, known := a.fullAt[client]
	owed := max(0, fullAt.Sub(now)) + a.interval
	if owed > time.Duration(a.burst)*a.interval {
		return false
	}
	if !known && len(a.fullAt) >= maxAllowances {
		for other := range a.fullAt { // forgetting one at random is better than refusing every newcomer
			delete(a.fullAt, other)
			break
		}
	}
	a.fullAt[client] = now.Add(owed)
	return true
}

func (a *allowances) giveBack(client string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if fullAt, known := a.fullAt[client]; known {
		a.fullAt[client] = fullAt.Add(-a.interval)
	}
}

// forgetRested drops the clients that have their whole burst.
func (a *allowances) forgetRested(now time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.fullAt, func(_ string, fullAt time.Time) bool { return fullAt.Before(now) })
}
