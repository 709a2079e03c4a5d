package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/ui/kit"
)

// authorNotices tell a lesson's author of mistakes in its files, and lead from one previewed step to another.
func authorNotices(v kit.View) app.UI {
	return app.Div().Class("author").Body(
		kit.When(len(v.Boot.Mistakes) > 0, func() app.UI { return mistakesNotice(v) }),
		kit.When(v.Boot.Preview != nil, func() app.UI { return previewNotice(v) }),
	)
}

func mistakesNotice(v kit.View) app.UI {
	mistakes := kit.Each(v.Boot.Mistakes, func(text string) app.UI { return app.Li().Text(text) })
	return app.Div().Class("notice bad").DataSet("notice", "mistakes").Body(app.Div().TabIndex(0).Body(
		app.P().Text(v.T("author.mistakes")),
		app.Ul().Lang("en").Body(mistakes...),
	))
}

func previewNotice(v kit.View) app.UI {
	// The loader allows only letters, digits and hyphens in ids, so they are safe in an attribute.
	address := v.Href(v.Boot.Path) + "&variant=" + v.Boot.Preview.Place.Variant + "&step="
	row := []app.UI{app.Span().Text(v.T("author.preview"))}
	for _, step := range v.Boot.Preview.Steps {
		row = append(row, app.A().Href(address+step).Text(step))
	}
	return app.Div().Class("notice").DataSet("notice", "preview").Body(app.P().Class("row").Body(row...))
}
