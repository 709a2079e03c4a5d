package redial

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

var errRefused = errors.New("refused")

func refuseSlowly() error {
	time.Sleep(3 * time.Second)
	return errRefused
}

func TestAServerThatCameUpDuringAFailedAttemptIsReached(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var attempts Attempts
		start := time.Now()
		if err := attempts.Try(start, refuseSlowly); !errors.Is(err, errRefused) {
			t.Fatalf("the first attempt gave %v", err)
		}
		if err := attempts.Try(start.Add(time.Second), func() error { return nil }); err != nil {
			t.Errorf("a caller got the failure of an attempt that began before it asked: %v", err)
		}
	})
}

func TestAQueueOfCallersWaitsForTwoAttempts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var attempts Attempts
		start := time.Now()
		for caller := range 200 {
			asked := start.Add(time.Duration(caller) * time.Millisecond)
			if err := attempts.Try(asked, refuseSlowly); !errors.Is(err, errRefused) {
				t.Fatalf("got %v", err)
			}
		}
		if waited := time.Since(start); waited != 6*time.Second {
			t.Errorf("the last caller waited %v", waited)
		}
	})
}
