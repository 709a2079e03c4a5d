//go:build js

package browser

import (
	"syscall/js"
	"time"

	"example.com/sselab/app/platform"
)

// browser lives as long as the page.
type browser struct {
	serial  func(func())
	port    js.Value // a message to it starts a new task, which a hidden tab does not delay as it does timers
	waiting []func()
}

// New returns the platform. serial must run each function that it is given, in order, on the interface's goroutine.
func New(serial func(func())) platform.Platform {
	channel := js.Global().Get("MessageChannel").New()
	b := &browser{serial: serial, port: channel.Get("port2")}
	channel.Get("port1").Set("onmessage", b.callback(func(js.Value) {
		next := b.waiting[0]
		b.waiting = b.waiting[1:]
		next()
	}))
	return b
}

// callback wraps a function of one argument for JavaScript to call. The caller releases it.
func (b *browser) callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		b.serial(func() { f(args[0]) })
		return nil
	})
}

// inNextTask lets the browser paint and take input before f runs.
func (b *browser) inNextTask(f func()) {
	b.waiting = append(b.waiting, f)
	b.port.Call("postMessage", 0)
}

func (b *browser) Now() time.Time { return time.Now() }

// After uses the browser's timers. In WebAssembly a stopped Go timer can make the runtime sleep through
// a ticker that has just been shortened, as go-app's is for each frame: the page then stands still
// until the next event.
func (b *browser) After(d time.Duration, then func()) func() {
	var fire js.Func
	over := false
	fire = js.FuncOf(func(js.Value, []js.Value) any {
		b.serial(func() {
			if !over {
				over = true
				fire.Release()
				then()
			}
		})
		return nil
	})
	timer := js.Global().Call("setTimeout", fire, (d + time.Millisecond - 1).Milliseconds())
	return func() {
		if !over {
			over = true
			js.Global().Call("clearTimeout", timer)
			fire.Release()
		}
	}
}

func (b *browser) Protocol() string {
	entries := js.Global().Get("performance").Call("getEntriesByType", "navigation")
	if entries.Length() == 0 {
		return ""
	}
	return entries.Index(0).Get("nextHopProtocol").String()
}

func newObject() js.Value { return js.Global().Get("Object").New() }
