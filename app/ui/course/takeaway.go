package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui/kit"
)

func (s *Screen) takeaway() []app.UI {
	t := s.Boot.Lesson.Takeaway
	if len(t.Listings) == 0 {
		return []app.UI{s.prose(t.Text)}
	}
	return []app.UI{s.prose(t.Text), &listings{View: s.View}}
}

// ending takes the lab's place, since code needs the width.
func (s *Screen) ending() app.UI {
	again := s.T("lesson.restart")
	if s.Boot.Lesson.Incident {
		again = s.T("lesson.another")
	}
	return app.Section().Class("card ending").Aria("labelledby", stepHeading).Body(
		app.Div().Class("stack").Body(append([]app.UI{
			s.finishedLine(),
			app.H2().ID(stepHeading).TabIndex(-1).Text(s.T("lesson.takeaway")),
		}, s.takeaway()...)...),
		app.Div().Class("row whats-next").Body(
			kit.When(!s.Alone, s.onward),
			s.backToCode(),
			s.button("restart", again, s.restart),
			kit.When(
				!s.Alone,
				func() app.UI { return app.A().Class("button quiet").Href(s.Href("/lessons")).Text(s.T("course.all")) },
			),
		),
	)
}

// finishedLine says that the lesson is done, and how much of its path is.
func (s *Screen) finishedLine() app.UI {
	r := s.route()
	return app.Div().Class("row finished-line").Body(
		finishedBadge(s.T("lesson.finished")),
		kit.When(r.name != "", func() app.UI { return app.Strong().Class("push").Text(r.name) }),
		kit.When(r.name != "", func() app.UI { return routeMeter(s.View, r) }),
	)
}

// onward leads to the route's next lesson or, after the last, to one that is still to do.
func (s *Screen) onward() app.UI {
	r, link := s.route(), app.A().Class("button primary onward").DataSet("onward", "lesson")
	switch next := r.after(s.Boot.Lesson.ID, s.Progress.All()); {
	case next >= 0:
		title := i18n.S("title", r.lessons[next].Title)
		return link.Href(r.href(s.View, r.lessons[next])).Text(s.T("lesson.next-lesson", title))
	case r.ofClass:
		return link.Href(r.home(s.View)).Text(s.T("class.over"))
	case doneCount(s.View) < len(s.Boot.Course):
		return link.Href(r.home(s.View)).Text(s.T("path.over"))
	}
	return link.Href(s.Href("/playground")).Text(s.T("lesson.graduated"))
}
