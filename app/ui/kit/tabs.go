package kit

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Tabs is a row of tabs that the arrow keys move through. id is unique on the page.
func Tabs(id, label string, tabs []Option, chosen string, choose func(string)) app.UI {
	at := slices.IndexFunc(tabs, func(t Option) bool { return t.Value == chosen })
	onKey := func(_ app.Context, e app.Event) {
		to, moves := map[string]int{
			"ArrowLeft": at + len(tabs) - 1, "ArrowRight": at + 1, "Home": 0, "End": len(tabs) - 1,
		}[e.Get("key").String()]
		if moves {
			e.PreventDefault()
			next := tabs[to%len(tabs)].Value
			choose(next)
			app.Window().GetElementByID(id + "-" + next).Call("focus")
		}
	}
	list := app.Div().Class("tabs").Role("tablist").Aria("label", label)
	return list.OnKeyDown(onKey, app.EventScope(chosen, tabs)).Body(
		Each(tabs, func(t Option) app.UI {
			tab := app.Button().Type("button").Role("tab").ID(id+"-"+t.Value).DataSet("tab", t.Value).Text(t.Label).
				Aria("selected", t.Value == chosen).Aria("controls", id).
				OnClick(func(app.Context, app.Event) { choose(t.Value) }, app.EventScope(t.Value))
			if t.Value != chosen {
				tab.TabIndex(-1)
			}
			return tab
		})...)
}

// TabPanel is what the chosen one of Tabs shows.
func TabPanel(id, chosen string) app.HTMLDiv {
	return app.Div().ID(id).Role("tabpanel").Aria("labelledby", id+"-"+chosen)
}
