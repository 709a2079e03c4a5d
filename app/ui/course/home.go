package course

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/ui/kit"
)

// Home is the front door.
func Home(v kit.View) app.UI {
	return app.Div().Class("course").Body(
		app.Header().Class("hero").Body(
			app.Div().Class("pitch").Body(
				app.H1().Text(v.T("title.home")),
				app.P().Class("lede").Body(kit.Prose(v.T("home.lede"))...),
				app.Div().Class("row").Body(
					startLink(v),
					app.A().Class("button large").DataSet("onward", "playground").Href(v.Href("/playground")).Text(
						v.T("home.playground"),
					),
				),
				app.P().Class("note").Text(v.T("home.terms")),
				app.P().Class("shortcuts").Body(
					app.A().Href(v.Href("/symptoms")).Text(v.T("home.symptoms")),
					app.A().Href(v.Boot.Base+"/examples.zip").Download("").Text(v.T("home.examples")),
				),
			),
			specimen(v),
		),
		KeepingNotice(v),
		introduction(v),
		app.Ol().Class("method plain-list").Body(
			kit.Each([]string{"predict", "break", "fix"}, func(name string) app.UI {
				return app.Li().Body(
					app.Strong().Text(v.T("home."+name)),
					app.P().Class("muted").Text(v.T("home."+name+".text")),
				)
			})...),
		app.Div().Class("course-head").Body(app.H2().Text(v.T("home.course")), app.P().Class("muted").Text(extent(v))),
		contents(v, func(name string) app.UI { return app.H3().Text(name) }),
	)
}

// specimen is a still drawing of the failure that the lesson on restarts brings about.
func specimen(v kit.View) app.UI {
	lane := func(name, after string) app.UI {
		cells := []app.UI{app.B().Text(name)}
		for i, id := range []string{"1", "2", "3", "", "1", "2", "3", "4"} {
			switch {
			case id == "":
				cells = append(cells, app.I().Class("cut"))
			case i > 3 && id != "4":
				cells = append(cells, app.I().Class(after).Text(id))
			default:
				cells = append(cells, app.I().Text(id))
			}
		}
		return app.Div().Class("specimen-lane").Body(cells...)
	}
	return app.Figure().Class("card specimen").Body(
		app.Div().Class("drawing").Role("img").Aria("label", v.T("home.specimen.alt")).Body(
			app.P().Class("cut-name").Body(app.Span().Text(v.T("home.specimen.restart"))),
			lane(v.T("home.specimen.server"), ""),
			lane(v.Name("alice"), "lost"),
			app.Pre().Text("→ GET /events\n  Last-Event-ID: 3\n← 200 OK\n  id: 4\n  event: notification"),
			app.P().Class("row").Body(
				app.Span().Class("note").Text(v.T("home.specimen.looks")),
				app.Span().Class("push").Body(v.Verdict(audit.Stale)),
			),
		),
		app.FigCaption().Class("note").Body(
			app.Text(v.T("home.specimen")+" "),
			app.A().Href(v.Href("/lessons/restart")).Text(v.T("home.specimen.link")),
		),
	)
}
