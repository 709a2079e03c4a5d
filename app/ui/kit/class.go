package kit

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/i18n"
)

// Classes calls the routes of classes, until the screen is left.
func (e *Env) Classes() request.Client {
	return request.Client{Platform: e.Platform, Base: e.Boot.Base}
}

// ClassTitle is what a class is called on screen. Its teacher need not have named it.
func (e *Env) ClassTitle(title, code string) string {
	return cmp.Or(title, e.T("class.untitled", i18n.S("code", class.ShowCode(code))))
}

// LessonTitle is a lesson's title, or its id if the course does not have it.
func (e *Env) LessonTitle(id string) string {
	for i := range e.Boot.Course {
		if l := &e.Boot.Course[i]; l.ID == id {
			return l.Title
		}
	}
	return id
}

// Refused says why a call to a class failed, and shows nothing for nil.
// It prefers the wording under prefix to the one that learners and teachers share.
func (e *Env) Refused(prefix string, r *class.Refusal) app.UI {
	return When(r != nil, func() app.UI {
		key := "class.refusal.other"
		for _, closer := range []string{"class.refusal." + string(r.Code), prefix + ".refusal." + string(r.Code)} {
			if e.Has(closer) {
				key = closer
			}
		}
		return app.Div().Class("notice bad").Role("alert").DataSet("refusal", string(r.Code)).
			Text(e.T(key, i18n.N("limit", r.Limit)))
	})
}

// Field is a line of text with its label. It keeps value up to date, and calls submit on Enter.
// It stands in no form, since a sandboxed frame may not submit one.
func Field(label, control string, input app.HTMLInput, value *string, submit func()) app.UI {
	return app.Label().Class("text-field").Body(
		app.Span().Text(label),
		input.DataSet("control", control).Disabled(app.IsServer).Attr("spellcheck", "false").
			OnInput(func(_ app.Context, e app.Event) { *value = ValueOf(e) }, app.EventScope(control)).
			OnKeyDown(func(_ app.Context, e app.Event) {
				if e.Get("key").String() == "Enter" && !e.Get("isComposing").Truthy() {
					submit()
				}
			}, app.EventScope(control)),
	)
}

// Checkbox is a box with its label. control must differ whenever set would do something else.
func Checkbox(label, control string, checked bool, set func(bool)) app.UI {
	return app.Label().Class("checkbox").Body(
		app.Input().Type("checkbox").DataSet("control", control).Checked(checked).OnChange(
			func(_ app.Context, e app.Event) { set(e.Get("target").Get("checked").Bool()) }, app.EventScope(control)),
		app.Span().Text(label),
	)
}

// Control is a Button that tests and host pages can find by its data-control.
func Control(label, control string, press func()) app.HTMLButton {
	return Button(label, control, press).DataSet("control", control).Disabled(app.IsServer)
}

// Say is a paragraph with one of the catalogue's strings.
func (e *Env) Say(cssClass, key string, args ...i18n.Arg) app.UI {
	return app.P().Class(cssClass).Text(e.T(key, args...))
}

// Stack is a column.
func Stack(parts ...app.UI) app.HTMLDiv { return app.Div().Class("stack").Body(parts...) }

// Row is a line that wraps.
func Row(parts ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(parts...) }

// Folded keeps a rare or dangerous choice behind one more press.
func Folded(summary, name string, parts ...app.UI) app.UI {
	return app.Details().Class("folded-choice").Body(
		app.Summary().DataSet("unfold", name).Text(summary), Stack(parts...))
}
