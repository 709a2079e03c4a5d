package ui

import (
	"strings"
	"syscall/js"

	"example.com/sselab/app/browser"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/progress"
	"example.com/sselab/app/session"
	"example.com/sselab/app/ui/kit"
)

// visit owns all that one screen holds in the browser. Ending it is to that screen what closing the tab would be,
// so a screen needs no code of its own to let go of its lab, its timers or its listeners.
type visit struct {
	scope     *platform.Scope
	listeners browser.Listeners
	turns     *browser.Turns
	runner    browser.Runner
}

// beginVisit gives a screen's surroundings their browser, and a lab that is yet to be started.
func (p *program) beginVisit(env *kit.Env) *visit {
	v := &visit{scope: platform.NewScope(p.platform), listeners: browser.Listeners{Serial: p.loop.serial}}
	env.Platform, env.Refresh = v.scope, p.loop.refresh
	env.Listen = func(event string, f func()) { v.listeners.On(js.Global(), func(js.Value) { f() }, event) }
	env.Local, env.Tab = browser.Storage("localStorage"), browser.Storage("sessionStorage")
	env.Lasting, env.Class, env.Go = p.lasting, p.member, func(href string) { p.navigator.Follow(env.Origin() + href) }
	if p.member.Joined() {
		env.Local, env.Tab = p.member.Own(p.lasting), p.member.Own(env.Tab)
	}
	v.runner.Serial = p.loop.serial
	config := session.Config{Base: env.Boot.Base, Lang: string(env.Lang), Runner: &v.runner}
	if env.Boot.Embed == nil {
		config.Store, config.StoreKey = env.Tab, "sselab.lab "+env.Boot.Base+env.Boot.Path
		v.keepProgress(env)
	} else {
		env.Tab = noStorage{} // all the frames of a tab would share it, and so would two learners of one LMS
	}
	env.Lab = session.New(env.Platform, config)
	env.Lab.OnChange(func() {
		if env.Lab.RunsScripts() {
			p.loop.refreshAfter(scriptRenderGap)
		} else {
			p.loop.refresh()
		}
	})
	v.turns = browser.TakeTurns(env.Platform, p.loop.serial, env.Lab)
	env.TakeTurn = v.turns.Use
	return v
}

func (v *visit) end() {
	v.turns.Close()
	v.runner.Close()
	v.listeners.Remove()
	v.scope.Close()
}

// keepProgress opens the learner's progress, and follows what other tabs add to it.
func (v *visit) keepProgress(env *kit.Env) {
	env.Progress.OnChange(env.Refresh)
	env.Progress.Open(env.Local)
	env.Class.Watch(&env.Progress)
	v.listeners.On(js.Global(), func(event js.Value) {
		// A page that Back revives has missed the storage events.
		if event.Get("persisted").Truthy() || strings.HasPrefix(event.Get("key").String(), progress.StorageKey) {
			env.Progress.Sync()
		}
	}, "storage", "pageshow")
}

type noStorage struct{}

func (noStorage) Get(string) string        { return "" }
func (noStorage) Set(string, string) error { return nil }
