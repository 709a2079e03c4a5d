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

// Turns joins a lab's turns.Keeper to the page's events. Where labs need not take turns it does nothing.
type Turns struct {
	keeper    *turns.Keeper // nil where there is no need
	page      turnsPage
	listeners Listeners
}

// TakeTurns has the lab share the browser's connections with the labs in other tabs and frames, until Close.
func TakeTurns(p platform.Platform, serial func(func()), lab turns.Lab) *Turns {
	if !turns.Needed(p.Protocol()) {
		return &Turns{}
	}
	t := &Turns{page: turnsPage{channel: openChannel()}, listeners: Listeners{Serial: serial}}
	t.keeper = turns.Keep(turns.Config{
		Platform: p, Lab: lab, Page: t.page,
		Host:     location().Get("host").String(),
		ProbeURL: document().Call("querySelector", "link[rel=icon]").Call("getAttribute", "href").String(),
	})
	t.hearOthers()
	t.followLearner()
	return t
}

// Use is for a use of the lab other than the learner's clicks and input, which are noticed anyway.
func (t *Turns) Use() {
	if t.keeper != nil {
		t.keeper.Use()
	}
}

// TurnAway frees a connection for the next page, if the lab holds them all.
func (t *Turns) TurnAway() {
	if t.keeper != nil {
		t.keeper.TurnAway()
	}
}

// Close tells the other labs that this one is gone.
func (t *Turns) Close() {
	if t.keeper == nil {
		return
	}
	t.listeners.Remove()
	t.keeper.Close()
	t.keeper = nil
	if t.page.ReachesAll() {
		t.page.channel.Call("close")
	}
}

func (t *Turns) hearOthers() {
	receive := func(event js.Value) {
		if data := event.Get("data"); data.Type() == js.TypeObject && data.Get(turnsField).Type() == js.TypeString {
			t.keeper.Receive(data.Get(turnsField).String())
		}
	}
	if t.page.ReachesAll() {
		t.listeners.On(t.page.channel, receive, "message")
	}
	if framed() {
		t.listeners.On(js.Global(), receive, "message")
	}
}

func (t *Turns) followLearner() {
	window := js.Global()
	t.listeners.Before(window, func(event js.Value) {
		if !closest(event, "a[href]").Truthy() { // a link leads away from the lab
			t.keeper.Use()
		}
	}, "click", "input")
	// A browser asks for the next page before it ends this one, and only beforeunload comes earlier.
	t.listeners.On(window, func(js.Value) { t.keeper.TurnAway() }, "beforeunload")
	t.listeners.On(window, func(js.Value) { t.keeper.Sleep() }, "pagehide")
	t.listeners.On(document(), func(js.Value) { t.keeper.Sleep() }, "freeze")
	t.listeners.On(document(), func(js.Value) {
		if t.page.Hidden() {
			t.keeper.TurnAway()
		} else {
			t.keeper.Return()
		}
	}, "visibilitychange")
	if framed() { // the learner may be about to start the frame beside this one
		t.listeners.On(window, func(js.Value) { t.keeper.TurnAway() }, "blur")
	}
}

// turnsPage implements turns.Page.
type turnsPage struct {
	channel js.Value // undefined where there is none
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
func (p turnsPage) Hidden() bool     { return document().Get("hidden").Bool() }
func (p turnsPage) Focused() bool    { return document().Call("hasFocus").Bool() }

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
