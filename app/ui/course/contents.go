package course

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/kit"
)

// List is the page that links every lesson.
func List(v kit.View) app.UI {
	return app.Div().Class("course").Body(
		app.Header().Class("list-head").Body(
			app.Div().Class("stack").Body(
				app.H1().Text(v.T("title.lessons")),
				app.P().Class("muted").Body(
					app.Text(extent(v)+" "), app.A().Href(v.Href("/")+"#"+pathsID).Text(v.T("paths.choose"))),
			),
			startLink(v),
		),
		KeepingNotice(v),
		contents(v, func(name string) app.UI { return app.H2().Text(name) }),
		app.Section().Class("card stack your-progress").Body(app.H2().Text(v.T("progress.title")), &transfer{View: v}),
	)
}

// extent says how long the course is.
func extent(v kit.View) string {
	return v.T("course.extent", i18n.N("n", len(v.Boot.Course)), i18n.N("minutes", wholeCourse(v).minutes()))
}

func contents(v kit.View, heading func(name string) app.UI) app.UI {
	var cards []app.UI
	for _, section := range lesson.Sections {
		inSection := func(l lesson.Summary) bool { return l.Section == section }
		part := route{lessons: slices.DeleteFunc(slices.Clone(v.Boot.Course), func(l lesson.Summary) bool {
			return !inSection(l)
		})}
		if len(part.lessons) == 0 {
			continue
		}
		done := part.done(v.Progress.All())
		cards = append(cards, app.Section().ID(string(section)).Class("card part").Body(
			app.Header().Body(
				heading(sectionName(v, section)),
				app.P().Class("note").Body(v.Defined(v.T("section."+string(section)+".about"))...),
				kit.When(done > 0, func() app.UI {
					return app.P().Class("note good").
						Text(v.T("progress.count", i18n.N("n", done), i18n.N("of", len(part.lessons))))
				}),
			),
			lessonList(v, wholeCourse(v), inSection),
		))
	}
	return app.Div().Class("contents").Body(cards...)
}

// lessonList links some of a route's lessons.
func lessonList(v kit.View, r route, shown func(lesson.Summary) bool) app.UI {
	var rows []app.UI
	next := r.upNext(v.Progress.All())
	for i, l := range r.lessons {
		if shown(l) {
			rows = append(rows, lessonRow(v, r, i, i == next))
		}
	}
	return app.Ol().Class("lesson-list plain-list").Body(rows...)
}

// ClassLessons lists the lessons of the learner's class, and gives the id of the one to go on with, or "".
func ClassLessons(v kit.View) (list app.UI, next string) {
	r := classRoute(v)
	if len(r.lessons) == 0 {
		r = wholeCourse(v)
	}
	if i := r.upNext(v.Progress.All()); i >= 0 {
		next = r.lessons[i].ID
	}
	return lessonList(v, r, func(lesson.Summary) bool { return true }), next
}

// lessonRow is a link across the whole row. In the whole course the topic lies over it, so that its terms can open.
func lessonRow(v kit.View, r route, index int, isNext bool) app.UI {
	l := r.lessons[index]
	status, sign, aside := "new", strconv.Itoa(index+1), v.T("course.minutes", i18n.N("n", l.Minutes))
	if record := v.Progress.Of(l.ID); record.Done {
		status, sign, aside = "done", "✓", v.T("course.done")
	} else if record.Step > 0 {
		status, aside = "begun", v.T("course.begun")
	}
	row, link := app.Li().Class(status), app.A().Href(r.href(v, l)).DataSet("status", status).Text(l.Title)
	if isNext {
		row.Class("up-next")
	}
	if r.path == "" {
		link.DataSet("lesson-link", l.ID)
	}
	return row.Body(
		app.Span().Class("mark").Aria("hidden", "true").Text(sign),
		app.Span().Class("name").Lang(string(l.Lang)).Body(
			link,
			kit.When(r.path == "", func() app.UI {
				return &topic{Glossary: v.Glossary, Of: l, First: v.Boot.Course[0].ID, Section: idsIn(v, l.Section)}
			}),
		),
		app.Span().Class("note").Text(aside),
	)
}

func idsIn(v kit.View, section lesson.Section) (ids []string) {
	for _, l := range v.Boot.Course {
		if l.Section == section {
			ids = append(ids, l.ID)
		}
	}
	return ids
}

// topic is a lesson's topic, and then any term that only its title has. It is a component so that go-app passes over
// it when the page is rendered again.
type topic struct {
	app.Compo
	Glossary *glossary.Glossary
	Of       lesson.Summary
	// First is the id of the first lesson. Its terms are in many titles, and the page has explained them above.
	First string
	// Section has the ids of the lessons in this one's section, which decide what a word such as "token" means.
	Section []string
}

// Render implements app.Composer.
func (t *topic) Render() app.UI {
	block := t.Glossary.BlockAbout(t.Section)
	parts := []string{block.MarkHTML(string(asHTML(t.Of.Topic)))}
	for _, use := range block.Uses(t.Of.Title) {
		if use.Term.Lesson != t.First {
			parts = append(parts, use.Term.Button(string(asHTML(use.Term.Name))))
		}
	}
	return app.Raw(`<span class="topic"> ` + strings.Join(parts, " · ") + `</span>`)
}

// startLink is Start, which leads into the core path, or Continue.
func startLink(v kit.View) app.UI {
	link, r := app.A().Class("button primary large onward"), routeToContinue(v)
	next := r.upNext(v.Progress.All())
	switch {
	case next < 0:
		return app.P().Body(finishedBadge(v.T("course.finished")))
	case r.ofClass || r.begun(v.Progress.All()):
		link.DataSet("onward", "continue").Text(v.T("course.continue", i18n.S("title", r.lessons[next].Title)))
	default:
		r = pathRoute(v, lesson.Paths[0].ID)
		link.DataSet("onward", "start").Text(v.T("course.start", i18n.N("minutes", r.minutes())))
	}
	return link.Href(r.href(v, r.lessons[next]))
}

func sectionName(v kit.View, section lesson.Section) string { return v.T("section." + string(section)) }
