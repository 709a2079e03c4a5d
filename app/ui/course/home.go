package course

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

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
					app.A().Class("button large").DataSet("onward", "playground").Href(v.Href("/playground")).
						Text(v.T("home.playground")),
				),
				app.P().Class("note").Text(v.T("home.terms")),
				app.P().Class("shortcuts").Body(
					app.A().Href(v.Href("/symptoms")).Text(v.T("home.symptoms")),
					app.A().Href(v.Href("/join")).Text(v.T("home.join")),
					app.A().Href(v.Href("/teach")).Text(v.T("home.teach")),
				),
			),
			specimen(v),
		),
		KeepingNotice(v),
		paths(v),
		introduction(v),
		app.Ol().Class("method plain-list").Body(
			kit.Each([]string{"predict", "break", "fix"}, func(name string) app.UI {
				return app.Li().Body(
					app.Strong().Text(v.T("home."+name)),
					app.P().Class("muted").Text(v.T("home."+name+".text")),
				)
			})...),
		doors(v),
		app.Div().Class("course-head").Body(app.H2().Text(v.T("home.course")), app.P().Class("muted").Text(extent(v))),
		contents(v, func(name string) app.UI { return app.H3().Text(name) }),
	)
}

// doors lead to what the site has besides lessons.
func doors(v kit.View) app.UI {
	door := func(name string, link app.HTMLA) app.UI {
		return app.Li().DataSet("door", name).Body(
			link.Text(v.T("home."+name)),
			app.P().Class("note").Body(v.Defined(v.T("home."+name+".text"))...),
		)
	}
	return app.Section().Class("doors").Body(
		app.H2().Text(v.T("home.doors")),
		app.Ul().Class("plain-list").Body(
			door("symptoms", app.A().Href(v.Href("/symptoms"))),
			door("checker", app.A().Href(v.Href("/symptoms")+"#checker")),
			door("client", app.A().Href(v.Href("/client"))),
			door("examples", app.A().Href(v.Boot.Base+"/examples.zip").Download("")),
			door("teach", app.A().Href(v.Href("/teach"))),
		),
	)
}

// specimen is a still drawing of a stream that breaks. It only asks, since an answer would give a lesson away.
func specimen(v kit.View) app.UI {
	const beforeCut, events = 3, 7
	lane := func(name string, afterCut func(id int) app.UI) app.UI {
		cells := []app.UI{app.B().Text(name)}
		for id := 1; id <= beforeCut; id++ {
			cells = append(cells, numberedEvent(id))
		}
		cells = append(cells, app.I().Class("cut"))
		for id := beforeCut + 1; id <= events; id++ {
			cells = append(cells, afterCut(id))
		}
		return app.Div().Class("specimen-lane").Body(cells...)
	}
	return app.Figure().Class("card specimen").Body(
		app.Div().Class("drawing").Role("img").Aria("label", v.T("home.specimen.alt")).Body(
			app.P().Class("cut-name").Body(app.Span().Text(v.T("home.specimen.cut"))),
			lane(v.T("home.specimen.server"), numberedEvent),
			lane(v.T("home.specimen.page"), func(int) app.UI { return app.I().Class("unknown").Text("?") }),
			app.Pre().Text("→ GET /events\n← 200 OK\n  id: 3\n  data: "+v.T("home.specimen.data")),
		),
		app.FigCaption().Class("note").Text(v.T("home.specimen")),
	)
}

func numberedEvent(id int) app.UI { return app.I().Text(strconv.Itoa(id)) }
