package embedview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/embed"
	"example.com/sselab/app/protocol"
)

// OnMount takes over from web/js/frame.js, which has kept the host's messages.
// It runs before the screen's, so a lesson begins from the saved progress. Its callbacks last as long as the page.
func (f *Frame) OnMount(ctx app.Context) {
	script := app.Window().Get("sselabFrame")
	f.bridge = &embed.Bridge{
		Lab: f.Lab, Progress: &f.Progress,
		Post: func(message string) { script.Call("post", message) },
		Act:  func(a protocol.Action) { f.Do(a) },
	}
	if l := f.Boot.Lesson; l != nil {
		f.bridge.Lesson, f.bridge.Steps = l.ID, 1+len(l.Pick("", f.Platform.Protocol(), 0).Goals)
	}
	onMessage := app.FuncOf(func(_ app.Value, args []app.Value) any {
		ctx.Dispatch(func(app.Context) { f.receive(args[0]) })
		return nil
	})
	early := script.Call("attach", onMessage)
	for i := range early.Length() {
		f.receive(early.Index(i))
	}
	// A host that keeps progress knows who is learning, and a shared computer's storage does not.
	if !f.bridge.Restored() {
		f.Progress.Open(f.Local)
	}
	f.Progress.OnChange(f.Refresh)
	f.bridge.Open()
}

func (f *Frame) receive(message app.Value) {
	if err := f.bridge.Receive(message.String()); err != nil {
		app.Window().Get("console").Call("warn", "SSE Lab ignored a message:", err.Error())
	}
}
