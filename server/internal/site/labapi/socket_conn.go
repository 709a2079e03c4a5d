package labapi

import (
	"bytes"
	"net"
	"net/http"
	"strconv"
	"sync"
	"syscall"
	"time"

	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/tcp"
)

var chunks = sync.Pool{New: func() any { return new([]byte) }}

// connSocket writes a chunked HTTP/1.1 response to a bare connection. Its one goroutine, watch, owns it.
type connSocket struct {
	conn net.Conn
	raw  syscall.RawConn // nil where a write cannot be tried without waiting, as under TLS

	mu       sync.Mutex
	pending  []byte
	flushing chan struct{} // closed when the Flush in progress returns
	closed   bool
	broken   bool // a write failed, perhaps in the middle of a chunk
}

func serveConn(conn net.Conn, header http.Header, stream lab.Stream) {
	header.Set("Date", time.Now().UTC().Format(http.TimeFormat))
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nConnection: close\r\n")
	_ = header.Write(head)
	head.WriteString("\r\n")

	s := &connSocket{conn: conn, raw: tcp.Raw(conn)}
	_ = conn.SetDeadline(time.Time{})
	tcp.Bound(conn)
	// The head goes out by itself, since the link may hold back the whole body.
	if !s.send(head.Bytes()) && s.Flush() != nil {
		s.End(nil)
	}
	stream.Attach(s)
	go s.watch(stream)
}

// watch waits until the client goes or the stream ends, and then finishes the response.
func (s *connSocket) watch(stream lab.Stream) {
	defer stream.Detach()
	defer s.conn.Close()
	defer stream.Lab().Recover()
	var ignored [1]byte
	_, _ = s.conn.Read(ignored[:]) // a client has nothing more to say, so even a byte ends it
	stream.Gone()

	s.mu.Lock()
	s.closed = true
	flushing := s.flushing
	s.mu.Unlock()
	_ = s.conn.SetWriteDeadline(time.Now().Add(endTimeout))
	if flushing != nil {
		<-flushing
	}
	if !s.broken { // otherwise the client would take the last chunk's marker for part of an unfinished chunk
		_, _ = s.conn.Write(append(s.pending, "0\r\n\r\n"...))
	}
}

func (s *connSocket) Put(body []byte) bool {
	buffer, _ := chunks.Get().(*[]byte)
	defer chunks.Put(buffer)
	*buffer = appendChunk((*buffer)[:0], body)
	return s.send(*buffer)
}

func appendChunk(to, body []byte) []byte {
	to = append(strconv.AppendInt(to, int64(len(body)), 16), "\r\n"...)
	return append(append(to, body...), "\r\n"...)
}

// send writes what the kernel takes at once, and keeps the rest for Flush.
func (s *connSocket) send(bytes []byte) bool {
	if s.raw != nil {
		bytes = bytes[tcp.TryWrite(s.raw, bytes):]
	}
	if len(bytes) == 0 {
		return true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = append(s.pending, bytes...)
	return false
}

func (s *connSocket) Flush() error {
	s.mu.Lock()
	if s.closed {
		s.mu.Unlock()
		return net.ErrClosed
	}
	pending, flushing := s.pending, make(chan struct{})
	s.pending, s.flushing = nil, flushing
	_ = s.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	s.mu.Unlock()

	defer close(flushing)
	_, err := s.conn.Write(pending)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.broken = s.broken || err != nil; !s.broken && !s.closed {
		_ = s.conn.SetWriteDeadline(time.Time{})
	}
	return err
}

func (s *connSocket) End(last []byte) {
	if len(last) > 0 {
		s.mu.Lock()
		s.pending = appendChunk(s.pending, last)
		s.mu.Unlock()
	}
	_ = s.conn.SetReadDeadline(time.Unix(1, 0))
}
