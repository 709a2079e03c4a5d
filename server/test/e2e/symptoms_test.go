package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
)

func TestSymptomsAreSearchedAndPrintAsTheChecklist(t *testing.T) {
	t.Parallel()
	site, tab := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
	tab.Viewport(390, 844)
	tab.Open(site.URL + "/symptoms")
	wantNoSidewaysScroll(t, tab)
	tab.Wait("header nav a[href^='/client']")
	tab.Type("[name=q]", "dead after the phone slept")
	tab.Click("form button")
	tab.Wait("[data-symptom=sleep]:first-child")
	tab.DevTools("Emulation.setEmulatedMedia", browsertest.Params{"media": "print"}, nil)
	tab.WaitFor(`!document.querySelector(".symptom").checkVisibility() && checklist.checkVisibility()`)
}

func TestAPreviewOpensItsStepAndSavesNoProgress(t *testing.T) {
	t.Parallel()
	tab, site := visit(t, "/lessons/restart?step=takeaway")
	tab.Wait("[data-state=finished]")
	tab.Click("[data-notice=preview] a[href$='step=fix']")
	waitStep(tab, "fix", "working")
	tab.OpenLessonAt(site.URL, "restart", lesson.Place{})
	waitStep(tab, "predict", "predicting")
	tab.WaitText("[data-dialog=progress]", "0 of ")
}

// These hold what the page on symptoms says of browsers.

func TestWhatAnotherOriginMustAllow(t *testing.T) {
	t.Parallel()
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, values := range r.URL.Query() {
			w.Header().Set("Access-Control-Allow-"+name, values[0])
		}
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprintf(w, "data: cookie %s\n\n", r.Header.Get("Cookie"))
	}))
	t.Cleanup(other.Close)
	browsertest.InBothIfWide(t, func(t *testing.T, b browsertest.Browser) {
		tab := openBarePage(t, b, false, http.NewServeMux())
		for _, c := range []struct {
			allow       string
			credentials bool
			want        string
		}{
			{"", false, "state 2"},
			{"Origin=*", false, "cookie "},
			{"Origin=*&Credentials=true", true, "state 2"},
			{"Origin=OURS", true, "state 2"},
			{"Origin=OURS&Credentials=true", true, "cookie a=1"},
		} {
			var got string
			tab.Eval(fmt.Sprintf(`new Promise((resolve) => {
				document.cookie = "a=1";
				const source = new EventSource(%s.replace("OURS", origin), {withCredentials: %v});
				source.onmessage = (event) => { source.close(); resolve(event.data); };
				source.onerror = () => resolve("state " + source.readyState);
			})`, browsertest.JS(other.URL+"/?"+c.allow), c.credentials), &got)
			if got != c.want {
				t.Errorf("%+v: got %q", c, got)
			}
		}
	})
}

func TestAFrozenTabGetsItsEventsWhenItWakes(t *testing.T) {
	t.Parallel()
	frozen, written := make(chan struct{}), make(chan struct{})
	mux := http.NewServeMux()
	mux.HandleFunc("/stream", func(w http.ResponseWriter, r *http.Request) {
		send := func(text string) {
			fmt.Fprint(w, text)
			_ = http.NewResponseController(w).Flush()
		}
		w.Header().Set("Content-Type", "text/event-stream")
		send(": open\n\n")
		select {
		case <-frozen:
			send("data: 1\n\ndata: 2\n\n")
			close(written)
		case <-r.Context().Done():
		}
		<-r.Context().Done()
	})
	tab := openBarePage(t, browsertest.Chromium, false, mux)
	tab.Eval(`new Promise((resolve) => {
		window.seen = [];
		for (const type of ["freeze", "resume"]) document.addEventListener(type, () => seen.push(type));
		window.source = Object.assign(new EventSource("/stream"), {onopen: () => resolve(), onmessage: (e) =>
			seen.push(e.data)});
	})`, nil)
	// a tab in use never freezes
	tab.DevTools("Emulation.setFocusEmulationEnabled", browsertest.Params{"enabled": false}, nil)
	tab.DevTools("Page.setWebLifecycleState", browsertest.Params{"state": "frozen"}, nil)
	tab.WaitFor(`seen.includes("freeze")`)
	close(frozen)
	<-written
	tab.DevTools("Page.setWebLifecycleState", browsertest.Params{"state": "active"}, nil)
	tab.WaitFor(`seen.length >= 4`)
	var seen string
	if tab.Eval(`seen.join()`, &seen); seen != "freeze,resume,1,2" {
		t.Errorf("got %s", seen)
	}
	tab.Eval(`source.close()`, nil)
}
