package labview

import (
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/widget"
)

// Form is a control with its values and a line on what it does.
// It is no <form>, which a sandboxed frame may not submit.
type Form struct {
	app.Compo
	kit.View
	Name   widget.Control
	Reader protocol.Reader

	// opening holds each text field's value from when the form appeared. Rendering the present value instead
	// would write it back into the field, over what the learner is typing.
	opening map[string]string
}

// CompoID makes go-app start afresh when another form takes this one's place.
func (f *Form) CompoID() string { return string(f.Name) }

// Render implements app.Composer.
func (f *Form) Render() app.UI {
	key, label := f.filledIn().Name(f.Lab.Live()), "control."
	if f.Has("form." + key) {
		label = "form."
	}
	button := kit.Button(f.About(f.Reader, label+key), "send", f.send).Disabled(app.IsServer)
	if f.Name.Place() == widget.AsForm {
		button.DataSet("control", f.Name)
	}
	help := "help." + key
	if f.Has(help + ".form") {
		help += ".form"
	}
	return app.Div().Class("form").DataSet("form", f.Name).Body(
		app.Div().Class("row").Body(append([]app.UI{button}, kit.Each(f.Name.Inputs(), f.input)...)...),
		app.P().Class("note").Body(kit.Prose(f.About(f.Reader, help))...),
	)
}

func (f *Form) filledIn() widget.Form {
	return widget.Form{Control: f.Name, Reader: f.Reader, Value: f.value}
}

func (f *Form) draftName(field protocol.Field) string {
	return "form." + string(f.Name) + "." + field.Name
}

func (f *Form) value(field protocol.Field) string {
	return f.Drafts.Get(f.draftName(field), field.Initial)
}

func (f *Form) input(field protocol.Field) app.UI {
	if f.opening == nil {
		f.opening = map[string]string{}
		for _, each := range f.Name.Inputs() {
			f.opening[each.Name] = f.value(each)
		}
	}
	change := func(value string) { f.Drafts.Set(f.draftName(field), value) }
	typed := func(_ app.Context, e app.Event) { change(kit.ValueOf(e)) }
	ticked := func(_ app.Context, e app.Event) { change(strconv.FormatBool(e.Get("target").Get("checked").Bool())) }
	label, opening := f.T("field."+field.Name), f.opening[field.Name]
	switch field.Input {
	case protocol.RoomInput:
		return kit.Select(roomOptions(), f.value(field), field.Name, change).Name(field.Name).Aria("label", label)
	case protocol.FlagInput, protocol.KeyInput:
		box := app.Input().Type("checkbox").Name(field.Name).Checked(f.value(field) == "true").OnChange(ticked)
		return app.Label().Body(box, app.Span().Text(label))
	case protocol.LinesInput:
		return app.Textarea().Name(field.Name).Rows(3).Spellcheck(false).Aria("label", label).Text(opening).
			OnInput(typed)
	case protocol.LineInput:
		return app.Input().Type("text").Name(field.Name).Size(10).Aria("label", label).Value(opening).
			OnInput(typed).OnKeyDown(f.onKey)
	default:
		number := app.Input().Type("number").Name(field.Name).Min(0).Value(opening).
			OnInput(typed).OnKeyDown(f.onKey)
		return app.Label().Body(number, app.Span().Text(label))
	}
}

func (f *Form) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" {
		f.send()
	}
}

func (f *Form) send() {
	action, err := f.filledIn().Action(f.Lab.Live())
	if bad, ok := errors.AsType[widget.NotANumber](err); ok {
		f.ShowProblem(f.T("error.number", i18n.S("name", bad.Field)))
	} else if err != nil {
		f.Report(err)
	} else {
		f.Do(action)
	}
}
