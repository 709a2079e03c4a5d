package e2e

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/site"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/classtest"
)

func controlNamed(name string) string { return "[data-control=" + name + "]" }

// openBoard follows the teacher's link.
func openBoard(p *browsertest.Tab, c classtest.Class, query string) {
	p.Open(c.Site + "/teach/" + c.Code + query + "#" + c.Key)
	p.Wait("[data-board=live]")
}

// joinAs fills in the form that the page or frame shows, and returns the learner's return code.
func joinAs(p *browsertest.Tab, name string) (returnCode string) {
	p.Type(controlNamed("name"), name)
	p.Click(controlNamed("join"))
	p.Click("[data-class-status=sent] [data-dialog=membership]")
	returnCode = p.Text("dialog[open] [data-class=return-code]")
	p.Key("Escape")
	p.WaitGone("dialog[open]")
	return returnCode
}

// unfoldAndPress presses a button that stands behind a question of the same name.
func unfoldAndPress(p *browsertest.Tab, name string) {
	p.Click("[data-unfold=" + name + "]")
	p.Click(controlNamed(name))
}

// classFaults is a proxy before the routes of classes. It counts their requests, and spoils those that it is told to.
type classFaults struct {
	mu       sync.Mutex
	requests int
	refused  []string // ends of paths
	streams  map[*faultyStream]struct{}
}

// faultyStream is a board's stream that can be cut, or made to lose all that is written.
type faultyStream struct {
	http.ResponseWriter
	faults *classFaults
	cut    func()
	dead   bool
}

func (s *faultyStream) Write(data []byte) (int, error) {
	s.faults.mu.Lock()
	dead := s.dead
	s.faults.mu.Unlock()
	if dead {
		return len(data), nil
	}
	return s.ResponseWriter.Write(data)
}

func (s *faultyStream) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func withClasses(t *testing.T, config classes.Config) site.Options {
	return site.Options{Classes: classtest.Service(t, config)}
}

func serveWithClassFaults(t *testing.T) (*browsertest.Site, *classFaults) {
	f := &classFaults{streams: map[*faultyStream]struct{}{}}
	return browsertest.Serve(t, browsertest.Options{Site: withClasses(t, classes.Config{}), Wrap: f.wrap}), f
}

func (f *classFaults) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !strings.HasPrefix(r.URL.Path, "/classes"):
			next.ServeHTTP(w, r)
		case f.refuses(r.URL.Path):
			http.Error(w, "Bad Gateway", http.StatusBadGateway)
		case strings.HasSuffix(r.URL.Path, "/events"):
			ctx, cancel := context.WithCancel(r.Context())
			defer cancel()
			stream := &faultyStream{ResponseWriter: w, faults: f, cut: cancel}
			f.locked(func() { f.streams[stream] = struct{}{} })
			defer f.locked(func() { delete(f.streams, stream) })
			next.ServeHTTP(stream, r.WithContext(ctx))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (f *classFaults) locked(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
}

func (f *classFaults) refuses(path string) (refused bool) {
	f.locked(func() {
		f.requests++
		refused = slices.ContainsFunc(f.refused, func(end string) bool { return strings.HasSuffix(path, end) })
	})
	return refused
}

func (f *classFaults) seen() (requests int) {
	f.locked(func() { requests = f.requests })
	return requests
}

// refuse answers 502 to the paths that end so, and to no others.
func (f *classFaults) refuse(ends ...string) { f.locked(func() { f.refused = ends }) }

func (f *classFaults) eachStream(spoil func(*faultyStream)) {
	f.locked(func() {
		for stream := range f.streams {
			spoil(stream)
		}
	})
}
