//go:build js

package browser

import (
	"syscall/js"

	"example.com/sselab/app/platform"
)

// streamedFetch reads a response's body one chunk at a time.
type streamedFetch struct {
	browser   *browser
	on        platform.BodyHandlers
	cancelled bool
}

func (b *browser) FetchStream(r platform.Request, on platform.BodyHandlers) func() {
	f := &streamedFetch{browser: b, on: on}
	abort := js.Global().Get("AbortController").New()
	b.await(js.Global().Call("fetch", r.URL, fetchOptions(r, abort.Get("signal"))), f.onResponse, func() {
		if !f.cancelled {
			on.Head(platform.Head{})
		}
		f.end(true)
	})
	return func() {
		f.cancelled = true
		abort.Call("abort")
	}
}

func (f *streamedFetch) onResponse(response js.Value) {
	if f.cancelled {
		return
	}
	head := platform.Head{Status: response.Get("status").Int()}
	if location := response.Get("headers").Call("get", "Location"); !location.IsNull() {
		head.Location = location.String()
	}
	f.on.Head(head)
	if body := response.Get("body"); body.Truthy() && !f.cancelled {
		f.read(body.Call("getReader"))
		return
	}
	f.end(false)
}

func (f *streamedFetch) read(reader js.Value) {
	f.browser.await(reader.Call("read"), func(result js.Value) {
		if f.cancelled || result.Get("done").Bool() {
			f.end(false)
			return
		}
		value := result.Get("value")
		chunk := make([]byte, value.Length())
		js.CopyBytesToGo(chunk, value)
		f.on.Chunk(chunk)
		f.read(reader)
	}, func() { f.end(true) })
}

func (f *streamedFetch) end(broken bool) {
	if !f.cancelled {
		f.on.End(broken)
	}
}

func (b *browser) NewTextDecoder() platform.TextDecoder {
	decoder := js.Global().Get("TextDecoder").New()
	return func(chunk []byte, stream bool) string {
		bytes, options := js.Global().Get("Uint8Array").New(len(chunk)), newObject()
		js.CopyBytesToJS(bytes, chunk)
		options.Set("stream", stream)
		return decoder.Call("decode", bytes, options).String()
	}
}
