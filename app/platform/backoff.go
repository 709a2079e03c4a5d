package platform

import (
	"math/rand/v2"
	"time"
)

const (
	firstBackoff = 500 * time.Millisecond
	maxBackoff   = 10 * time.Second
)

// Backoff is how long to wait after that many failures in a row. It doubles with each, and its jitter keeps pages
// that failed together from coming back together.
func Backoff(failures int) time.Duration {
	d := min(firstBackoff<<min(max(failures-1, 0), 8), maxBackoff)
	return d + rand.N(d/4)
}
