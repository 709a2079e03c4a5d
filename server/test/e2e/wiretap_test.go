package e2e

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// wiretap stands between browser and site. It is a witness that does not depend on the lab's own trace.
type wiretap struct {
	url string

	mu       sync.Mutex
	attempts []streamAttempt // Alice's
	toAlice  []byte          // the bodies of all her responses
	control  context.Context // the control socket lasts until it ends
	cut      context.CancelFunc
	gate     *gate
}

type direction int

const (
	requests direction = iota
	answers
)

// gate stops the next request for a route, or its answer, so that a test wins a race however busy the machine is.
type gate struct {
	direction direction
	route     string
	open      chan struct{}
}

type streamAttempt struct {
	at            time.Time
	header, query string // the cursor, in Last-Event-ID and in the URL
}

func startWiretap(t *testing.T, site string) *wiretap {
	target, err := url.Parse(site)
	if err != nil {
		t.Fatal(err)
	}
	tap := &wiretap{}
	tap.mendControl()
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.ModifyResponse = func(r *http.Response) error {
		tap.awaitGate(answers, r.Request)
		if strings.Contains(r.Request.URL.Path, "/alice/") && r.StatusCode != http.StatusSwitchingProtocols {
			r.Body = struct {
				io.Reader
				io.Closer
			}{io.TeeReader(r.Body, tap), r.Body}
		}
		return nil
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tap.awaitGate(requests, r)
		proxy.ServeHTTP(w, tap.see(r))
	}))
	t.Cleanup(func() {
		tap.cutControl()
		server.CloseClientConnections()
		server.Close()
	})
	tap.url = server.URL
	return tap
}

func (tap *wiretap) see(r *http.Request) *http.Request {
	tap.mu.Lock()
	defer tap.mu.Unlock()
	if strings.HasSuffix(r.URL.Path, "/alice/events") {
		tap.attempts = append(tap.attempts,
			streamAttempt{time.Now(), r.Header.Get("Last-Event-ID"), r.URL.Query().Get("lastEventId")})
	}
	if strings.HasSuffix(r.URL.Path, "/control") {
		return r.WithContext(tap.control)
	}
	return r
}

func (tap *wiretap) Write(body []byte) (int, error) {
	tap.mu.Lock()
	defer tap.mu.Unlock()
	tap.toAlice = append(tap.toAlice, body...)
	return len(body), nil
}

func (tap *wiretap) forget() {
	tap.mu.Lock()
	defer tap.mu.Unlock()
	tap.attempts, tap.toAlice = nil, nil
}

func (tap *wiretap) seen() (attempts []streamAttempt, toAlice string) {
	tap.mu.Lock()
	defer tap.mu.Unlock()
	return slices.Clone(tap.attempts), string(tap.toAlice)
}

// cutControl ends the control socket, and refuses new ones until mendControl.
func (tap *wiretap) cutControl() {
	tap.mu.Lock()
	defer tap.mu.Unlock()
	tap.cut()
}

func (tap *wiretap) mendControl() {
	tap.mu.Lock()
	defer tap.mu.Unlock()
	tap.control, tap.cut = context.WithCancel(context.Background())
}

func (tap *wiretap) holdNext(d direction, route string) (letGo func()) {
	tap.mu.Lock()
	defer tap.mu.Unlock()
	g := &gate{direction: d, route: route, open: make(chan struct{})}
	tap.gate = g
	return func() { close(g.open) }
}

func (tap *wiretap) gateTaken() bool {
	tap.mu.Lock()
	defer tap.mu.Unlock()
	return tap.gate == nil
}

func (tap *wiretap) awaitGate(d direction, r *http.Request) {
	tap.mu.Lock()
	g := tap.gate
	stopped := g != nil && g.direction == d && strings.HasSuffix(r.URL.Path, g.route)
	if stopped {
		tap.gate = nil
	}
	tap.mu.Unlock()
	if stopped {
		<-g.open
	}
}

// beforeAliceIsBack sends the actions ahead of her next attempt.
func (p playground) beforeAliceIsBack(actions ...string) {
	p.t.Helper()
	defer p.tap.holdNext(requests, "/alice/events")()
	p.Do(actions...)
}

// cameBackWith checks the cursors of Alice's latest attempt.
func (p playground) cameBackWith(header, query string) {
	p.t.Helper()
	attempts, _ := p.tap.seen()
	if n := len(attempts); n == 0 || attempts[n-1].header != header || attempts[n-1].query != query {
		p.Fatalf("want Last-Event-ID %q and lastEventId %q in the last of %+v", header, query, attempts)
	}
}
