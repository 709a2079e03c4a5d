package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/ui/kit"
)

// authorNotices tell a lesson's author of mistakes in its files, and lead from one previewed step to another.
func authorNotices(v kit.View) app.UI {
	mistakes, preview := v.Boot.Mistakes, v.Boot.Preview
	return app.Div().Class("author").Body(
		kit.When(len(mistakes) > 0, func() app.UI {
			return app.Div().Class("notice bad").DataSet("notice", "mistakes").Body(app.Div().TabIndex(0).Body(
				app.P().Text(v.T("author.mistakes")),
				app.Ul().Lang("en").Body(kit.Each(mistakes, func(text string) app.UI { return app.Li().Text(text) })...),
			))
		}),
		kit.When(preview != nil, func() app.UI {
			return app.Div().Class("notice").DataSet("notice", "preview").Body(app.P().Class("row").Body(
				append([]app.UI{app.Span().Text(v.T("author.preview"))}, kit.Each(preview.Steps, func(step string) app.UI {
					// The loader allows only letters, digits and hyphens in ids, so they are safe in an attribute.
					return app.A().Href(v.Href(v.Boot.Path) + "&variant=" + preview.Place.Variant + "&step=" + step).Text(step)
				})...)...,
			))
		}),
	)
}
