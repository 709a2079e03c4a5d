//go:build js

package browser

import "syscall/js"

// Styles adds style sheets to the page. One that has loaded stays for as long as the program runs.
type Styles struct {
	// Serial runs each function that it is given, in order, on the interface's goroutine.
	Serial func(func())
}

// Load is navigation.Config's LoadStyles.
func (s Styles) Load(path string, then func(ok bool)) (cancel func()) {
	head := document().Get("head")
	if head.Call("querySelector", `link[rel=stylesheet][href="`+path+`"]`).Truthy() {
		cancelled := false
		s.Serial(func() {
			if !cancelled {
				then(true)
			}
		})
		return func() { cancelled = true }
	}
	link, listeners, loaded := document().Call("createElement", "link"), Listeners{Serial: s.Serial}, false
	link.Set("rel", "stylesheet")
	link.Call("setAttribute", "href", path)
	listeners.On(link, func(event js.Value) {
		listeners.Remove()
		loaded = event.Get("type").String() == "load"
		then(loaded)
	}, "load", "error")
	head.Call("append", link)
	return func() {
		if listeners.Remove(); !loaded { // or the next Load would take it for one that has
			link.Call("remove")
		}
	}
}
