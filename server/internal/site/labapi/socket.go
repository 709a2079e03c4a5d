package labapi

import (
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"example.com/sselab/server/internal/lab"
)

const (
	// writeTimeout cuts off a client that does not read.
	writeTimeout = 10 * time.Second
	// endTimeout is for the last bytes of a response that is ending.
	endTimeout = time.Second
)

// serveStream gives a stream its socket. An HTTP/1.1 connection is taken out of net/http,
// whose goroutines and buffers would be most of an idle stream's memory. See docs/performance.md.
// If the response stays in net/http, it calls ended when the lab has let go of it, before the last bytes are written.
func serveStream(w http.ResponseWriter, r *http.Request, stream lab.Stream, ended func()) {
	control := http.NewResponseController(w)
	if r.ProtoMajor == 1 && r.ProtoMinor == 1 {
		if conn, _, err := control.Hijack(); err == nil {
			serveConn(conn, w.Header(), stream)
			return
		}
	}
	_ = control.SetReadDeadline(time.Time{})
	_ = control.SetWriteDeadline(time.Time{}) // HTTP/2 resets a stream at its deadline, even an idle one
	s := &responseSocket{w: w, control: control, ended: make(chan struct{})}
	w.WriteHeader(http.StatusOK)
	_ = s.Flush()
	stream.Attach(s)
	defer stream.Detach()
	select {
	case <-s.ended:
	case <-r.Context().Done():
	}
	stream.Gone()
	ended()
	s.close()
}

// responseSocket streams through net/http. Its handler owns it.
type responseSocket struct {
	w       http.ResponseWriter
	control *http.ResponseController
	ended   chan struct{}
	last    []byte // set under the lab's lock, and read after Gone

	mu      sync.Mutex
	pending []byte
	closed  bool
}

func (s *responseSocket) Put(bytes []byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = append(s.pending, bytes...)
	return false
}

func (s *responseSocket) Flush() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return net.ErrClosed
	}
	return s.flush(writeTimeout)
}

// flush sets a deadline only once the write is late. Over HTTP/2, setting and clearing one for every write
// would wake the connection's goroutine twice more.
func (s *responseSocket) flush(timeout time.Duration) error {
	cut := make(chan struct{})
	late := time.AfterFunc(timeout, func() {
		defer close(cut)
		_ = s.control.SetWriteDeadline(time.Unix(1, 0))
	})
	_, _ = s.w.Write(s.pending) // an error stays, and Flush returns it
	s.pending = nil
	err := s.control.Flush()
	if !late.Stop() {
		<-cut // the response must not be touched after its handler has returned
		return os.ErrDeadlineExceeded
	}
	return err
}

func (s *responseSocket) End(last []byte) {
	s.last = last
	close(s.ended)
}

func (s *responseSocket) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed, s.pending = true, append(s.pending, s.last...)
	_ = s.flush(endTimeout)
}
