package memory

import (
	"container/list"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
)

// What a client makes the process and the kernel hold, besides the bytes that are being written to it.
const (
	plainConnBytes = 24 << 10
	tlsConnBytes   = 56 << 10
	requestBytes   = 64 << 10 // its goroutine, and what the kernel takes of a response that is not read
)

// Clients keeps what an HTTP server holds for its clients within a budget, however slowly they read.
// Past the budget it closes the connection that has gone longest without progress. That is an idle one, or one that
// has stopped reading, so a newcomer is always served. Event streams and WebSockets are left to the labs' limits.
// It is safe for concurrent use.
type Clients struct {
	budget int64

	mu      sync.Mutex
	all     map[net.Conn]*client
	counted list.List // of *client, the longest without progress first
	bytes   int64
	cut     int64
}

// client is one connection. Clients.mu guards it.
type client struct {
	conn       net.Conn
	connBytes  int64
	inProgress int64 // the bytes of its requests
	streams    int   // its requests that CountElsewhere has taken out
	gone       bool

	charged int64
	place   *list.Element // nil while nothing is charged
}

type clientKey struct{}

// NewClients makes a budget of that many bytes.
func NewClients(budget int64) *Clients { return &Clients{budget: budget, all: map[net.Conn]*client{}} }

// Watch puts a server's clients under the budget. It replaces ConnContext and ConnState, and wraps Handler.
func (cs *Clients) Watch(server *http.Server) {
	server.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, clientKey{}, cs.add(conn))
	}
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateClosed || state == http.StateHijacked {
			cs.remove(conn)
		}
	}
	handler := server.Handler
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { cs.serve(handler, w, r) })
}

// Stats returns the bytes that count against the budget now, and how many connections have been closed to keep it.
func (cs *Clients) Stats() (bytes, cut int64) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return cs.bytes, cs.cut
}

func (cs *Clients) add(conn net.Conn) *client {
	c := &client{conn: conn, connBytes: plainConnBytes}
	if _, secure := conn.(*tls.Conn); secure {
		c.connBytes = tlsConnBytes
	}
	cs.mu.Lock()
	cs.all[conn] = c
	cs.mu.Unlock()
	cs.update(c, 0, 0)
	return c
}

func (cs *Clients) remove(conn net.Conn) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if c := cs.all[conn]; c != nil {
		delete(cs.all, conn)
		c.gone = true
		cs.recharge(c)
	}
}

// update changes what a client holds, and then closes connections until the budget is kept.
// Letting go of bytes is progress, and puts the client last in line. Asking for more is not.
func (cs *Clients) update(c *client, bytes int64, streams int) {
	var stalled []net.Conn
	cs.mu.Lock()
	c.inProgress += bytes
	c.streams += streams
	if cs.recharge(c); c.place != nil && bytes < 0 {
		cs.counted.MoveToBack(c.place)
	}
	for cs.bytes > cs.budget {
		oldest, _ := cs.counted.Front().Value.(*client)
		oldest.gone = true
		cs.recharge(oldest)
		cs.cut++
		stalled = append(stalled, oldest.conn)
	}
	cs.mu.Unlock()
	for _, conn := range stalled {
		reset(conn)
	}
}

// recharge brings the total and the line up to date with one client.
func (cs *Clients) recharge(c *client) {
	charge := c.inProgress
	switch {
	case c.gone:
		charge = 0
	case c.streams == 0: // a connection that carries an event stream is not idle, and the labs count it
		charge += c.connBytes
	}
	cs.bytes += charge - c.charged
	c.charged = charge
	switch {
	case charge > 0 && c.place == nil:
		c.place = cs.counted.PushBack(c)
	case charge == 0 && c.place != nil:
		cs.counted.Remove(c.place)
		c.place = nil
	}
}

// reset closes a connection without waiting, and makes the kernel drop what it has not sent.
func reset(conn net.Conn) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn() // closing the TLS connection would wait to write its goodbye
	}
	if socket, ok := conn.(interface{ SetLinger(int) error }); ok {
		_ = socket.SetLinger(0)
	}
	_ = conn.Close()
}
