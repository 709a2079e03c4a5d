package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// renderGap is the least time between renders that the lab causes. A burst changes it thousands of times a second.
const renderGap = 60 * time.Millisecond

// scriptRenderGap takes its place beside a learner's script, whose drills would otherwise wait behind the renders.
const scriptRenderGap = 200 * time.Millisecond

// loop joins the lab's callbacks to go-app's one goroutine, and paces the renders that they ask for.
// It lives as long as the program.
type loop struct {
	*pace
	ctx    app.Context
	update app.Func
}

func newLoop(ctx app.Context, p *pace) *loop {
	return &loop{pace: p, ctx: ctx, update: app.FuncOf(func(app.Value, []app.Value) any {
		ctx.Update()
		return nil
	})}
}

// serial runs f on go-app's goroutine, and causes no render.
func (l *loop) serial(f func()) {
	l.ctx.Dispatch(func(ctx app.Context) {
		ctx.PreventUpdate()
		f()
	})
}

// afterRender renders the page once all that is already queued has run, and then calls f.
func (l *loop) afterRender(f func()) {
	l.ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { f() }) })
}

// refresh uses the browser's timer: one of Go's that is due would add the render to the task that asks for it.
func (l *loop) refresh() { l.refreshAfter(renderGap) }

// refreshAfter is refresh with another least time since the last render.
func (l *loop) refreshAfter(gap time.Duration) {
	if !l.due {
		l.due = true
		app.Window().Call("setTimeout", l.update, max(gap-time.Since(l.lastRender), 0).Milliseconds())
	}
}
