package workbench

import (
	"iter"
	"time"

	"example.com/sselab/app/platform"
)

// longestStep is how long a job holds the page's one thread before it lets the browser paint and take keys.
const longestStep = 30 * time.Millisecond

// job is long work that runs in steps.
type job struct {
	over bool
	stop func() // safe to call at any time; done is then never called
}

// startJob runs work, which must call pause often and return once that is false. Work that fits in one step is over,
// and done has been called, when startJob returns.
func startJob(p platform.Platform, work func(pause func() bool), done func()) *job {
	var stepBegan time.Time
	resume, abandon := iter.Pull(func(yield func(struct{}) bool) {
		wanted := true
		work(func() bool {
			if wanted && p.Now().Sub(stepBegan) >= longestStep {
				wanted = yield(struct{}{})
			}
			return wanted
		})
	})
	j, cancelTimer := &job{}, func() {}
	j.stop = func() {
		j.over = true
		cancelTimer()
		abandon()
	}
	var step func()
	step = func() {
		stepBegan = p.Now()
		if _, paused := resume(); paused {
			cancelTimer = p.After(0, step)
			return
		}
		j.over = true
		done()
	}
	step()
	return j
}
