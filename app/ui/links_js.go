package ui

import (
	"syscall/js"
	"time"

	"example.com/sselab/app/browser"
	"example.com/sselab/app/navigation"
)

// keepScrollEvery keeps well below the rate at which Safari refuses to change the history.
const keepScrollEvery = 500 * time.Millisecond

var window browser.Window

// followLinks shows the site's other pages in the running program. Its listeners last as long as the program.
func (p *program) followLinks() {
	navigator := navigation.New(navigation.Config{
		Platform: p.platform, Window: window,
		First:   navigation.Page{Document: window.Document(), Data: p.root.view.Boot},
		Waiting: p.waitForPage, Show: p.show,
		LoadStyles: browser.Styles{Serial: p.loop.serial}.Load,
	})
	p.navigator = navigator
	listeners := browser.Listeners{Serial: p.loop.serial}
	listeners.On(js.Global(), func(click js.Value) {
		if href := browser.ClickedLink(click); href != "" && navigator.Follow(href) {
			click.Call("preventDefault")
		}
	}, "click")
	listeners.On(js.Global(), func(js.Value) { navigator.Traversed() }, "popstate")

	due := false
	listeners.On(js.Global(), func(js.Value) {
		if due {
			return
		}
		due = true
		p.platform.After(keepScrollEvery, func() {
			if due = false; !navigator.Busy() { // or the address may be another page's already
				window.KeepScroll()
			}
		})
	}, "scroll")
}

func (p *program) waitForPage(waiting bool) {
	rootElement().Call("toggleAttribute", "data-leaving", waiting)
	if waiting {
		p.visit.turns.TurnAway()
	}
}

// show replaces the screen, and then scrolls and moves the focus as a page load would.
func (p *program) show(page navigation.Page) {
	old := p.root.view.Env
	env := newEnv(page.Data, old.Catalog)
	p.visit.end()
	p.visit = p.beginVisit(env)
	_ = env.Progress.Import(old.Progress.All().Compact()) // for a browser that stores nothing
	p.root.view.Env = env
	p.root.screens++
	window.Describe(page.Document)

	scroll := window.KeptScroll()
	p.loop.afterRender(func() {
		window.ScrollTo(scroll)
		// The screen's OnMount has yet to run, and may change how long the page is.
		p.loop.afterRender(func() {
			window.FocusHeading()
			if page.Revisited {
				window.ScrollTo(scroll)
			} else {
				window.JumpToFragment()
			}
		})
	})
}
