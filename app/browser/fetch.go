//go:build js

package browser

import (
	"syscall/js"

	"example.com/sselab/app/platform"
)

func (b *browser) Fetch(r platform.Request, then func(platform.Response)) func() {
	abort := js.Global().Get("AbortController").New()
	cancelled := false
	finish := func(response platform.Response) {
		if !cancelled {
			then(response)
		}
	}
	fail := func() { finish(platform.Response{}) }
	b.await(js.Global().Call("fetch", r.URL, fetchOptions(r, abort.Get("signal"))), func(response js.Value) {
		b.await(response.Call("text"), func(body js.Value) {
			finish(platform.Response{Status: response.Get("status").Int(), Body: body.String()})
		}, fail)
	}, fail)
	return func() {
		cancelled = true
		abort.Call("abort")
	}
}

func fetchOptions(r platform.Request, signal js.Value) js.Value {
	options := newObject()
	options.Set("signal", signal)
	options.Set("cache", "no-store") // otherwise a held fetch blocks the next one of the same URL
	if r.Method != "" {
		options.Set("method", r.Method)
	}
	if r.Body != "" {
		options.Set("body", r.Body)
	}
	headers := newObject()
	if r.Bearer != "" {
		headers.Set("Authorization", "Bearer "+r.Bearer)
	}
	for _, h := range r.Headers {
		headers.Set(h.Name, h.Value)
	}
	options.Set("headers", headers)
	return options
}

// await calls one of its functions when the promise settles, which an aborted fetch also does.
func (b *browser) await(promise js.Value, resolved func(js.Value), rejected func()) {
	var onResolve, onReject js.Func
	release := func() {
		onResolve.Release()
		onReject.Release()
	}
	onResolve = b.callback(func(value js.Value) {
		release()
		resolved(value)
	})
	onReject = b.callback(func(js.Value) {
		release()
		rejected()
	})
	promise.Call("then", onResolve, onReject)
}
