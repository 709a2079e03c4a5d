package embedview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/embed"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/script"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/widget"
)

// scenario is how an embedded playground starts.
type scenario string

const (
	fresh      scenario = ""
	production scenario = "production"
	experiment scenario = "experiment" // what has been done on this page since the last reset
)

func (d *Dialog) choices() app.UI {
	c := &d.choice
	return app.Div().Class("stack").Body(
		app.Div().Class("fields").Body(
			field(d.T("site.languages"), languageMenu(d.View, &c.Lang)),
			field(d.T("embed.theme"), menu(d.View, "theme", append([]string{""}, embed.Themes...), c.Theme,
				func(theme string) { c.Theme = theme })),
			field(d.T("embed.height"),
				app.Input().Type("number").Name("height").Min(embed.MinHeight).Max(embed.MaxHeight).Step(20).
					Value(strconv.Itoa(c.Height)).OnInput(func(_ app.Context, e app.Event) {
					d.setHeight(kit.ValueOf(e))
					d.problem = "" // half a number is no mistake yet
				}).OnChange(func(_ app.Context, e app.Event) {
					d.setHeight(kit.ValueOf(e))
				})),
		),
		field(d.T("embed.class"), app.Input().Type("text").Name("class").AutoComplete(false).Value(d.typedClass).
			Placeholder(d.T("embed.class.none")).OnInput(func(_ app.Context, e app.Event) {
			d.choice.Class, d.problem = classCodeIn(kit.ValueOf(e)), "" // half a code is no mistake yet
		}).OnChange(func(_ app.Context, e app.Event) {
			d.setClass(strings.TrimSpace(kit.ValueOf(e)))
		})),
		kit.When(c.Lesson == "", d.playgroundChoices),
		kit.When(c.Lesson != "", func() app.UI { return app.P().Class("note").Text(d.T("embed.lessonChooses")) }),
		kit.When(d.problem != "", func() app.UI { return app.P().Class("notice bad").Role("alert").Text(d.problem) }),
	)
}

func (d *Dialog) playgroundChoices() app.UI {
	show := &d.choice.Show
	return app.Div().Class("stack").Body(
		field(d.T("embed.scenario"),
			menu(d.View, "scenario", []scenario{fresh, production, experiment}, d.scenario, d.setScenario)),
		app.Div().Body(
			checklist(d.View, "controls", embed.Controls(), &show.Controls, d.controlName),
			checklist(d.View, "panels", widget.Panels, &show.Panels, d.panelName),
			checklist(d.View, "settings", embed.Settings(), &show.Settings, func(name string) string { return name }),
		),
	)
}

func (d *Dialog) controlName(c widget.Control) string {
	if own := "embed.control." + string(c); d.Has(own) { // the button's label makes sense only in its form
		return d.T(own)
	}
	return d.About(protocol.Alice, "control."+string(c))
}

func (d *Dialog) panelName(p widget.Panel) string {
	if tab := "panel." + string(p); d.Has(tab) {
		return d.T(tab)
	}
	return d.T("embed.panel." + string(p))
}

func (d *Dialog) setScenario(s scenario) {
	var err error
	switch d.scenario, d.problem = s, ""; s {
	case fresh:
		d.choice.Run = ""
	case production:
		d.choice.Run, err = script.Encode(script.Script{Settings: protocol.Production()})
	case experiment:
		d.choice.Run, err = script.Encode(d.Lab.Experiment().Script)
		d.showDrafts()
	}
	if err != nil {
		d.problem = d.Explain(err)
	}
}

// showDrafts turns an embed to the assistant if the experiment asks for a draft, which the usual panels do not show.
// What the instructor has chosen already stays.
func (d *Dialog) showDrafts() {
	show, usual := &d.choice.Show, embed.DefaultShow()
	asks := slices.ContainsFunc(d.Lab.Experiment().Steps, func(s script.Step) bool {
		return s.Action.Do == protocol.Draft
	})
	if asks && slices.Equal(show.Panels, usual.Panels) && slices.Equal(show.Controls, usual.Controls) {
		show.Panels = []widget.Panel{widget.Story, widget.Audit, widget.Log, widget.Wire, widget.Assistant}
		show.Controls = []widget.Control{widget.Control(protocol.Draft), widget.Control(protocol.Stop), "reset"}
	}
}

func field(label string, input app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Class("note").Text(label), input)
}

// menu words each value as embed.NAME.VALUE, and "" as embed.NAME.default.
func menu[T ~string](v kit.View, name string, values []T, chosen T, choose func(T)) app.UI {
	options := make([]kit.Option, len(values))
	for i, value := range values {
		key := cmp.Or(string(value), "default")
		options[i] = kit.Option{Value: key, Label: v.T("embed." + name + "." + key)}
	}
	return kit.Select(options, cmp.Or(string(chosen), "default"), name, func(key string) {
		choose(T(strings.TrimPrefix(key, "default")))
	}).Name(name)
}

// languageMenu offers each language under its own name. The empty choice leaves it to the learner's browser.
func languageMenu(v kit.View, chosen *i18n.Lang) app.UI {
	options := []kit.Option{{Value: "default", Label: v.T("embed.lang.default")}}
	for _, language := range v.Languages {
		options = append(options, kit.Option{Value: string(language.Lang), Label: language.Name})
	}
	return kit.Select(options, cmp.Or(string(*chosen), "default"), "lang", func(key string) {
		*chosen = i18n.Lang(strings.TrimPrefix(key, "default"))
	}).Name("lang")
}

// checklist keeps what is chosen in the order of all. The footer unfolds with the list.
func checklist[T ~string](
	v kit.View, name string, all []T, chosen *[]T, label func(T) string, footer ...app.UI,
) app.UI {
	return app.Details().DataSet("choice", name).Body(
		app.Summary().Text(v.T("embed."+name, i18n.N("n", len(*chosen)), i18n.N("of", len(all)))),
		app.Div().Class("checklist").Body(kit.Each(all, func(item T) app.UI {
			toggle := func(app.Context, app.Event) {
				was := *chosen
				*chosen = slices.DeleteFunc(slices.Clone(all), func(other T) bool {
					return slices.Contains(was, other) == (other == item)
				})
			}
			return app.Label().Body(
				app.Input().Type("checkbox").Name(string(item)).
					Checked(slices.Contains(*chosen, item)).OnChange(toggle),
				app.Span().Text(label(item)),
			)
		})...),
		app.Div().Body(footer...),
	)
}
