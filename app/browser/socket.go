//go:build js

package browser

import (
	"strings"
	"syscall/js"

	"example.com/sselab/app/platform"
)

type socket struct {
	value    js.Value
	handlers map[string]js.Func // by property; nil once closed
}

func (b *browser) Socket(path string, on platform.SocketHandlers) platform.Socket {
	scheme := strings.Replace(location().Get("protocol").String(), "http", "ws", 1)
	s := &socket{
		value:    js.Global().Get("WebSocket").New(scheme + "//" + location().Get("host").String() + path),
		handlers: map[string]js.Func{},
	}
	listen := func(property string, f func(event js.Value)) {
		s.handlers[property] = b.callback(func(event js.Value) {
			if s.handlers != nil {
				f(event)
			}
		})
		s.value.Set(property, s.handlers[property])
	}
	listen("onopen", func(js.Value) { on.Open() })
	listen("onmessage", func(event js.Value) { on.Message(event.Get("data").String()) })
	listen("onclose", func(event js.Value) {
		s.Close()
		on.Closed(event.Get("code").Int())
	})
	return s
}

func (s *socket) Send(text string) {
	const readyStateOpen = 1
	if s.value.Get("readyState").Int() == readyStateOpen {
		s.value.Call("send", text)
	}
}

func (s *socket) Close() {
	for property, handler := range s.handlers {
		s.value.Set(property, js.Null())
		handler.Release()
	}
	s.handlers = nil
	s.value.Call("close")
}
