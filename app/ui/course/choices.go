package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/kit"
)

// fixes lists the goal's choices. Each is marked only once the lab has run it.
func (s *Screen) fixes() app.UI {
	heading := s.T("lesson.choose")
	if s.state() == met {
		heading = s.T("lesson.choose.another")
	}
	return app.Div().Class("fixes").Role("group").Aria("labelledby", "lesson-fixes").Body(
		app.P().ID("lesson-fixes").Class("note").Text(heading),
		app.Ul().Class("answers plain-list").Body(kit.Each(s.run.Goal().Choices, s.fix)...),
	)
}

func (s *Screen) fix(c lesson.Choice) app.UI {
	chosen := s.run.Chosen() != nil && s.run.Chosen().ID == c.ID
	choose := s.pressed(func() { s.run.Choose(c.ID) })
	failed := s.run.Failed(c.ID)
	button := app.Button().Type("button").Class("answer").DataSet("choice", c.ID).Aria("pressed", chosen).
		OnClick(func(app.Context, app.Event) { choose() }, app.EventScope(c.ID)).
		Body(s.label(c.Label))
	if s.busy() { // it is not disabled, which would take the focus from it
		button.Aria("disabled", "true")
	}
	switch {
	case failed:
		button.Class("wrong")
	case s.run.Worked(c.ID):
		button.Class("right")
	}
	return app.Li().Body(button, app.Div().Class("why").Aria("live", "polite").Body(
		kit.When(failed && chosen && !s.busy(), func() app.UI {
			return app.Div().DataSet("failed", c.ID).Body(
				app.Strong().Class("bad").Text(s.T("lesson.choice.failed")),
				kit.When(!c.Works, func() app.UI { return s.prose(c.Outcome) }),
			)
		})))
}
