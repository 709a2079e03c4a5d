//go:build js

package browser

import (
	"net/url"
	"strings"
	"syscall/js"

	"example.com/sselab/app/navigation"
)

// Window is the browser's tab. It implements navigation.Window.
type Window struct{}

func document() js.Value { return js.Global().Get("document") }
func history() js.Value  { return js.Global().Get("history") }
func location() js.Value { return js.Global().Get("location") }

// Address implements navigation.Window.
func (Window) Address() *url.URL {
	part := func(name string) string { return location().Get(name).String() }
	address, err := url.Parse(part("href"))
	if err != nil { // a browser takes a stray "%", and Go does not
		return &url.URL{Scheme: strings.TrimSuffix(part("protocol"), ":"), Host: part("host"), Path: part("pathname")}
	}
	return address
}

// Push keeps how far the page that is left was scrolled.
func (w Window) Push(address *url.URL) {
	w.KeepScroll()
	history().Call("pushState", nil, "", address.String())
}

// Replace implements navigation.Window.
func (Window) Replace(address *url.URL) { history().Call("replaceState", nil, "", address.String()) }

// Load implements navigation.Window.
func (Window) Load(address *url.URL) { location().Call("assign", address.String()) }

// Reload implements navigation.Window.
func (Window) Reload() { location().Call("reload") }

// Parse runs no script of the page, and loads nothing for it.
func (Window) Parse(html string) navigation.Document {
	return readDocument(js.Global().Get("DOMParser").New().Call("parseFromString", html, "text/html"))
}

// Document is that of the page in the tab.
func (Window) Document() navigation.Document { return readDocument(document()) }

const descriptionTag = "meta[name=description]"

// readDocument knows server/internal/site/document.html. Any other page gives empty strings.
func readDocument(d js.Value) navigation.Document {
	attribute := func(selector, name string) string {
		if element := d.Call("querySelector", selector); element.Truthy() {
			return element.Call("getAttribute", name).String()
		}
		return ""
	}
	const script = "script[data-wasm]"
	read := navigation.Document{
		Title:       d.Get("title").String(),
		Description: attribute(descriptionTag, "content"),
		Assets: attribute(script, "src") + attribute(script, "data-wasm") + attribute(script, "data-catalog") +
			attribute("link[rel=stylesheet]", "href"),
	}
	if boot := d.Call("getElementById", "boot"); boot.Truthy() {
		read.Boot = boot.Get("textContent").String()
	}
	return read
}

// Describe gives the tab another page's title and description.
func (Window) Describe(d navigation.Document) {
	document().Set("title", d.Title)
	document().Call("querySelector", descriptionTag).Set("content", d.Description)
}

// KeepScroll notes in the tab's history how far the page is scrolled. The browser does too, but on Back it restores
// that at once, while the page that is being left is still on the screen and may be too short for it.
func (Window) KeepScroll() {
	state := newObject()
	state.Set("scroll", js.Global().Get("scrollY"))
	history().Call("replaceState", state, "")
}

// KeptScroll is what KeepScroll noted for the present entry of the history, or 0.
func (Window) KeptScroll() float64 {
	if state := history().Get("state"); state.Truthy() && state.Get("scroll").Truthy() {
		return state.Get("scroll").Float()
	}
	return 0
}

// ScrollTo scrolls the page to that many pixels from its top.
func (Window) ScrollTo(y float64) { js.Global().Call("scrollTo", 0, y) }

// FocusHeading makes a screen reader name the new page, and the next Tab go into it.
func (Window) FocusHeading() {
	if heading := document().Call("querySelector", "main h1"); heading.Truthy() {
		options := newObject()
		options.Set("preventScroll", true)
		heading.Set("tabIndex", -1)
		heading.Call("focus", options)
	}
}

// JumpToFragment has the browser scroll to what the address names after "#", and match it with :target.
func (Window) JumpToFragment() {
	if l := location(); l.Get("hash").Truthy() {
		l.Call("replace", l.Get("href"))
	}
}

// ClickedLink is where a click leads in this tab, or "" if it is no plain click on a link to a page.
func ClickedLink(click js.Value) string {
	for _, special := range []string{"defaultPrevented", "button", "ctrlKey", "metaKey", "shiftKey", "altKey"} {
		if click.Get(special).Truthy() {
			return ""
		}
	}
	link := closest(click, "a[href]:not([target], [download])")
	if !link.Truthy() {
		return ""
	}
	return link.Get("href").String()
}

// closest is the element around an event's target that matches, or null.
func closest(event js.Value, selector string) js.Value {
	if target := event.Get("target"); target.InstanceOf(js.Global().Get("Element")) {
		return target.Call("closest", selector)
	}
	return js.Null()
}
