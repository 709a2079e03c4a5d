package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

// halfOfTheWasm sends the first half of the WebAssembly, and the rest once release is closed.
func halfOfTheWasm(release <-chan struct{}) func(http.Handler) http.Handler {
	return func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, ".wasm") {
				site.ServeHTTP(w, r)
				return
			}
			whole := httptest.NewRecorder()
			site.ServeHTTP(whole, r)
			maps.Copy(w.Header(), whole.Header())
			_, _ = w.Write(whole.Body.Next(whole.Body.Len() / 2))
			_ = http.NewResponseController(w).Flush()
			select {
			case <-release:
				_, _ = whole.Body.WriteTo(w)
			case <-r.Context().Done():
			}
		})
	}
}

func TestAPredictionIsAnsweredWhileTheWasmDownloads(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	site := browsertest.Serve(t, browsertest.Options{Wrap: halfOfTheWasm(release)})
	p := browsertest.Chromium.NewTab(t)
	p.Open(site.URL + "/lessons/restart")
	const bar = `document.querySelector("progress.download")`
	p.WaitFor(bar + ".checkVisibility() && " + bar + ".position > 0.2 && " + bar + ".position < 0.8")

	const first, second = ".answers li:nth-child(1) [data-answer]", ".answers li:nth-child(2) [data-answer]"
	answer := p.Attr(second, "data-answer")
	p.Click(first)
	p.Click(second)
	p.Reload()
	p.Wait(second + "[aria-pressed=true]")
	p.Wait(first + "[aria-pressed=false]")
	p.WaitFor(`document.querySelector(".answered-early").checkVisibility()`)

	close(release)
	p.Wait("html[data-frontend=running] .lesson:not([data-state=loading], [data-state=predicting])")
	p.WaitFor(bar + ".position === 1 && !" + bar + ".checkVisibility()")
	if !p.Is(`JSON.parse(sessionStorage["sselab.place /lessons/restart"]).place.answer === ` + browsertest.JS(answer)) {
		t.Errorf("the lesson did not take the answer %q", answer)
	}
	if p.Is("history.state?.answer") {
		t.Error("the answer would be given again after a restart of the lesson")
	}
}
