package labview

import (
	"crypto/rand"
	"encoding/json"
	"slices"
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
	key, label := f.key(), "control."
	if f.Has("form." + key) {
		label = "form."
	}
	button := kit.Button(f.About(f.Reader, label+key), "send", f.send).Disabled(app.IsServer)
	if !slices.Contains(widget.MainControls, f.Name) {
		button.DataSet("control", f.Name)
	}
	help := "help." + key
	if f.Has(help + ".form") {
		help += ".form"
	}
	return app.Div().Class("form").DataSet("form", f.Name).Body(
		app.Div().Class("row").Body(append([]app.UI{button}, kit.Each(formFields[f.Name], f.input)...)...),
		app.P().Class("note").Body(kit.Prose(f.About(f.Reader, help))...),
	)
}

// key is the form's name, or that of its opposite where that is the thing to do now.
func (f *Form) key() string {
	live := f.Lab.Live()
	switch r := live.Reader(f.Reader); {
	case f.Name == "logout" && live.Ready && !r.SignedIn:
		return "login"
	case f.Name == "access" && live.Ready && !r.MayEnter(protocol.Room(f.value(formFields["access"][0]))):
		return "grant"
	}
	return string(f.Name)
}

func (f *Form) draftName(fl field) string { return "form." + string(f.Name) + "." + fl.name }

func (f *Form) value(fl field) string { return f.Drafts.Get(f.draftName(fl), fl.initial) }

func (f *Form) input(fl field) app.UI {
	if f.opening == nil {
		f.opening = map[string]string{}
		for _, each := range formFields[f.Name] {
			f.opening[each.name] = f.value(each)
		}
	}
	change := func(value string) { f.Drafts.Set(f.draftName(fl), value) }
	typed := func(_ app.Context, e app.Event) { change(kit.ValueOf(e)) }
	ticked := func(_ app.Context, e app.Event) { change(strconv.FormatBool(e.Get("target").Get("checked").Bool())) }
	label, opening := f.T("field."+fl.name), f.opening[fl.name]
	switch fl.kind {
	case roomField:
		return kit.Select(roomOptions(), f.value(fl), fl.name, change).Name(fl.name).Aria("label", label)
	case flagField:
		box := app.Input().Type("checkbox").Name(fl.name).Checked(f.value(fl) == "true").OnChange(ticked)
		return app.Label().Body(box, app.Span().Text(label))
	case linesField:
		return app.Textarea().Name(fl.name).Rows(3).Spellcheck(false).Aria("label", label).Text(opening).OnInput(typed)
	case lineField:
		return app.Input().Type("text").Name(fl.name).Size(10).Aria("label", label).Value(opening).
			OnInput(typed).OnKeyDown(f.onKey)
	default:
		number := app.Input().Type("number").Name(fl.name).Min(0).Value(opening).OnInput(typed).OnKeyDown(f.onKey)
		return app.Label().Body(number, app.Span().Text(label))
	}
}

func (f *Form) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" {
		f.send()
	}
}

// send writes the action as JSON, so that the vocabulary checks it as it would anyone's.
func (f *Form) send() {
	fields := map[string]json.RawMessage{}
	for _, fl := range formFields[f.Name] {
		value := f.value(fl)
		switch {
		case fl.name == "key" && value == "true":
			fields[fl.name] = quoted(rand.Text())
		case fl.name == "key":
		case fl.kind == flagField:
			fields[fl.name] = json.RawMessage(value)
		case fl.kind == numberField:
			n, err := strconv.Atoi(value)
			if err != nil {
				f.ShowProblem(f.T("error.number", i18n.S("name", fl.name)))
				return
			}
			fields[fl.name] = json.RawMessage(strconv.Itoa(n))
		default:
			fields[fl.name] = quoted(value)
		}
	}
	if f.Name == "shrink" {
		f.Do(protocol.SetOne("window", string(fields["window"])))
		return
	}
	verb := f.key()
	if f.Name == "access" {
		verb, fields["allow"] = "access", json.RawMessage(strconv.FormatBool(verb == "grant"))
	}
	fields["do"] = quoted(verb)
	if f.Name != "reply" && f.Name != "restart" {
		fields["reader"] = quoted(string(f.Reader))
	}
	data, _ := json.Marshal(fields)
	if action, err := protocol.ParseAction(data); err != nil {
		f.Report(err)
	} else {
		f.Do(action)
	}
}

func quoted(text string) json.RawMessage {
	data, _ := json.Marshal(text)
	return data
}
