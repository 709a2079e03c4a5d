package course_test

import (
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
)

func firstVariant(t *testing.T, id string) sitting {
	t.Helper()
	l := builtIn(t).Lesson(id, i18n.English)
	return sitting{l, &l.Variants[0]}
}

func (l learner) want(what string, holds bool) {
	l.T.Helper()
	if !holds {
		l.fail("want that " + what)
	}
}

func TestChecklistFillsInOrderAndClearsWithTheFix(t *testing.T) {
	firstVariant(t, "restart").at(t, 1, usualLag, func(l learner) {
		l.Do(`{"do":"offline","reader":"alice"}`)
		l.want("nothing is ticked", l.Passed() == 0)
		l.Do(`{"do":"restart"}`)
		l.want("the restart is ticked", l.Passed() == 1)
		l.Do(`{"do":"set","settings":{"bufferBytes":512}}`)
		l.want("a setting that the goal does not offer clears nothing", l.Passed() == 1)
		l.Do(`{"do":"set","settings":{"ids":"epoch"}}`)
		l.want("the fix clears the list, and its own restart does not count", l.Passed() == 0)
	})
}

func TestResetAndLostLabAreSetUpAgain(t *testing.T) {
	for name, lose := range map[string]func(learner){
		"reset": func(l learner) { l.Send(`{"do":"reset"}`) },
		"lab gone": func(l learner) {
			l.StopServer()
			l.StartServer()
		},
	} {
		t.Run(name, func(t *testing.T) {
			firstVariant(t, "restart").at(t, 0, usualLag, func(l learner) {
				l.Do(`{"do":"restart"}`)
				lose(l)
				l.Until("the set-up begins", func() bool { return l.Task() == lesson.Preparing })
				l.ready()
				l.want("Alice has her cursor, and the list is clear", l.Alice().Page.Cursor == "3" && l.Passed() == 0)
				l.take(l.Goal().Solution)
				l.wantMet("the solution")
			})
		})
	}
}

func TestLabLostDuringTheSetUpIsSetUpAgain(t *testing.T) {
	firstVariant(t, "restart").at(t, 1, usualLag, func(l learner) {
		l.Retry()
		l.Until("it is half done", func() bool { return l.Alice().Link.Offline })
		l.StopServer()
		l.StartServer()
		l.Pass(time.Minute)
		l.want("the failure is on the screen", l.Err() == nil && l.Alice().Counts.Missed == 3 && l.CanRunAgain())
	})
}

func TestRetryUndoesTheLearnersSettings(t *testing.T) {
	firstVariant(t, "restart").at(t, 1, usualLag, func(l learner) {
		showMe(l)
		l.want("the place is past the goal", l.Shown() && l.Place().Goals == 2)
		l.Retry()
		l.ready()
		l.want("the goal is open again", !l.isMet() && !l.Shown() &&
			l.Session.Live().Settings.IDs == protocol.IDsCounter)
	})
}

func TestShowMeCanBeFollowedAndStopped(t *testing.T) {
	firstVariant(t, "restart").at(t, 0, 0, func(l learner) {
		l.ShowMe()
		l.Until("its first action", func() bool { return l.Alice().Link.Offline })
		l.Pass(300 * time.Millisecond)
		l.Stop()
		l.wantUnmet("half a solution")
		l.want("the second action never came", l.Session.Live().Totals.Restarts == 0 && l.Err() == nil)
	})
}

func TestNothingCountsBeforeThePrediction(t *testing.T) {
	firstVariant(t, "restart").from(t, lesson.Place{}, usualLag, func(l learner) {
		l.want("there is nothing to press", len(l.Show().Controls) == 0 && len(l.Show().Panels) > 0)
		l.take(l.Goal().Solution)
		l.Predict("no-such-answer")
		l.want("it still asks", l.Phase() == lesson.Predicting)
		l.Predict("resync")
		l.want("a wrong prediction goes on", l.Phase() == lesson.Working && !l.Right())
		l.wantUnmet("what was done before")
	})
}

func TestIncidentWaitsForTheRightDiagnosis(t *testing.T) {
	firstVariant(t, "incident").from(t, lesson.Place{}, usualLag, func(l learner) {
		l.Predict("gave-up")
		l.Hint()
		l.want("it asks again", l.Phase() == lesson.Predicting && l.Tried("gave-up") && l.Place().Answer == "" &&
			len(l.Hints()) == 1)
		l.Predict(l.Variant.Answer)
		l.want("the fix is next", l.Phase() == lesson.Working && len(l.Hints()) == 0)
		var seen []string
		for range l.Lesson.Variants {
			l.want("each restart brings a new fault", !slices.Contains(seen, l.Variant.ID))
			seen = append(seen, l.Variant.ID)
			l.Restart()
		}
	})
}

func TestStoredPlaceThatNoLongerFitsIsHarmless(t *testing.T) {
	for place, want := range map[lesson.Place]lesson.Phase{
		{Answer: "gone", Goals: 1}:                     lesson.Predicting,
		{Variant: "gone", Answer: "depends", Goals: 1}: lesson.Predicting,
		{Answer: "depends", Goals: -3}:                 lesson.Working,
		{Answer: "depends", Goals: 99}:                 lesson.Finished,
	} {
		firstVariant(t, "restart").from(t, place, 0, func(l learner) {
			if l.Phase() != want {
				t.Errorf("%+v: got phase %d, want %d", place, l.Phase(), want)
			}
		})
	}
}

// A solution is written in actions, and may use one that the learner is not offered.
func TestEveryGoalCanBeMetWithWhatItOffers(t *testing.T) {
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) {
		s.walk(t, usualLag, func(l learner) {
			g := l.Goal()
			for _, step := range fixOf(g) {
				for _, change := range step.Action.Settings {
					l.want(change.Name+" is offered", g.LetsChange(change.Name))
				}
			}
			l.take(fixOf(g))
			own := slices.IndexFunc(g.Choices, func(c lesson.Choice) bool { return c.Works && c.Steps != nil })
			switch {
			case own >= 0:
				l.Choose(g.Choices[own].ID)
			case g.Rerun:
				l.RunAgain()
			default:
				l.pressThrough(g.Solution[len(fixOf(g)):])
			}
			l.wantMet("pressing what is offered")
		})
	})
}

// pressThrough follows a route with the goal's own buttons and controls.
func (l learner) pressThrough(route []lesson.Step) {
	l.T.Helper()
	for len(route) > 0 {
		step := route[0]
		if step.Until != nil {
			l.take(route[:1])
			route = route[1:]
			continue
		}
		if step.Early {
			l.Pass(1500 * time.Millisecond) // a hand is slower than a script
		} else {
			l.Settle()
		}
		button, presses := l.buttonFor(route)
		for range presses {
			l.Press(button)
		}
		route = route[len(button.Actions):]
	}
}

func (l learner) buttonFor(route []lesson.Step) (_ lesson.Button, presses int) {
	l.T.Helper()
	first := *route[0].Action
	for _, b := range l.Goal().Buttons {
		alike := len(b.Actions) <= len(route) &&
			slices.EqualFunc(b.Actions, route[:len(b.Actions)], func(a protocol.Action, s lesson.Step) bool {
				return s.Is(a.Do) && a.Room == s.Action.Room && a.Text == s.Action.Text &&
					a.Lines == s.Action.Lines && a.Letters == s.Action.Letters &&
					(a.Count == 0 || a.Count == s.Action.Count)
			})
		if alike && first.Do == protocol.Reply {
			return b, first.Replies() / b.Actions[0].Replies()
		} else if alike {
			return b, 1
		}
	}
	show := l.Goal().Show
	l.want(string(first.Do)+" is offered", map[protocol.Verb]bool{
		protocol.Reply: show.Offers("reply") || show.Offers("burst"), protocol.Restart: show.Offers("restart"),
		protocol.Offline: show.Offers("offline"), protocol.Online: show.Offers("offline"),
		protocol.Inject: l.Goal().Frame != nil,
	}[first.Do])
	return lesson.Button{Actions: []protocol.Action{first}}, 1
}
