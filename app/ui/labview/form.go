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

	values map[string]string // those that the learner has changed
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

func (f *Form) value(fl field) string {
	if value, changed := f.values[fl.name]; changed {
		return value
	}
	return fl.initial
}

func (f *Form) input(fl field) app.UI {
	change := func(value string) {
		if f.values == nil {
			f.values = map[string]string{}
		}
		f.values[fl.name] = value
	}
	typed := func(_ app.Context, e app.Event) { change(kit.ValueOf(e)) }
	label := app.Span().Text(f.T("field." + fl.name))
	switch fl.kind {
	case roomField:
		return kit.Select(roomOptions(), f.value(fl), fl.name, change).Name(fl.name).Aria("label", f.T("field.room"))
	case flagField:
		return app.Label().Body(app.Input().Type("checkbox").Name(fl.name).Checked(f.value(fl) == "true").
			OnChange(func(_ app.Context, e app.Event) { change(strconv.FormatBool(e.Get("target").Get("checked").Bool())) }), label)
	case linesField:
		return app.Textarea().Name(fl.name).Rows(3).Spellcheck(false).Aria("label", f.T("field.text")).Text(fl.initial).OnInput(typed)
	case lineField:
		return app.Input().Type("text").Name(fl.name).Size(10).Aria("label", f.T("field.text")).Value(fl.initial).OnInput(typed).OnKeyDown(f.onKey)
	default:
		return app.Label().Body(app.Input().Type("number").Name(fl.name).Min(0).Value(fl.initial).OnInput(typed).OnKeyDown(f.onKey), label)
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
				f.Problem = f.T("error.number", i18n.S("name", fl.name))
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
