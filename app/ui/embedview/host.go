package embedview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/embed"
	"example.com/sselab/app/script"
)

// OnMount takes over from web/js/frame.js, which has kept the host's messages.
// It runs before the screen's, so a lesson begins from the saved progress. Its callbacks last as long as the page.
func (f *Frame) OnMount(ctx app.Context) {
	frameScript := app.Window().Get("sselabFrame")
	post := func(message string) { frameScript.Call("post", message) }
	keeper := &embed.Keeper{
		Progress: &f.Progress, Post: post,
		OnQuestion: f.Refresh, OnFirstRestore: f.OnFirstRestore, OnNewLearner: f.OnNewLearner,
	}
	f.bridge = &embed.Bridge{Lab: f.Lab, Keeper: keeper, Post: post, Act: f.Do, Replay: f.replay}
	if l := f.Boot.Lesson; l != nil {
		keeper.Lesson, keeper.Steps = l.ID, 1+len(l.Pick("", f.Platform.Protocol(), 0).Goals)
		keeper.Report = l.Report
	} else {
		f.bridge.Scenario = f.scenario()
	}
	onMessage := app.FuncOf(func(_ app.Value, args []app.Value) any {
		ctx.Dispatch(func(app.Context) {
			if f.receive(args[0]) {
				f.TakeTurn() // the host's message resumes a paused lab, as a click would
			}
		})
		return nil
	})
	early := frameScript.Call("attach", onMessage)
	for i := range early.Length() {
		f.receive(early.Index(i))
	}
	f.Progress.OnChange(f.Refresh)
	keeper.Open(f.Local, f.Platform)
	f.bridge.Open()
	ctx.Defer(func(app.Context) { frameScript.Call("restoreFocus") })
}

func (f *Frame) receive(message app.Value) (taken bool) {
	err := f.bridge.Receive(message.String())
	if err != nil {
		app.Window().Get("console").Call("warn", "SSE Lab ignored a message:", err.Error())
	}
	return err == nil
}

// scenario is what the address gives after #run=, or nil.
func (f *Frame) scenario() *script.Script {
	link, given := strings.CutPrefix(app.Window().Get("location").Get("hash").String(), "#run=")
	if !given {
		return nil
	}
	run, err := script.Decode(link)
	if err != nil {
		f.Report(err)
		return nil
	}
	return &run
}

func (f *Frame) replay(run script.Script) {
	f.Problem = ""
	f.Lab.History().GoLive()
	f.Lab.Replay(run, f.Report)
}
