package course

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/kit"
)

// step is a line of the guide: the prediction, a goal, or the take-away.
type step struct {
	id, title string
	// folded is what the step unfolds to while the learner is at another, or nil if that would give the answer away.
	folded func() []app.UI
}

func (s *Screen) steps() []step {
	l := s.Boot.Lesson
	list := []step{{"predict", s.T("lesson.predict"), s.review}}
	if l.Incident {
		list[0].title = s.T("lesson.diagnose")
	}
	secret := l.Incident && (s.state() == loading || s.state() == predicting)
	for i := range s.variant().Goals {
		goal := &s.variant().Goals[i]
		if secret {
			list = append(list, step{id: goal.ID, title: s.T("lesson.fix")})
			break
		}
		list = append(list, step{goal.ID, s.goalTitle(i), func() []app.UI {
			return []app.UI{
				s.prose(goal.Text),
				kit.When(i+1 < s.stepIndex(), func() app.UI { return s.prose(goal.Met) }),
			}
		}})
	}
	last := step{id: "takeaway", title: s.T("lesson.takeaway")}
	if !secret || app.IsServer {
		last.folded = s.takeaway
	}
	return append(list, last)
}

// goalTitle keeps back the names of the goals ahead while they could give the prediction's answer away.
func (s *Screen) goalTitle(i int) string {
	if s.run != nil && (s.run.Revealed() || s.run.Phase() != lesson.Predicting && i <= s.run.GoalIndex()) {
		return s.variant().Goals[i].Title
	}
	return s.T("lesson.experiment", i18n.N("n", i+1))
}

func (s *Screen) stepIndex() int {
	switch {
	case s.atGoal():
		return 1 + s.run.GoalIndex()
	case s.state() == finished:
		return 1 + len(s.variant().Goals)
	}
	return 0
}

func (s *Screen) guide() app.UI {
	l, steps := s.Boot.Lesson, s.steps()
	items := make([]app.UI, len(steps))
	for i, step := range steps {
		items[i] = s.stepItem(step, i, len(steps))
	}
	return app.Section().Class("card guide").Aria("labelledby", "lesson-title").Body(
		app.Header().Body(
			s.whereabouts(),
			app.H1().ID("lesson-title").Lang(string(l.Lang)).Text(l.Title),
			kit.When(
				l.Topic != "",
				func() app.UI { return app.P().Class("topic").Lang(string(l.Lang)).Body(s.Defined(l.Topic)...) },
			),
			kit.When(
				s.state() != loading && s.state() != finished && (s.state() != predicting || l.Incident),
				func() app.UI {
					label := s.T("lesson.restart")
					if l.Incident {
						label = s.T("lesson.another")
					}
					return s.button("restart", label, s.restart).Class("quiet small")
				},
			),
		),
		app.Div().Class("question").Body(
			kit.When(l.Lang != s.Lang, func() app.UI { return app.P().Class("note").Text(s.T("lesson.untranslated")) }),
			s.prose(l.Question),
			kit.When(
				s.run != nil && s.variant().Story != "",
				func() app.UI { return app.Div().Class("complaint").Body(s.prose(s.variant().Story)) },
			),
		),
		app.Ol().Class("steps plain-list").Body(items...),
		kit.When(!s.Alone, func() app.UI { return KeepingNotice(s.View) }),
		app.Div().Class("visually-hidden").Role("status").DataSet("says", "lesson").Body(s.news()),
	)
}

// whereabouts names the lesson's path or else its section, and says how far along it is.
func (s *Screen) whereabouts() app.UI {
	l, r := s.Boot.Lesson, s.route()
	minutes := app.Span().Text(s.T("course.minutes", i18n.N("n", l.Minutes)))
	line := app.P().Class("whereabouts note")
	if s.Alone {
		return line.Body(app.Span().Text(sectionName(s.View, l.Section)), minutes)
	}
	within := app.A().Href(s.Href("/lessons") + "#" + string(l.Section)).Text(sectionName(s.View, l.Section))
	if r.name != "" {
		within = app.A().Href(r.home(s.View)).Text(r.name)
	}
	number := s.T("lesson.number", i18n.N("n", lesson.IndexOf(r.lessons, l.ID)+1), i18n.N("of", len(r.lessons)))
	return line.Body(within, app.Span().Text(number), minutes)
}

func (s *Screen) stepItem(step step, i, count int) app.UI {
	at := s.stepIndex()
	class, sign := "ahead", strconv.Itoa(i+1)
	if i < at || i == at && (s.state() == met || s.state() == finished) {
		class, sign = "behind", "✓"
	}
	heading := []app.UI{
		app.Span().Class("mark").Aria("hidden", "true").Text(sign),
		app.Span().Text(step.title),
		kit.When(class == "behind", func() app.UI { return hidden(s.T("lesson.done")) }),
	}
	item := app.Li().Class(class)
	switch {
	case i == at && s.state() != finished:
		place := app.Span().Class("step-number note push").Text(
			s.T("lesson.step", i18n.N("n", i+1), i18n.N("of", count)),
		)
		body := s.prediction
		if s.atGoal() {
			body = s.goal
		}
		return item.Class("current").Aria("current", "step").Body(
			append(
				[]app.UI{app.H2().ID(stepHeading).Class("step-title").TabIndex(-1).Body(append(heading, place)...)},
				body()...)...)
	case i == at || step.folded == nil:
		return item.Body(app.P().Class("step-title").Body(heading...))
	}
	return item.Body(app.Details().Body(
		app.Summary().Class("step-title").Body(heading...),
		app.Div().Class("stack").Body(step.folded()...),
	))
}

// news is what a screen reader is told of the step. It changes with the checklist, and so never with a burst.
func (s *Screen) news() app.UI {
	switch {
	case s.state() == met:
		return app.Div().Body(app.Text(s.T("lesson.met")+" "), s.markup("div", "prose", s.run.Goal().Met),
			kit.When(s.revealsHere(), func() app.UI { return app.Text(s.T(s.verdictKey())) }))
	case s.state() == working && s.run.Passed() > 0:
		checks := s.run.Goal().Checks
		return app.P().Body(
			app.Text(s.T("lesson.checked", i18n.N("n", s.run.Passed()), i18n.N("of", len(checks)))+" "),
			s.label(checks[s.run.Passed()-1].Text))
	}
	return app.Text("")
}

// hidden is words for a screen reader alone.
func hidden(words string) app.UI { return app.Span().Class("visually-hidden").Text(" " + words) }
