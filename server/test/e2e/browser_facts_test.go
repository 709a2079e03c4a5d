package e2e

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"

	"example.com/sselab/server/test/browsertest"
)

// These tests use no product code. They hold what the design assumes of browsers,
// so that a new version cannot change it unseen.

type cannedResponse struct {
	status            int // 0 is 200
	contentType, body string
}

// cannedStreams answers each attempt at /stream/N with the next response of script N, and then with 204.
type cannedStreams struct {
	scripts [][]cannedResponse
	mu      sync.Mutex
	cursors map[int][]string // the Last-Event-ID of each attempt
}

func (c *cannedStreams) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	n, _ := strconv.Atoi(r.PathValue("script"))
	c.mu.Lock()
	defer c.mu.Unlock()
	response := cannedResponse{status: http.StatusNoContent}
	if attempt := len(c.cursors[n]); attempt < len(c.scripts[n]) {
		response = c.scripts[n][attempt]
	}
	c.cursors[n] = append(c.cursors[n], r.Header.Get("Last-Event-ID"))
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "text/event-stream")
	if response.contentType != "" {
		w.Header().Set("Content-Type", response.contentType)
	}
	w.WriteHeader(max(response.status, http.StatusOK))
	_, _ = io.WriteString(w, response.body)
}

func openBarePage(t *testing.T, b browsertest.Browser, http2 bool, mux *http.ServeMux) *browsertest.Tab {
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><meta charset=utf-8><p>bare")
	})
	site := browsertest.Serve(t, browsertest.Options{HTTP2: http2, Wrap: func(http.Handler) http.Handler {
		return mux
	}})
	p := b.NewTab(t)
	p.Open(site.URL + "/")
	return p
}

func TestWhatEventSourceSendsWhenItReconnects(t *testing.T) {
	t.Parallel()
	first := cannedResponse{body: "retry: 10\n\nid: 1\ndata: a\n\n"}
	type fact struct {
		name    string
		then    cannedResponse
		cursors []string // of the attempts after the first
	}
	facts := []fact{
		{"an empty 200 keeps it and its cursor", cannedResponse{}, []string{"1", "1"}},
		{"a comment changes nothing", cannedResponse{body: ": keepalive\n\n"}, []string{"1", "1"}},
		{"a frame cut before its blank line leaves the cursor", cannedResponse{body: "id: 2\ndata: b\n"},
			[]string{"1", "1"}},
		{"a named event moves the cursor with no listener", cannedResponse{body: "id: 2\nevent: cursor\ndata: {}\n\n"},
			[]string{"1", "2"}},
		{"an event with no id leaves the cursor", cannedResponse{body: "event: resync\ndata: {}\n\n"},
			[]string{"1", "1"}},
		{"an empty id clears the cursor", cannedResponse{body: "id:\ndata: b\n\n"}, []string{"1", ""}},
		{"a wrong content type is final", cannedResponse{contentType: "text/html", body: "<p>"}, []string{"1"}},
	}
	for _, status := range []int{204, 401, 429, 500, 502, 503} {
		facts = append(facts, fact{fmt.Sprint(status, " is final"), cannedResponse{status: status}, []string{"1"}})
	}
	browsertest.InAll(t, func(t *testing.T, b browsertest.Browser) {
		for _, http2 := range []bool{false, true} {
			streams, mux := &cannedStreams{cursors: map[int][]string{}}, http.NewServeMux()
			for _, f := range facts {
				streams.scripts = append(streams.scripts, []cannedResponse{first, f.then})
			}
			mux.Handle("/stream/{script}", streams)
			p := openBarePage(t, b, http2, mux)
			for range 2 { // the second time shows that a new object sends no cursor
				p.Eval(fmt.Sprintf(`window.sources = Array.from({length: %d}, (_, n) =>
					new EventSource("/stream/" + n))`, len(facts)), nil)
				p.WaitFor(`sources.every((s) => s.readyState === EventSource.CLOSED)`)
			}
			streams.mu.Lock()
			for n, f := range facts {
				if want := slices.Concat([]string{""}, f.cursors, []string{""}); !slices.Equal(streams.cursors[n],
					want) {
					t.Errorf("%s (HTTP/2 %t): sent %q, want %q", f.name, http2, streams.cursors[n], want)
				}
			}
			streams.mu.Unlock()
		}
	})
}

func TestOpenFiresOnAComment(t *testing.T) {
	t.Parallel()
	browsertest.InAll(t, func(t *testing.T, b browsertest.Browser) {
		mux := http.NewServeMux()
		mux.HandleFunc("/stream", func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "text/event-stream")
			fmt.Fprint(w, ": open\n\n")
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		})
		p := openBarePage(t, b, false, mux)
		p.Eval(`window.source = new EventSource("/stream")`, nil)
		p.WaitFor(`source.readyState === EventSource.OPEN`)
	})
}
