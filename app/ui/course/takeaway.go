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
			app.P().Body(app.Span().Class("badge good").Body(kit.Sign("✓ "), app.Text(s.T("lesson.finished")))),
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

// onward leads to the next lesson or, after the last, to one that is still to do.
func (s *Screen) onward() app.UI {
	course := s.Boot.Course
	next := indexOf(course, s.Boot.Lesson.ID) + 1
	if next == len(course) {
		next = upNext(course, s.Progress.All())
	}
	link := app.A().Class("button primary onward").DataSet("onward", "lesson")
	if next < 0 {
		return link.Href(s.Href("/playground")).Text(s.T("lesson.graduated"))
	}
	return link.Href(lessonHref(s.View, course[next])).Text(
		s.T("lesson.next-lesson", i18n.S("title", course[next].Title)),
	)
}
