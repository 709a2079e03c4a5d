package ui

import (
	"strings"
	"syscall/js"

	"example.com/sselab/app/browser"
	"example.com/sselab/app/class/member"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/navigation"
	"example.com/sselab/app/platform"
)

// followClass finds out whether the learner is in a class. Its listeners last as long as the program.
func (p *program) followClass() {
	boot := p.root.view.Boot
	p.lasting = platform.NewFallback(browser.Storage("localStorage"))
	p.member = &member.Member{Config: member.Config{
		Client:   request.Client{Platform: p.platform, Base: boot.Base},
		Storage:  p.lasting,
		Embedded: boot.Embed != nil,
		Hidden:   func() bool { return js.Global().Get("document").Get("hidden").Bool() },
		Changed:  p.loop.refresh,
		Switched: p.showAfresh,
	}}
	if boot.Embed == nil {
		p.member.Open(p.member.Current())
	} else if boot.Embed.Class == "" {
		return
	}
	listeners := browser.Listeners{Serial: p.loop.serial}
	listeners.On(js.Global(), func(event js.Value) {
		// A page that Back revives has missed the storage events, and clearing the storage names no key.
		if key := event.Get("key"); !key.Truthy() || strings.HasPrefix(key.String(), member.StorageKey) {
			p.member.Sync()
		}
	}, "storage", "pageshow")
	listeners.On(js.Global(), func(js.Value) { p.member.Wake() }, "online", "visibilitychange")
	listeners.Before(js.Global(), func(js.Value) { p.member.Used() }, "click", "input", "visibilitychange")
}

// showAfresh begins the present screen again for another learner, who inherits nothing from the one before.
func (p *program) showAfresh() {
	old := p.root.view.Env
	p.root.view.Env = newEnv(old.Boot, old.Catalog)
	p.show(navigation.Page{Document: window.Document(), Data: old.Boot})
}
