// Package headless stands in for a browser and a network, so that the page's logic
// runs against the real lab in one process, with no socket.
package headless

import (
	"context"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"sync"
	"time"

	"example.com/sselab/app/platform"
)

const (
	origin   = "http://lab.test"
	poolSize = 6
)

// Browser is platform.Platform on net/http. It follows the HTML standard, with Chromium's defaults.
// Its callbacks run inside Within, on its caller's goroutine.
type Browser struct {
	// HTTP2 lifts the limit of six connections.
	HTTP2 bool
	// BlockSockets fails every new WebSocket, as a proxy that does not pass them would.
	BlockSockets bool
	// MaxLag is the longest that anything takes to reach the page. Each connection lags by itself,
	// so they overtake one another.
	MaxLag time.Duration

	ctx     context.Context
	cancel  context.CancelFunc
	client  *http.Client
	tasks   chan func()
	pool    chan struct{}
	running sync.WaitGroup
	sockets map[*socket]struct{}

	randomMu sync.Mutex
	random   *rand.Rand
}

// NewBrowser returns a browser that reaches whatever server is returned at the time. seed is for its lags.
func NewBrowser(ctx context.Context, server func() *Server, seed uint64) *Browser {
	b := &Browser{
		random: rand.New(rand.NewPCG(seed, 0)),
		tasks:  make(chan func(), 1<<12), pool: make(chan struct{}, poolSize), sockets: map[*socket]struct{}{},
	}
	b.ctx, b.cancel = context.WithCancel(ctx)
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) { return server().listener.dial(ctx) }
	b.client = &http.Client{Transport: &http.Transport{DialContext: dial}}
	b.client.Jar, _ = cookiejar.New(nil)
	return b
}

// RefuseCookies is for a browser that has not been used yet.
func (b *Browser) RefuseCookies() { b.client.Jar = nil }

// Close ends every timer and connection, and waits for them.
func (b *Browser) Close() {
	b.cancel()
	b.running.Wait()
	b.client.CloseIdleConnections()
}

// Within runs the page until the condition holds, for at most d, and says whether it did.
func (b *Browser) Within(d time.Duration, holds func() bool) bool {
	timeout := time.NewTimer(d)
	defer timeout.Stop()
	for !holds() {
		select {
		case task := <-b.tasks:
			task()
		case <-timeout.C:
			return false
		case <-b.ctx.Done():
			return false
		}
	}
	return true
}

// job is one timer, request or connection: goroutines that post callbacks until it is cancelled.
type job struct {
	*Browser
	ctx    context.Context
	cancel context.CancelFunc
}

func (b *Browser) start(work func(job)) job {
	ctx, cancel := context.WithCancel(b.ctx)
	j := job{b, ctx, cancel}
	b.running.Go(func() { work(j) })
	return j
}

func (j job) post(callback func()) {
	select {
	case j.tasks <- func() {
		if j.ctx.Err() == nil {
			callback()
		}
	}:
	case <-j.ctx.Done():
	}
}

// finish posts the job's last callback.
func (j job) finish(callback func()) {
	j.post(func() {
		j.cancel()
		callback()
	})
}

func (j job) sleep(d time.Duration) bool {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return true
	case <-j.ctx.Done():
		return false
	}
}

func (j job) lag() {
	if j.MaxLag == 0 {
		return
	}
	j.randomMu.Lock()
	d := time.Duration(j.random.Int64N(int64(j.MaxLag)))
	j.randomMu.Unlock()
	j.sleep(d)
}

func (j job) newRequest(r platform.Request) *http.Request {
	request, _ := http.NewRequestWithContext(j.ctx, r.Method, origin+r.URL, strings.NewReader(r.Body))
	if r.Bearer != "" {
		request.Header.Set("Authorization", "Bearer "+r.Bearer)
	}
	for _, h := range r.Headers {
		request.Header.Set(h.Name, h.Value)
	}
	return request
}

// roundTrip sends a request when the pool has a connection for it, and keeps that until use returns.
func (j job) roundTrip(request *http.Request, use func(*http.Response)) {
	if !j.HTTP2 {
		select {
		case j.pool <- struct{}{}:
			defer func() { <-j.pool }()
		case <-j.ctx.Done():
			return
		}
	}
	response, err := j.client.Do(request)
	if err != nil {
		return
	}
	defer func() { _ = response.Body.Close() }()
	j.lag()
	use(response)
}

// Now is Date.now.
func (b *Browser) Now() time.Time { return time.Now() }

// Protocol names what HTTP2 says.
func (b *Browser) Protocol() string {
	if b.HTTP2 {
		return "h2"
	}
	return "http/1.1"
}

// After is setTimeout.
func (b *Browser) After(d time.Duration, then func()) func() {
	return b.start(func(j job) {
		if j.sleep(d) {
			j.finish(then)
		}
	}).cancel
}

// Fetch is fetch.
func (b *Browser) Fetch(r platform.Request, then func(platform.Response)) func() {
	return b.start(func(j job) {
		var answer platform.Response
		j.roundTrip(j.newRequest(r), func(response *http.Response) {
			if body, err := io.ReadAll(response.Body); err == nil {
				answer = platform.Response{Status: response.StatusCode, Body: string(body)}
			}
		})
		j.finish(func() { then(answer) })
	}).cancel
}
