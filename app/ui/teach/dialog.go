package teach

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/ui/kit"
)

// dialog is the board's one modal dialog, and what has been entered in it. Its zero value is closed.
type dialog struct {
	name, title string
	content     func() app.UI

	text     string // in its field
	revealed string // a secret that the teacher has asked to see
	copied   bool
}

// opener is a button that opens a dialog of the same name. prepare fills the dialog in, and returns its content.
func (b *board) opener(key, name string, prepare func() func() app.UI) app.HTMLButton {
	return kit.Control(b.T(key), name, func() { b.open(name, b.T(key+".title"), prepare) }).Aria("haspopup", "dialog")
}

func (b *board) open(name, title string, prepare func() func() app.UI) {
	b.dialog, b.refusal = dialog{name: name, title: title}, nil
	b.dialog.content = prepare()
	b.ctx.Defer(func(app.Context) { b.dialogElement().Call("showModal") })
}

func (b *board) dialogElement() app.Value { return b.JSValue().Get("lastElementChild") }

func (b *board) closeDialog() {
	if b.dialog.content != nil && b.feed.Board != nil {
		b.dialogElement().Call("close")
	}
}

func (b *board) modal() app.UI {
	return app.Dialog().Class("dialog", b.dialog.name).Aria("label", b.dialog.title).
		On("close", func(app.Context, app.Event) { b.dialog, b.refusal = dialog{}, nil }).
		Body(kit.When(b.dialog.content != nil, func() app.UI {
			return kit.Stack(
				kit.Row(
					app.H2().Text(b.dialog.title),
					kit.Control(b.T("kit.close"), "close", b.closeDialog).Class("quiet small push"),
				).Class("dialog-head"),
				b.Refused("teach", b.refusal),
				b.dialog.content(),
			)
		}))
}

// textField is the dialog's field, which begins with a text.
func (b *board) textField(label, control, initial string, submit func()) app.UI {
	input := app.Input().Type("text").Attr("autocomplete", "off").Attr("value", initial)
	return kit.Field(label, control, input, &b.dialog.text, submit)
}
