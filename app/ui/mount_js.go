package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/browser"
	"example.com/sselab/app/session"
)

// OnMount gives the page its browser. go-app calls it before any other component's.
func (r *Root) OnMount(ctx app.Context) {
	// Links load pages as usual: go-app would take them over, and add to a host page's history.
	for _, handler := range []string{"onclick", "onpopstate"} {
		app.Window().Set(handler, nil)
	}
	loop := newLoop(ctx, &r.pace)
	env := r.view.Env
	env.Refresh = loop.refresh
	env.Platform = browser.New(loop.serial)
	env.Local, env.Tab = browser.Storage("localStorage"), browser.Storage("sessionStorage")
	config := session.Config{Base: env.Boot.Base}
	if env.Boot.Embed == nil {
		config.Store, config.StoreKey = env.Tab, "sselab.lab "+env.Boot.Base+env.Boot.Path
		r.keepProgress(loop)
	} else {
		env.Tab = noStorage{} // all the frames of a tab would share it, and so would two learners of one LMS
	}
	env.Lab = session.New(env.Platform, config)
	env.Lab.OnChange(env.Refresh)
	env.TakeTurn, _ = browser.TakeTurns(env.Platform, loop.serial, env.Lab)
	ctx.Defer(func(app.Context) {
		app.Window().Get("document").Get("documentElement").Get("dataset").Set("frontend", "running")
	})
}

type noStorage struct{}

func (noStorage) Get(string) string        { return "" }
func (noStorage) Set(string, string) error { return nil }
