package playground

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/guide"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/labview"
	"example.com/sselab/app/widget"
)

// side is the column beside the lab. On a phone More raises it as a sheet, so that the lab stays in view.
type side struct {
	tab    string
	reader protocol.Reader
	raised bool
	// groups remembers which folded groups the learner has opened or closed, since a change of tab removes them.
	groups map[string]bool
}

func (s *side) open() {
	if s.raised = true; s.tab != "fixes" && s.tab != assistantTab {
		s.tab = "faults"
	}
}

func (s *side) render(v kit.View, topic guide.Topic) app.UI {
	if s.groups == nil {
		s.tab, s.reader = cmp.Or(s.tab, "guide"), protocol.Alice
		s.groups = map[string]bool{
			"faults.values": true, "faults.link": true, "fixes.cursor": true, "assistant.draft-faults": true,
		}
	}
	var tabs []kit.Option
	for _, tab := range []string{"guide", "faults", "fixes", assistantTab} {
		tabs = append(tabs, kit.Option{Value: tab, Label: v.T("side." + tab)})
	}
	column := app.Div().Class("card side")
	if s.raised {
		column.Class("raised")
	}
	return column.Body(
		app.H1().Text(v.T("title.playground")),
		app.Div().Class("row side-head").Body(
			kit.Tabs("side", v.T("title.playground"), tabs, s.tab, func(tab string) { s.tab = tab }),
			kit.Button("✕", "lower", func() {
				s.raised = false
				app.Window().Get("document").Call("querySelector", "[data-more]").Call("focus")
			}).Class("small push lower").Aria("label", v.T("kit.close")).Title(v.T("kit.close")),
		),
		kit.TabPanel("side", s.tab).Body(
			kit.When(s.tab == "guide", func() app.UI { return introduction(v, topic) }),
			kit.When(s.tab == "faults", func() app.UI { return s.faults(v) }),
			kit.When(s.tab == "fixes", func() app.UI { return s.fixes(v) }),
			kit.When(s.tab == assistantTab, func() app.UI { return s.assistant(v) }),
		),
	)
}

func introduction(v kit.View, current guide.Topic) app.UI {
	return app.Div().Class("stack").Body(
		app.P().Body(kit.Prose(v.T("side.intro"))...),
		app.Ul().Class("plain-list stack topics").Body(kit.Each(guide.Topics, func(topic guide.Topic) app.UI {
			item := app.Li().Body(
				app.H2().Text(v.About(protocol.Alice, "control."+string(topic))),
				app.P().Body(kit.Prose(v.T("side.topic."+string(topic)))...),
			)
			if topic == current {
				item.Aria("current", "step")
			}
			return item
		})...),
		app.P().Class("note").Body(kit.Prose(v.T("side.real"))...),
		app.P().Body(app.A().Href(v.Href("/lessons")).Text(v.T("side.course"))),
	)
}

func (s *side) faults(v kit.View) app.UI {
	return app.Div().Body(append([]app.UI{
		app.Div().Class("row setting").Role("group").Aria("label", v.T("side.reader")).Body(
			app.Strong().Text(v.T("side.reader")),
			app.Span().Class("choices").Body(kit.Each(protocol.Readers[:], func(r protocol.Reader) app.UI {
				return kit.Button(v.Name(r), string(r), func() { s.reader = r }).
					Class("small").DataSet("value", r).Aria("pressed", r == s.reader)
			})...),
		),
	}, kit.Each(protocol.ActionMenus, func(menu protocol.Menu) app.UI {
		return s.folded(v, string(menu), kit.Each(widget.FormsIn(menu), func(name widget.Control) app.UI {
			return &labview.Form{View: v, Name: name, Reader: s.reader}
		})...)
	})...)...)
}

func (s *side) fixes(v kit.View) app.UI {
	menus := kit.Each(protocol.SettingMenus, func(menu protocol.Menu) app.UI {
		return s.folded(v, string(menu), labview.Settings(v, widget.SettingsIn(menu)))
	})
	return app.Div().Body(append([]app.UI{labview.Presets(v)}, menus...)...)
}

func (s *side) folded(v kit.View, name string, content ...app.UI) app.UI {
	key := s.tab + "." + name
	toggled := func(_ app.Context, e app.Event) { s.groups[key] = e.Get("target").Get("open").Bool() }
	return app.Details().Class("group").DataSet("group", name).Open(s.groups[key]).
		OnToggle(toggled, app.EventScope(key)).
		Body(append([]app.UI{app.Summary().Text(v.T("group." + name))}, content...)...)
}
