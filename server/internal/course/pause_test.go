package course_test

import (
	"testing"
	"time"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/require"
)

// lookAway gives the connections to another lab for a while.
func (l learner) lookAway() {
	l.Session.Suspend()
	l.Pass(time.Minute)
	l.Session.Resume()
	l.Until("the streams are back", func() bool { return !l.Session.Paused() })
	l.ready()
}

func TestAPauseTicksNoCheck(t *testing.T) {
	require.Long(t)
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) {
		for i := range s.variant.Goals {
			var untouched int
			s.at(t, i, usualLag, func(l learner) {
				l.Pass(4 * time.Minute)
				untouched = l.Passed()
			})
			s.at(t, i, usualLag, func(l learner) {
				for range 3 {
					l.lookAway()
				}
				if l.Passed() > untouched {
					l.fail("pausing alone ticks a check")
				}
			})
		}
	})
}

func TestEveryGoalIsMetAfterAPause(t *testing.T) {
	require.Long(t)
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) {
		for i, g := range s.variant.Goals {
			s.at(t, i, usualLag, func(l learner) {
				l.lookAway()
				l.take(g.Solution)
				l.wantMet("the solution, after a pause")
			})
			// Paused while it was still setting itself up.
			s.at(t, i, usualLag, func(l learner) {
				l.Retry()
				l.lookAway()
				if l.Phase() != lesson.Working {
					l.fail("a pause during the set-up meets it")
				}
				l.take(g.Solution)
				l.wantMet("the solution, after a pause in the set-up")
			})
		}
	})
}
