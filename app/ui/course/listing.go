package course

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/ui/kit"
)

const listingsID = "takeaway-code"

// listings is a take-away's code, with a tab for each place where it runs.
type listings struct {
	app.Compo
	kit.View

	chosen lesson.CodeTab
	copied *lesson.Listing
}

// Render implements app.Composer.
func (l *listings) Render() app.UI {
	all := l.Boot.Lesson.Takeaway.Listings
	open := cmp.Or(l.chosen, all[0].Tab)
	var tabs []kit.Option
	for _, tab := range lesson.CodeTabs {
		if slices.ContainsFunc(all, func(listing lesson.Listing) bool { return listing.Tab == tab }) {
			tabs = append(tabs, kit.Option{Value: string(tab), Label: l.T("code.tab." + string(tab))})
		}
	}
	var figures []app.UI
	for i := range all {
		if all[i].Tab == open {
			figures = append(figures, l.figure(&all[i], listingsID+"-"+strconv.Itoa(i)))
		}
	}
	choose := func(tab string) { l.chosen, l.copied = lesson.CodeTab(tab), nil }
	return app.Div().Class("listings").Body(
		app.Div().Class("listings-head").Body(
			kit.Tabs(listingsID, l.T("code.tabs"), tabs, string(open), choose),
			kit.When(slices.ContainsFunc(all, isExample), func() app.UI {
				return app.A().Href(l.Href("/examples.zip")).Attr("download", "").Text(l.T("code.download"))
			}),
		),
		kit.TabPanel(listingsID, string(open)).Body(figures...),
	)
}

func isExample(listing lesson.Listing) bool { return listing.Line > 0 }

func (l *listings) figure(listing *lesson.Listing, id string) app.UI {
	label := l.T("kit.copy")
	if l.copied == listing {
		label = l.T("kit.copied")
	}
	return app.Figure().Class("listing").ID(id).Body(
		app.FigCaption().Body(
			app.Code().Text(cmp.Or(listing.File, "JavaScript")),
			kit.When(isExample(*listing), func() app.UI {
				href := l.Href("/examples/"+listing.File) + "#L" + strconv.Itoa(listing.Line)
				return app.A().Href(href).Target("_blank").Text(l.T("code.whole"))
			}),
			kit.Button(label, id, func() { l.copy(listing, id) }).Class("small").DataSet("control", "copy").
				Aria("live", "polite").Disabled(app.IsServer),
		),
		l.words(listing),
		app.Raw(`<pre translate="no"><code>`+string(listing.Code)+`</code></pre>`), // go-app would indent inside pre
	)
}

func (l *listings) words(listing *lesson.Listing) app.UI {
	uses := make([]glossary.Piece, len(listing.Words))
	for i, word := range listing.Words {
		uses[i] = glossary.Piece{Text: word.Written, Term: l.Glossary.Term(word.Term)}
	}
	return kit.WordList(l.T("terms.code"), uses)
}

// copy goes through a field's selection, since the clipboard API is absent on plain HTTP and in frames.
func (l *listings) copy(listing *lesson.Listing, id string) {
	document, figure := app.Window().Get("document"), app.Window().GetElementByID(id)
	field := document.Call("createElement", "textarea")
	field.Set("readOnly", true)
	field.Set("value", figure.Call("querySelector", "pre").Get("textContent"))
	figure.Call("append", field)
	field.Call("select")
	if document.Call("execCommand", "copy").Bool() {
		l.copied = listing
	}
	field.Call("remove")
	figure.Call("querySelector", "[data-control=copy]").Call("focus")
}
