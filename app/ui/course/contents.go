package course

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/kit"
)

// List is the page that links every lesson.
func List(v kit.View) app.UI {
	return app.Div().Class("course").Body(
		app.Header().Class("list-head").Body(
			app.Div().Class("stack").Body(app.H1().Text(v.T("title.lessons")), app.P().Class("muted").Text(extent(v))),
			startLink(v),
		),
		KeepingNotice(v),
		contents(v, func(name string) app.UI { return app.H2().Text(name) }),
		app.Section().Class("card stack your-progress").Body(app.H2().Text(v.T("progress.title")), &transfer{View: v}),
	)
}

// extent says how long the course is.
func extent(v kit.View) string {
	minutes := 0
	for _, l := range v.Boot.Course {
		minutes += l.Minutes
	}
	return v.T("course.extent", i18n.N("n", len(v.Boot.Course)), i18n.N("minutes", (minutes+4)/5*5))
}

func contents(v kit.View, heading func(name string) app.UI) app.UI {
	next := upNext(v.Boot.Course, v.Progress.All())
	var cards []app.UI
	for _, section := range lesson.Sections {
		var rows []app.UI
		done := 0
		for i, l := range v.Boot.Course {
			if l.Section == section {
				rows = append(rows, contentsRow(v, l, i, i == next))
				done += v.Progress.All().Only(l.ID).Done()
			}
		}
		if rows == nil {
			continue
		}
		cards = append(cards, app.Section().ID(string(section)).Class("card part").Body(
			app.Header().Body(
				heading(sectionName(v, section)),
				app.P().Class("note").Text(v.T("section."+string(section)+".about")),
				kit.When(done > 0, func() app.UI {
					return app.P().Class("note good").Text(
						v.T("progress.count", i18n.N("n", done), i18n.N("of", len(rows))),
					)
				}),
			),
			app.Ol().Class("plain-list").Body(rows...),
		))
	}
	return app.Div().Class("contents").Body(cards...)
}

func contentsRow(v kit.View, l lesson.Summary, index int, isNext bool) app.UI {
	status, sign, aside := "new", strconv.Itoa(index+1), v.T("course.minutes", i18n.N("n", l.Minutes))
	if record := v.Progress.Of(l.ID); record.Done {
		status, sign, aside = "done", "✓", v.T("course.done")
	} else if record.Step > 0 {
		status, aside = "begun", v.T("course.begun")
	}
	link := app.A().Href(lessonHref(v, l)).DataSet("lesson-link", l.ID).DataSet("status", status)
	if isNext {
		link.Class("up-next")
	}
	return app.Li().Body(link.Body(
		app.Span().Class("mark").Aria("hidden", "true").Text(sign),
		app.Span().Class("name").Lang(string(l.Lang)).Body(
			app.Span().Class("title").Text(l.Title),
			kit.When(l.Topic != "", func() app.UI { return app.Span().Class("topic").Text(" " + l.Topic) }),
		),
		app.Span().Class("note").Text(aside),
	))
}

// startLink is Start, or Continue.
func startLink(v kit.View) app.UI {
	course, link := v.Boot.Course, app.A().Class("button primary large onward")
	next := upNext(course, v.Progress.All())
	switch {
	case next < 0:
		return app.P().Body(app.Span().Class("badge good").Body(kit.Sign("✓ "), app.Text(v.T("course.finished"))))
	case next == 0 && v.Progress.Of(course[0].ID).Step == 0:
		link.DataSet("onward", "start").Text(v.T("course.start"))
	default:
		link.DataSet("onward", "continue").Text(v.T("course.continue", i18n.S("title", course[next].Title)))
	}
	return link.Href(lessonHref(v, course[next]))
}

// upNext is the first unfinished lesson from the furthest that was begun, going round to the start; or -1.
func upNext(course []lesson.Summary, p progress.Progress) int {
	furthest := 0
	for i, l := range course {
		if r := p[l.ID]; r.Step > 0 || r.Done {
			furthest = i
		}
	}
	for n := range course {
		if i := (furthest + n) % len(course); !p[course[i].ID].Done {
			return i
		}
	}
	return -1
}

func indexOf(course []lesson.Summary, id string) int {
	return slices.IndexFunc(course, func(l lesson.Summary) bool { return l.ID == id })
}

// lessonHref is safe to prerender: the loader lets only letters, digits and hyphens into an id.
func lessonHref(v kit.View, l lesson.Summary) string { return v.Href("/lessons/" + l.ID) }

func sectionName(v kit.View, section lesson.Section) string { return v.T("section." + string(section)) }
