package embedview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
	"example.com/sselab/app/widget"
)

// playground is the lab in one column, with the widgets that the embed's address asks for.
type playground struct {
	app.Compo
	kit.View
	Reset func()
}

// OnMount starts the lab.
func (p *playground) OnMount(app.Context) { p.Lab.Start() }

// Render implements app.Composer.
func (p *playground) Render() app.UI {
	show := p.Boot.Embed.Show
	return app.Div().Class("lab").Body(
		app.H1().Class("visually-hidden").Text(p.T("title.playground")),
		labview.Notices(p.View),
		kit.When(app.IsServer, p.cover),
		kit.When(len(show.Controls) > 0, func() app.UI {
			return app.Div().Class("card embed-controls").Body(p.controls(show))
		}),
		kit.When(len(show.Settings) > 0, func() app.UI {
			return app.Div().Class("card").Body(labview.Settings(p.View, show.Settings))
		}),
		&labview.Panels{View: p.View, Show: show},
	)
}

// controls has a Reset of its own, since the usual one knows nothing of the embed's scenario.
func (p *playground) controls(show widget.Show) app.UI {
	const reset widget.Control = "reset"
	others := slices.DeleteFunc(slices.Clone(show.Controls), func(c widget.Control) bool { return c == reset })
	controls := &labview.Controls{View: p.View, Names: others}
	if show.Offers(reset) {
		controls.More = func() app.UI {
			return kit.Button(p.T("control.reset"), string(reset), p.Reset).
				Class("push").DataSet("control", reset).Disabled(app.IsServer)
		}
	}
	return controls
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
