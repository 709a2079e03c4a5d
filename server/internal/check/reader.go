package check

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"example.com/sselab/app/eventstream"
)

const (
	smallBufferBytes = 32 << 10
	mostReconnects   = 3000
)

// readerOptions says how a reader differs from a plain one, which makes one request with no cursor and no compression.
type readerOptions struct {
	cursor     string
	reconnects bool // as an EventSource does, so that a server may end streams on purpose
	compressed bool // it sends a browser's Accept-Encoding
	stallable  bool
	origin     string
}

// reader is one client of the stream. Its goroutine reads until close, and any goroutine may look at what it has got.
type reader struct {
	session *session
	options readerOptions
	cancel  context.CancelFunc
	stopped chan struct{}

	mu      sync.Mutex
	got     view
	stalled chan struct{} // if not nil, reading waits until it is closed
}

// response is what came of one request.
type response struct {
	status            int // 0 until the head has come
	protocol          string
	header            http.Header
	redirected        bool
	headAt, firstByte time.Time
	ended             bool
	err               error // why it ended, unless the server ended it properly
}

func (r response) hasHead() bool { return r.status != 0 }

// endedCleanly says whether the server finished the response, as opposed to the connection breaking.
func (r response) endedCleanly() bool { return r.ended && r.err == nil }

// broke says whether the connection failed, as opposed to the checker hanging up.
func (r response) broke() bool {
	return r.err != nil && !errors.Is(r.err, context.Canceled) && !errors.Is(r.err, errEnough) &&
		!errors.Is(r.err, errEndless)
}

// accepts says whether a browser would read a response as a stream. A script that sends a POST takes any success.
func (s *session) accepts(r response) bool {
	return r.hasHead() && !isRefusal(s.judgeHead(r))
}

func (s *session) startReader(options readerOptions) *reader {
	ctx, cancel := context.WithCancel(s.lifetime)
	r := &reader{session: s, options: options, cancel: cancel, stopped: make(chan struct{})}
	r.got.opened, r.got.cursor = time.Now(), options.cursor
	go r.run(ctx)
	return r
}

func (r *reader) close() {
	r.cancel()
	<-r.stopped
}

// view returns what the reader has got so far. Its slices only ever grow, so they are safe to read.
func (r *reader) view() view {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.got
}

func (r *reader) update(change func(v *view)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.got)
	if r.got.requests == 1 {
		r.got.first = r.got.last
	}
}

// stall stops reading until release is called.
func (r *reader) stall() (release func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	stalled := make(chan struct{})
	r.stalled = stalled
	return sync.OnceFunc(func() { close(stalled) })
}

func (r *reader) run(ctx context.Context) {
	defer close(r.stopped)
	defer r.update(func(v *view) { v.done = true })
	client := r.session.network.newClient(r.options.stallable)
	defer client.close()

	for range mostReconnects {
		cursor := r.view().cursor
		r.update(func(v *view) { v.requests, v.last = v.requests+1, response{} })
		err := r.request(ctx, client, cursor)
		if ctx.Err() != nil {
			err = context.Canceled
		}
		r.update(func(v *view) { v.endResponse(err) })
		now := r.view()
		if !r.options.reconnects || !r.session.accepts(now.last) || err != nil && !now.last.broke() {
			return
		}
		if now.cursor == cursor && !sleep(ctx, r.session.Limits.Settle) {
			return
		}
	}
}

func (r *reader) request(ctx context.Context, client *client, cursor string) error {
	answer, err := client.Do(r.newRequest(ctx, cursor))
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	r.update(func(v *view) {
		v.last = response{
			status: answer.StatusCode, protocol: answer.Proto, header: answer.Header,
			redirected: answer.Request.Response != nil, headAt: time.Now(),
		}
	})
	body, err := decompress(answer.Body, answer.Header.Get("Content-Encoding"))
	if err != nil {
		return ignoreEOF(err)
	}
	defer body.Close()

	lines := scanner{parser: eventstream.NewParser(cursor), describe: r.session.describe}
	// A read that ends inside one of HTTP's chunks waits until the buffer is full, so a large one would add delay.
	buffer := make([]byte, 4<<10)
	for {
		n, readErr := body.Read(buffer)
		if n > 0 {
			r.update(func(v *view) { err = lines.scan(v, buffer[:n]) })
		}
		if err != nil {
			return err
		}
		if readErr != nil {
			return ignoreEOF(readErr)
		}
		r.waitWhileStalled(ctx)
	}
}

func (r *reader) newRequest(ctx context.Context, cursor string) *http.Request {
	s := r.session
	defaults := http.Header{"Accept": {"text/event-stream"}, "Cache-Control": {"no-cache"}}
	if s.Body != "" {
		defaults.Set("Content-Type", guessContentType(s.Body))
	}
	request := newRequest(ctx, s.Method, s.URL, s.Body, defaults, s.Header)
	request.Header.Set("Accept-Encoding", "identity")
	if r.options.compressed {
		request.Header.Set("Accept-Encoding", browserEncodings)
	}
	if cursor != "" {
		request.Header.Set("Last-Event-ID", strings.TrimSpace(cursor))
	}
	if r.options.origin != "" {
		request.Header.Set("Origin", r.options.origin)
	}
	return request
}

func (r *reader) waitWhileStalled(ctx context.Context) {
	r.mu.Lock()
	stalled := r.stalled
	r.mu.Unlock()
	if stalled != nil {
		select {
		case <-stalled:
		case <-ctx.Done():
		}
	}
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
