package embedview

import (
	"cmp"
	"net/url"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/embed"
	"example.com/sselab/app/ui/kit"
)

// packages offers SCORM packages of this lesson, of the whole course, and of any choice of lessons.
func (d *Dialog) packages() app.UI {
	var ids []string
	titles := map[string]string{}
	for _, l := range d.Boot.Course {
		ids, titles[l.ID] = append(ids, l.ID), l.Title
	}
	return app.Section().DataSet("snippet", "scorm").Body(
		app.H3().Text(d.T("embed.scorm")),
		app.P().Class("note").Text(d.T("embed.scorm.note")),
		app.Label().Class("own-goals").Body(
			app.Input().Type("checkbox").Name("count").Checked(d.ownGoals).
				OnChange(func(app.Context, app.Event) { d.ownGoals = !d.ownGoals }),
			app.Span().Text(d.T("embed.scorm.own")),
		),
		app.Div().Class("row").Body(
			kit.When(d.choice.Lesson != "", func() app.UI { return d.download("lesson", d.choice.Lesson) }),
			d.download("all"),
		),
		checklist(d.View, "lessons", ids, &d.packaged, func(id string) string { return titles[id] },
			kit.When(len(d.packaged) > 0, func() app.UI { return d.download("chosen", d.packaged...) })),
	)
}

// download links to a package of those lessons, or of all for none.
func (d *Dialog) download(name string, lessons ...string) app.UI {
	query := url.Values{"lang": {string(cmp.Or(d.choice.Lang, d.Lang))}, "lesson": lessons}
	if d.choice.Theme != "" {
		query.Set("theme", d.choice.Theme)
	}
	if d.choice.Class != "" {
		query.Set("class", d.choice.Class)
	}
	if d.ownGoals {
		query.Set("count", embed.CountOwn)
	}
	return app.A().Class("button small").DataSet("package", name).
		Href(d.Boot.Base + "/embed/scorm.zip?" + query.Encode()).Text(d.T("embed.scorm." + name))
}
