package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/kit"
)

const pathsID = "paths"

// paths offers the core path and the tracks.
func paths(v kit.View) app.UI {
	var cards []app.UI
	for _, path := range lesson.Paths {
		if r := pathRoute(v, path.ID); len(r.lessons) > 0 {
			cards = append(cards, pathCard(v, r))
		}
	}
	return app.Section().ID(pathsID).Class("paths").Body(
		app.Div().Class("course-head").Body(
			app.H2().Text(v.T("paths.title")), app.P().Class("muted").Text(v.T("paths.about"))),
		app.Ul().Class("plain-list").Body(cards...),
	)
}

func pathCard(v kit.View, r route) app.UI {
	return app.Li().Class("card path").DataSet("path", r.path).Body(
		app.Div().Class("path-words").Body(
			app.H3().Text(r.name),
			app.P().Class("muted").Text(v.T("path."+r.path+".about")),
		),
		pathLink(v, r),
		kit.When(r.done(v.Progress.All()) > 0, func() app.UI { return routeMeter(v, r) }),
		app.Details().Body(
			app.Summary().Class("note").Text(
				v.T("path.extent", i18n.N("n", len(r.lessons)), i18n.N("minutes", r.minutes()))),
			lessonList(v, r, func(lesson.Summary) bool { return true }),
		),
	)
}

func pathLink(v kit.View, r route) app.UI {
	next := r.upNext(v.Progress.All())
	if next < 0 {
		return app.P().Class("path-action").Body(finishedBadge(v.T("path.finished")))
	}
	label := v.T("lesson.start")
	if r.begun(v.Progress.All()) {
		label = v.T("path.continue")
	}
	return app.A().Class("button onward path-action").Href(r.href(v, r.lessons[next])).
		Body(app.Text(label), hidden(r.name))
}

// routeMeter shows how many of the route's lessons are done.
func routeMeter(v kit.View, r route) app.UI {
	done := r.done(v.Progress.All())
	return app.Label().Class("meter route-meter").Body(
		app.Span().Text(v.T("progress.count", i18n.N("n", done), i18n.N("of", len(r.lessons)))),
		app.Progress().Max(len(r.lessons)).Attr("value", done),
	)
}

func finishedBadge(text string) app.UI {
	return app.Span().Class("badge good").Body(kit.Sign("✓ "), app.Text(text))
}
