package examplestest

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"
)

// network is a proxy between the browser and a server, whose faults a test switches on.
type network struct {
	URL   string
	proxy *httputil.ReverseProxy

	mu       sync.Mutex
	streams  map[*http.Request]*proxiedStream
	attempts int                           // requests for a stream so far
	faults   map[string][]http.HandlerFunc // by path: these answer its next requests, one each
}

type proxiedStream struct {
	http.ResponseWriter
	cut     context.CancelFunc
	done    <-chan struct{}
	network *network
	resumed chan struct{} // nil unless the stream is stalled
}

func newNetwork(t *testing.T, s *Server) *network {
	target, _ := url.Parse(s.URL)
	n := &network{
		proxy:   httputil.NewSingleHostReverseProxy(target),
		streams: map[*http.Request]*proxiedStream{}, faults: map[string][]http.HandlerFunc{},
	}
	n.proxy.ErrorLog, n.proxy.Transport = log.New(io.Discard, "", 0), &http.Transport{DisableKeepAlives: true}
	front := httptest.NewServer(n)
	n.URL = front.URL
	t.Cleanup(func() {
		_ = front.Listener.Close()
		front.CloseClientConnections()
		front.Close()
	})
	return n
}

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer := n.pass
	n.mu.Lock()
	if r.URL.Path == "/events" {
		n.attempts++
	}
	if faults := n.faults[r.URL.Path]; len(faults) > 0 {
		answer, n.faults[r.URL.Path] = faults[0], faults[1:]
	}
	n.mu.Unlock()
	answer(w, r)
}

func (n *network) pass(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != "/events" {
		n.proxy.ServeHTTP(w, r)
		return
	}
	ctx, cut := context.WithCancel(r.Context())
	defer cut()
	stream := &proxiedStream{ResponseWriter: w, cut: cut, done: ctx.Done(), network: n}
	n.locked(func() { n.streams[r] = stream })
	defer n.locked(func() { delete(n.streams, r) })
	n.proxy.ServeHTTP(stream, r.WithContext(ctx))
}

func (s *proxiedStream) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func (s *proxiedStream) Write(data []byte) (int, error) {
	var resumed chan struct{}
	s.network.locked(func() { resumed = s.resumed })
	if resumed != nil {
		select {
		case <-resumed:
		case <-s.done:
			return 0, context.Canceled
		}
	}
	return s.ResponseWriter.Write(data)
}

func (n *network) locked(f func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	f()
}

func (n *network) counts() (open, attempts int) {
	n.locked(func() { open, attempts = len(n.streams), n.attempts })
	return open, attempts
}

// next has these handlers answer the next requests for a path.
func (n *network) next(path string, faults ...http.HandlerFunc) {
	n.locked(func() { n.faults[path] = append(n.faults[path], faults...) })
}

func (n *network) cut() {
	n.locked(func() {
		for _, s := range n.streams {
			s.cut()
		}
	})
}

// stall stops the streams that are open from taking any bytes.
func (n *network) stall() (resume func()) {
	resumed := make(chan struct{})
	n.locked(func() {
		for _, s := range n.streams {
			s.resumed = resumed
		}
	})
	return func() { close(resumed) }
}

// away cuts the streams, and holds the next attempt.
func (n *network) away() (back func()) {
	returned := make(chan struct{})
	n.next("/events", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-returned:
			n.pass(w, r)
		case <-r.Context().Done():
		}
	})
	n.stall()
	n.cut()
	return func() { close(returned) }
}

// answerLate has the server act at once, closes acted, and holds the answer until release is closed.
func (n *network) answerLate(acted chan<- struct{}, release <-chan struct{}) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		n.pass(answer, r)
		close(acted)
		select {
		case <-release:
			_, _ = answer.Body.WriteTo(w)
		case <-r.Context().Done():
		}
	}
}

func refuseWith(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }
}

func neverAnswer(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
