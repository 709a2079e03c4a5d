package course

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/ui/kit"
)

// transfer carries progress between browsers, as a file.
type transfer struct {
	app.Compo
	kit.View

	outcome string // of the last import: imported, or why not
}

// Render implements app.Composer.
func (t *transfer) Render() app.UI {
	idle := t.Platform == nil
	export := func() { kit.Download("sselab-progress.json", t.Progress.Export(t.Platform.Now())) }
	chooseFile := func() { t.JSValue().Call("querySelector", "input").Call("click") }
	return app.Div().Class("stack transfer").Body(
		kit.When(!idle, func() app.UI {
			return app.Label().Class("meter").Body(
				app.Progress().Max(len(t.Boot.Course)).Value(doneCount(t.View)),
				app.Span().Text(tally(t.View)),
			)
		}),
		app.P().Class("muted").Text(t.T("progress.about")),
		app.Div().Class("row").Body(
			kit.Button(t.T("progress.export"), "export", export).
				DataSet("progress", "export").Disabled(idle),
			kit.Button(t.T("progress.import"), "import", chooseFile).
				DataSet("progress", "import").Disabled(idle),
			app.Input().Type("file").Hidden(true).OnChange(t.read),
		),
		app.Div().Role("status").Body(kit.When(t.outcome != "", func() app.UI {
			tone := "notice bad"
			if t.outcome == "imported" {
				tone = "good"
			}
			return app.P().Class(tone).DataSet("import", t.outcome).Text(t.T("import."+t.outcome,
				i18n.N("kib", progress.MaxBytes>>10), i18n.N("lessons", progress.MaxLessons)))
		})),
	)
}

func (t *transfer) read(ctx app.Context, e app.Event) {
	input := e.Get("target")
	file := input.Get("files").Index(0)
	if !file.Truthy() {
		return
	}
	t.outcome = ""
	var settled app.Func
	settled = app.FuncOf(func(_ app.Value, args []app.Value) any {
		settled.Release()
		ctx.Dispatch(func(app.Context) {
			input.Set("value", "") // or choosing the same file again would raise no event
			if t.outcome = "unreadable"; args[0].Type() == app.TypeString {
				t.outcome = outcomeOf(t.Progress.Import(args[0].String()))
			}
		})
		return nil
	})
	// A little more than the limit is enough to be refused, and a film is not read into memory.
	file.Call("slice", 0, 2*progress.MaxBytes).Call("text").Call("then", settled, settled)
}

func outcomeOf(err error) string {
	switch {
	case err == nil:
		return "imported"
	case errors.Is(err, progress.ErrNewer):
		return "newer"
	case errors.Is(err, progress.ErrTooLarge):
		return "large"
	}
	return "damaged"
}
