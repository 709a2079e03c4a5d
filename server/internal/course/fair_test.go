package course_test

import (
	"testing"
	"time"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
)

const (
	reply   = `{"do":"reply","room":"ticket-17"}`
	four    = `{"do":"reply","room":"ticket-17","count":4}`
	offline = `{"do":"offline","reader":"alice"}`
	online  = `{"do":"online","reader":"alice"}`
	reload  = `{"do":"reload","reader":"alice"}`
	restart = `{"do":"restart"}`
)

func (l learner) choose(name, value string) {
	l.T.Helper()
	l.take([]lesson.Step{{Action: new(protocol.SetOne(name, value))}})
}

// breakBy meets the present goal by the learner's own route, and goes on.
func (l learner) breakBy(actions ...string) {
	l.T.Helper()
	l.Do(actions...)
	l.wantMet("the learner's route")
	l.Next()
	l.ready()
}

func (l learner) wantComparison(before, after audit.Verdict) {
	l.T.Helper()
	c := l.Session.Comparison()
	l.want("the comparison is of the failure and its end",
		c != nil && c.Before.Readers[protocol.Alice.Index()].Verdict == before &&
			c.After.Readers[protocol.Alice.Index()].Verdict == after)
}

func TestReloadingAlicesPageIsNoFix(t *testing.T) {
	incident := builtIn(t).Lesson("incident", i18n.English)
	for _, ids := range []string{protocol.IDsEpoch, protocol.IDsDurable} {
		sitting{incident, incident.Pick("resync", "", 0)}.at(t, 0, usualLag, func(l learner) {
			l.choose("ids", ids)
			l.RunAgain()
			l.idle()
			l.want("the screen says that the failure stays", l.Advice() == lesson.NotCured)
			l.Do(reload)
			l.wantUnmet("her Reload")
			l.want("the screen says why", l.Advice() == lesson.ByHand)
		})
	}
}

func TestAMilderFailureProvesNoFix(t *testing.T) {
	firstVariant(t, "window").at(t, 0, usualLag, func(l learner) {
		l.Do(offline, four, online, offline, four, online, offline, four, four, online)
		l.wantMet("missing eight")
		l.Do(reload)
		l.Next()
		l.RunAgain()
		l.wantUnmet("a window of 5")

		l.choose("window", "6")
		l.Do(reload, reply, offline, four, reply)
		l.Send(reply)
		l.Send(online)
		l.Until("the settings are checked", func() bool { return l.Task() == lesson.Verifying })
		l.wantUnmet("a window that holds six, where the lesson misses eight")
	})
}

func TestTheRightFixIsShownOnTheLearnersOwnRoute(t *testing.T) {
	firstVariant(t, "window").at(t, 0, usualLag, func(l learner) {
		l.breakBy(offline, four, four, four, online)
		l.Session.Do(protocol.SetOne("window", "100"), nil) // the press comes before the lab's answer
		l.RunAgain()
		l.Until("the run begins", func() bool { return l.Task() != lesson.NoTask })
		l.wantMet("the fix")
		l.wantComparison(audit.Told, audit.InSync)
		l.want("all twelve are replayed", l.Alice().Counts.Replayed == 12)
	})
}

func TestARouteThatNoFixCuresGivesWayToTheLessons(t *testing.T) {
	firstVariant(t, "first-cursor").at(t, 0, usualLag, func(l learner) {
		l.breakBy(reply, offline, reload, reply, online)
		l.choose("cursorEvents", "true")
		l.RunAgain()
		l.wantMet("the fix")
		l.wantComparison(audit.Stale, audit.InSync)
	})
}

func TestWhatHappensAfterTheBreakIsNotRerun(t *testing.T) {
	for name, after := range map[string]func(learner){
		"a stray press": func(l learner) { l.Do(offline) },
		"a lost lab":    func(l learner) { l.StopServer(); l.StartServer(); l.Pass(time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			firstVariant(t, "restart").at(t, 0, usualLag, func(l learner) {
				l.take(l.Goal().Solution)
				l.wantMet("the solution")
				after(l)
				l.Next()
				l.ready()
				l.choose("ids", protocol.IDsEpoch)
				l.RunAgain()
				l.wantMet("the fix")
				l.wantComparison(audit.Stale, audit.InSync)
			})
		})
	}
}

func TestAFixThatCameTooLateIsExplained(t *testing.T) {
	firstVariant(t, "logout").at(t, 1, usualLag, func(l learner) {
		l.want("there is nothing to say yet", l.Advice() == lesson.NoAdvice)
		l.choose("sessionCheck", protocol.SessionContinuous)
		l.Do(reply)
		l.want("the screen says to run it again", l.isMet() || l.Advice() == lesson.Untested)
	})
}

func TestAnInterruptedAttemptKeepsItsSettingsAndSaysSo(t *testing.T) {
	for name, interrupt := range map[string]func(*learner){"pause": (*learner).lookAway, "reload": (*learner).reload} {
		t.Run(name, func(t *testing.T) {
			firstVariant(t, "half-open").at(t, 1, usualLag, func(l learner) {
				l.choose("watchdog", "true")
				l.Do(reply)
				interrupt(&l)
				l.ready()
				l.want("the step is set up again", l.Advice() == lesson.SetUpAgain &&
					l.Session.Live().Settings.Watchdog)
				l.Do(reply)
				l.want("that is old news now", l.Advice() != lesson.SetUpAgain)
			})
		})
	}
}

func TestAPauseKeepsAMetGoalsPictureAndShowMe(t *testing.T) {
	firstVariant(t, "half-open").at(t, 0, usualLag, func(l learner) {
		l.ShowMe()
		l.Until("it is being shown", func() bool { return l.Passed() == 1 })
		l.lookAway()
		l.wantMet("Show me, across a pause")
		l.lookAway()
		l.Settle()
		l.want("her page is as stale as the ticks say", l.isMet() && l.Alice().Verdict == audit.Stale)
	})
}

func TestAHintSaysWhenItNeedsAFreshStart(t *testing.T) {
	firstVariant(t, "restart").at(t, 0, usualLag, func(l learner) {
		l.want("the hint fits", !l.Strayed())
		l.Do(four, restart)
		l.want("the hint may not fit", l.Strayed())
	})
}
