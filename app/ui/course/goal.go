package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
)

// goal puts the outcome where the task stood, so that it is seen with no scrolling.
func (s *Screen) goal() []app.UI {
	goal, text := s.run.Goal(), s.prose(s.run.Goal().Text)
	if s.state() == met {
		text = s.outcome()
	}
	return []app.UI{
		text,
		kit.When(s.revealsHere(), s.marking),
		kit.When(len(goal.Choices) > 0, s.fixes),
		kit.When(s.state() == working, func() app.UI { return s.newWords(goal) }),
		s.checklist(),
		kit.When(len(goal.Show.Settings) > 0 && !s.manySettings(), s.goalSettings),
		kit.When(s.state() == working, s.hints),
		app.Div().Class("step-buttons").Body(s.trouble(), s.advice(), kit.When(s.busy(), s.activity), s.goalButtons()),
	}
}

func (s *Screen) outcome() app.UI {
	tag, chosen := s.T("lesson.met"), s.run.Chosen()
	if s.revealsHere() {
		tag += " " + s.T(s.verdictKey())
	}
	return app.Div().Class("outcome").Body(
		app.P().Class("tag").Text(tag),
		kit.When(
			chosen != nil && chosen.Works && chosen.Outcome != "",
			func() app.UI { return s.prose(chosen.Outcome) },
		),
		s.metText(),
	)
}

// goalSettings folds the settings away where the goal offers choices as well.
func (s *Screen) goalSettings() app.UI {
	if len(s.run.Goal().Choices) == 0 {
		return s.settings("goal-settings")
	}
	return app.Details().Class("own-values").Body(
		app.Summary().Class("note").Text(s.T("lesson.own-values")), s.settings("goal-settings"))
}

// manySettings says that the goal's settings would crowd its text out of the guide, and so stand in the lab.
func (s *Screen) manySettings() bool {
	return s.atGoal() && len(s.run.Goal().Show.Settings) > 2 && len(s.run.Goal().Choices) == 0
}

func (s *Screen) settings(class string) app.UI {
	return app.FieldSet().Class(class).Disabled(s.busy()).Body(labview.Settings(s.View, s.run.Goal().Show.Settings))
}

func (s *Screen) checklist() app.UI {
	if desk := s.desk(); desk != nil {
		return s.drills(desk)
	}
	checks := s.run.Goal().Checks
	items := make([]app.UI, len(checks))
	for i, check := range checks {
		item, passed := app.Li(), i < s.run.Passed()
		if passed {
			item.Class("passed")
		} else if i == s.run.Passed() {
			item.Class("awaited")
		}
		items[i] = item.Body(
			s.inline(check.Text),
			kit.When(passed, func() app.UI { return hidden(s.T("lesson.done")) }),
		)
	}
	return app.Ol().Class("checks plain-list").Aria("label", s.T("lesson.checks")).Body(items...)
}

// goalButtons keep their places whatever happens in the lab, so that the one in focus stays in focus.
func (s *Screen) goalButtons() app.UI {
	if s.desk() != nil {
		return s.codeButtons()
	}
	isMet, goal := s.state() == met, s.run.Goal()
	onlyChoices := len(goal.Choices) > 0 && len(goal.Show.Settings) == 0 // each runs the failure again
	return app.Div().Class("row").Body(
		kit.When(s.run.CanRunAgain() && !onlyChoices, func() app.UI {
			again := s.idleButton("again", s.T("lesson.again"), s.run.RunAgain)
			if isMet || !goal.Rerun || len(goal.Choices) > 0 {
				return again.Class("small")
			}
			return again.Class("primary small")
		}),
		kit.When(!isMet, s.hintButton),
		s.showButton().Class("small"),
		kit.When(!isMet, func() app.UI {
			return s.idleButton("retry", s.T("lesson.retry"), s.run.Retry).Class("quiet small")
		}),
		kit.When(s.run.CanGoOn(), s.nextButton),
	)
}

// idleButton does nothing while the lesson is driving the lab. It is not disabled, which would take the focus from it.
func (s *Screen) idleButton(name, label string, do func()) app.HTMLButton {
	button := s.button(name, label, func() {
		if !s.busy() {
			do()
		}
	})
	if s.busy() {
		button.Aria("disabled", "true")
	}
	return button
}

func (s *Screen) showButton() app.HTMLButton {
	switch {
	case s.busy() && s.run.Task() != lesson.Preparing:
		return s.button("stop", s.T("lesson.stop"), s.run.Stop)
	case s.state() == met && s.run.Shown():
		return s.button("retry", s.T("lesson.yourself"), s.run.Retry)
	case s.state() == met:
		return s.button("retry", s.T("lesson.retry"), s.run.Retry)
	}
	return s.idleButton("show", s.giveawayLabel("lesson.show"), s.run.ShowMe)
}

func (s *Screen) nextButton() app.UI {
	label := s.T("lesson.next", i18n.S("step", s.steps()[s.stepIndex()+1].title))
	return s.button("next", label, s.next).Class("primary onward")
}

func (s *Screen) hintButton() app.UI {
	if len(s.run.Hints()) == 0 && !s.run.MoreHints() {
		return app.Text("")
	}
	button := s.button("hint", s.T("lesson.hint"), func() {
		s.run.Hint()
		s.reveal(".hints > :last-child")
	}).Class("small")
	if !s.run.MoreHints() {
		button.Aria("disabled", "true")
	}
	return button
}

func (s *Screen) hints() app.UI {
	hints := kit.Each(s.run.Hints(), s.prose)
	if len(hints) > 0 && !s.run.MoreHints() && s.run.Strayed() {
		hints = append(hints, app.P().Class("note").DataSet("advice", "strayed").Text(s.T("lesson.advice.strayed")))
	}
	return app.Div().Class("hints").Aria("live", "polite").Body(hints...)
}

// advice tells what the checklist cannot: why the goal is not met though it may look so, or why it has started over.
func (s *Screen) advice() app.UI {
	advice := s.run.Advice()
	if advice == lesson.NotCured && s.run.Chosen() != nil { // the choice has its own words for that
		advice = lesson.NoAdvice
	}
	return app.Div().Role("status").Body(kit.When(advice != lesson.NoAdvice, func() app.UI {
		return app.P().Class("notice").DataSet("advice", string(advice)).Text(s.T(s.run.AdviceKey(advice)))
	}))
}

// activity tells what the lesson is doing to the lab.
func (s *Screen) activity() app.UI {
	step, of := s.Lab.Playing()
	task := taskNames[s.run.Task()]
	if s.Lab.PlayingBaseline() {
		task = "baseline"
	}
	return app.Label().Class("activity note").Body(
		app.Span().Text(s.T("lesson.task."+task)),
		app.Progress().Max(max(of, 1)).Value(step),
	)
}

func (s *Screen) trouble() app.UI {
	return kit.When(s.run.Err() != nil, func() app.UI {
		return app.Div().Class("notice bad").Role("alert").Body(
			app.Span().Text(s.Explain(s.run.Err())),
			s.button("retry", s.T("lesson.retry"), s.run.Retry).Class("small"),
		)
	})
}
