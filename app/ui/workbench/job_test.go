package workbench

import (
	"testing"
	"time"

	"example.com/sselab/app/platform"
)

// manualClock is a browser whose time and one timer are moved by the test.
type manualClock struct {
	platform.Platform
	now   time.Time
	timer func()
}

func (c *manualClock) Now() time.Time { return c.now }

func (c *manualClock) After(_ time.Duration, then func()) func() {
	c.timer = then
	return func() { c.timer = nil }
}

func TestAJobGivesWayAndCanBeStopped(t *testing.T) {
	for _, stopped := range []bool{false, true} {
		clock, units, returned, done := &manualClock{}, 0, false, false
		j := startJob(clock, func(pause func() bool) {
			for units < 3 && pause() {
				units, clock.now = units+1, clock.now.Add(longestStep/2)
			}
			returned = true
		}, func() { done = true })
		if units != 2 || j.over {
			t.Fatalf("the first step did %d units of work", units)
		}
		if stopped {
			j.stop()
		}
		if clock.timer != nil {
			clock.timer()
		}
		if !j.over || !returned || done == stopped || (units == 2) != stopped {
			t.Errorf("stopped: %t; it did %d units, returned: %t, done: %t", stopped, units, returned, done)
		}
	}
}
