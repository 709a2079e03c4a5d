package workbench

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/capture"
)

func (s *Screen) fileInput() app.Value { return s.JSValue().Call("querySelector", "[data-bench=file]") }

func (s *Screen) chooseFile() { s.fileInput().Call("click") }

func (s *Screen) openChosen(ctx app.Context, _ app.Event) {
	s.open(ctx, s.fileInput().Get("files").Index(0))
	s.fileInput().Set("value", "") // or choosing the same file again would raise no event
}

func holdsFiles(e app.Event) bool {
	return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
}

func allowFileDrop(ctx app.Context, e app.Event) {
	if ctx.PreventUpdate(); holdsFiles(e) {
		e.PreventDefault()
	}
}

func (s *Screen) openDropped(ctx app.Context, e app.Event) {
	if holdsFiles(e) {
		e.PreventDefault()
		s.open(ctx, e.Get("dataTransfer").Get("files").Index(0))
	}
}

// open reads a file in the browser. One that cannot be taken leaves the text as it was.
func (s *Screen) open(ctx app.Context, file app.Value) {
	if !file.Truthy() {
		return
	}
	s.opening++
	name, turn := file.Get("name").String(), s.opening
	var settled app.Func
	settled = app.FuncOf(func(_ app.Value, args []app.Value) any {
		settled.Release()
		ctx.Dispatch(func(app.Context) {
			if turn == s.opening {
				s.takeFile(name, args[0])
			}
		})
		return nil
	})
	// One byte over the limit is enough to be refused, and a film is not read into memory.
	file.Call("slice", 0, capture.MaxFileBytes+1).Call("arrayBuffer").Call("then", settled, settled)
}

// takeFile gets an ArrayBuffer, or the error of a file that could not be read.
func (s *Screen) takeFile(name string, result app.Value) {
	if result.Get("byteLength").IsUndefined() {
		s.rejected = s.T("bench.unreadable")
		return
	}
	content := make([]byte, result.Get("byteLength").Int())
	app.CopyBytesToGo(content, app.Window().Get("Uint8Array").New(result))
	text, err := capture.Decode(content)
	if refusal, refused := errors.AsType[capture.Refusal](err); refused {
		s.rejected = refusal.Text(s.Catalog)
		return
	}
	s.work.replace(draft{text: text, file: name}.filled())
	s.changed()
	s.showText()
	s.scrollTo("[data-findings]", "nearest") // on a phone they are below the fold
}
