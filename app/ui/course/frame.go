package course

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// frameBox lets the learner type bytes, and write them into a reader's stream.
type frameBox struct {
	app.Compo
	kit.View
	Goal  string
	Frame lesson.Frame
	Busy  bool

	write func(protocol.Action)
	// typed is what the box holds, and written what it held when it was last sent.
	typed, written string
}

// CompoID gives each goal a box of its own.
func (b *frameBox) CompoID() string { return b.Goal }

func (b *frameBox) OnMount(ctx app.Context) {
	b.fill(b.Frame.Draft)
	ctx.Update()
}

func (b *frameBox) fill(text string) {
	b.typed = text
	b.JSValue().Call("querySelector", "textarea").Set("value", text)
}

// send empties the box, since the stream keeps what was written: the next write goes on from there.
func (b *frameBox) send() {
	if b.typed == "" {
		return
	}
	b.write(protocol.Action{Do: protocol.Inject, Reader: b.Frame.Reader, Text: b.typed})
	b.written = b.typed
	b.fill("")
}

func (b *frameBox) Render() app.UI {
	send := kit.Button(b.T("lesson.frame.write"), "write", b.send).Class("primary").DataSet("press", "write")
	if b.typed == "" {
		send.Aria("disabled", "true")
	}
	return app.FieldSet().Class("card frame-box").Disabled(b.Busy).Body(
		app.Label().Body(
			app.Span().Class("note").Text(b.About(b.Frame.Reader, "lesson.frame")),
			app.Textarea().Rows(4).DataSet("frame", "text").Attr("spellcheck", "false").Attr("autocapitalize", "off").
				Attr("autocorrect", "off").OnInput(func(_ app.Context, e app.Event) { b.typed = kit.ValueOf(e) }),
		),
		app.Div().Class("bytes").Body(
			app.Span().Class("note").Text(b.T("lesson.frame.bytes")),
			app.Pre().DataSet("frame", "bytes").Body(withLineEnds(b.typed)...),
		),
		app.Div().Class("row").Body(send, kit.When(b.written != "", func() app.UI {
			return kit.Button(b.T("lesson.frame.recall"), "recall", func() { b.fill(b.written) }).
				Class("quiet small").DataSet("press", "recall")
		})),
	)
}

// withLineEnds spells out each line end, which is otherwise invisible and is what ends an event.
func withLineEnds(text string) (out []app.UI) {
	for line := range strings.Lines(text) {
		words, ended := strings.CutSuffix(line, "\n")
		out = append(out, app.Div().Body(app.Text(words), kit.When(ended, func() app.UI { return app.B().Text(`\n`) })))
	}
	return out
}
