//go:build js

package browser

import (
	"syscall/js"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/turns"
)

const (
	turnsChannel = "sselab.turns"
	turnsField   = "sselabTurns" // of a message, since a frame's other messages come the same way
)

// TakeTurns has the lab share the browser's connections with the labs in other tabs and frames, until stop is
// called. It notices the learner's clicks and input by itself; use is for any other way of using the lab.
func TakeTurns(p platform.Platform, serial func(func()), lab turns.Lab) (use, stop func()) {
	if !turns.Needed(p.Protocol()) {
		return func() {}, func() {}
	}
	window, document := js.Global(), js.Global().Get("document")
	page := turnsPage{document: document, channel: openChannel()}
	keeper := turns.Keep(turns.Config{
		Platform: p, Lab: lab, Page: page,
		Host:     window.Get("location").Get("host").String(),
		ProbeURL: document.Call("querySelector", "link[rel=icon]").Call("getAttribute", "href").String(),
	})

	listeners := &Listeners{Serial: serial}
	receive := func(event js.Value) {
		if data := event.Get("data"); data.Type() == js.TypeObject && data.Get(turnsField).Type() == js.TypeString {
			keeper.Receive(data.Get(turnsField).String())
		}
	}
	if page.ReachesAll() {
		listeners.On(page.channel, receive, "message")
	}
	if framed() {
		listeners.On(window, receive, "message")
	}
	followLearner(listeners, keeper, page)

	return keeper.Use, func() {
		listeners.Remove()
		keeper.Close()
		if page.ReachesAll() {
			page.channel.Call("close")
		}
	}
}

func followLearner(listeners *Listeners, keeper *turns.Keeper, page turnsPage) {
	window := js.Global()
	listeners.On(window, func(js.Value) { keeper.Use() }, "click", "input")
	// A browser asks for the next page before it ends this one, and only beforeunload comes earlier.
	listeners.On(window, func(js.Value) { keeper.TurnAway() }, "beforeunload")
	listeners.On(window, func(js.Value) { keeper.Sleep() }, "pagehide", "freeze")
	listeners.On(page.document, func(js.Value) {
		if page.Hidden() {
			keeper.TurnAway()
		} else {
			keeper.Return()
		}
	}, "visibilitychange")
	if framed() { // the learner may be about to start the frame beside this one
		listeners.On(window, func(event js.Value) {
			if event.Get("target").Equal(window) {
				keeper.TurnAway()
			}
		}, "blur")
	}
}

// turnsPage implements turns.Page.
type turnsPage struct {
	document js.Value
	channel  js.Value // undefined where there is none
}

// openChannel returns undefined in a sandbox, where a channel reaches nobody,
// and in a frame of a Firefox that blocks third-party cookies, where opening one throws.
func openChannel() (channel js.Value) {
	if js.Global().Get("origin").String() == "null" {
		return js.Undefined()
	}
	defer func() {
		if recover() != nil {
			channel = js.Undefined()
		}
	}()
	return js.Global().Get("BroadcastChannel").New(turnsChannel)
}

func framed() bool { return !js.Global().Get("parent").Equal(js.Global()) }

func (p turnsPage) ReachesAll() bool { return !p.channel.IsUndefined() }
func (p turnsPage) Hidden() bool     { return p.document.Get("hidden").Bool() }
func (p turnsPage) Focused() bool    { return p.document.Call("hasFocus").Bool() }

func (p turnsPage) Post(text string) {
	message := newObject()
	message.Set(turnsField, text)
	if p.ReachesAll() {
		p.channel.Call("postMessage", message)
	}
	if top := js.Global().Get("top"); framed() && top.Truthy() {
		postToFrames(top, message)
	}
}

// postToFrames reaches sandboxed labs, which no channel does. A window that has frames of its own is a host page,
// and is spared the message. A claim holds no secret, so any other frame may read it.
func postToFrames(window, message js.Value) {
	frames := window.Length()
	if frames == 0 && !window.Equal(js.Global()) {
		window.Call("postMessage", message, "*")
	}
	for i := range frames {
		postToFrames(window.Index(i), message)
	}
}
