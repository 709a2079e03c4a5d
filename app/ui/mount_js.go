package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/browser"
	"example.com/sselab/app/class/member"
	"example.com/sselab/app/navigation"
	"example.com/sselab/app/platform"
)

// program is what outlasts every screen.
type program struct {
	root     *Root
	loop     *loop
	platform platform.Platform
	member   *member.Member
	lasting  *platform.Fallback
	// navigator is nil in an embed.
	navigator *navigation.Navigator
	visit     *visit // of the screen that is shown
}

// OnMount gives the first screen its browser. go-app calls it before any other component's.
func (r *Root) OnMount(ctx app.Context) {
	// go-app would take over every link, and in an embed add to the host page's history.
	for _, handler := range []string{"onclick", "onpopstate"} {
		app.Window().Set(handler, nil)
	}
	p := &program{root: r, loop: newLoop(ctx, &r.pace)}
	p.platform = browser.New(p.loop.serial)
	p.followClass()
	p.visit = p.beginVisit(r.view.Env)
	if r.view.Boot.Embed == nil {
		p.followLinks()
	}
	ctx.Update() // what was prerendered knows nothing of the browser's class
	ctx.Defer(func(app.Context) { rootElement().Get("dataset").Set("frontend", "running") })
}

func rootElement() app.Value { return app.Window().Get("document").Get("documentElement") }
