package embedview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/script"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
)

// playground is the lab in one column, with the widgets that the embed's address asks for.
type playground struct {
	app.Compo
	kit.View
}

// OnMount starts the lab, and plays its starting scenario.
func (p *playground) OnMount(app.Context) {
	if link, given := strings.CutPrefix(app.Window().Get("location").Get("hash").String(), "#run="); given {
		run, err := script.Decode(link)
		if p.Report(err); err == nil {
			p.Lab.Replay(run, p.Report)
		}
	}
	p.Lab.Start()
}

// Render implements app.Composer.
func (p *playground) Render() app.UI {
	show := p.Boot.Embed.Show
	return app.Div().Class("lab").Body(
		app.H1().Class("visually-hidden").Text(p.T("title.playground")),
		labview.Notices(p.View),
		kit.When(app.IsServer, p.cover),
		kit.When(len(show.Controls) > 0, func() app.UI {
			return app.Div().Class("card embed-controls").Body(&labview.Controls{View: p.View, Names: show.Controls})
		}),
		kit.When(len(show.Settings) > 0, func() app.UI {
			return app.Div().Class("card").Body(labview.Settings(p.View, show.Settings))
		}),
		&labview.Panels{View: p.View, Show: show},
	)
}

// cover stands above the idle lab until Start.
func (p *playground) cover() app.UI {
	return app.Section().Class("card cover").Body(
		app.P().Text(p.T("embed.cover")),
		// It is never disabled, which would drop the focus. The style sheet picks its label.
		app.Button().Type("button").Class("button primary").DataSet("control", "start").Body(
			app.Span().Class("until-start").Text(p.T("embed.start")),
			app.Span().Class("after-start").Text(p.T("embed.loading")),
		),
	)
}
