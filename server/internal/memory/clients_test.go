package memory_test

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"example.com/sselab/server/internal/memory"
	"example.com/sselab/server/test/labtest"
)

const budget = 1 << 20

// fillingListener's connections take 16 KiB, and then block as those with a full buffer do. The kernel's own buffers
// take megabytes, and a client that is still filling them is making progress, even if it never reads.
type fillingListener struct{ net.Listener }

func (l fillingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	open, markClosed := context.WithCancel(context.Background())
	return &fillingConn{Conn: conn, room: 16 << 10, closed: open.Done(), markClosed: markClosed}, nil
}

type fillingConn struct {
	net.Conn
	room       int
	closed     <-chan struct{}
	markClosed func()
}

func (c *fillingConn) Write(bytes []byte) (int, error) {
	if c.room -= len(bytes); c.room < 0 {
		<-c.closed
	}
	return c.Conn.Write(bytes)
}

func (c *fillingConn) Close() error {
	defer c.markClosed()
	return c.Conn.Close()
}

// watchedServer has /large, /small, and a /stream that writes a line for each value sent to lines.
type watchedServer struct {
	*httptest.Server
	clients *memory.Clients
	lines   chan string
}

func startWatched(t *testing.T, http2 bool) watchedServer {
	s := watchedServer{clients: memory.NewClients(budget), lines: make(chan string, 1)}
	large := make([]byte, 2*budget)
	mux := http.NewServeMux()
	mux.HandleFunc("/large", func(w http.ResponseWriter, _ *http.Request) { memory.WriteShared(w, large) })
	mux.HandleFunc("/small", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "hello") })
	mux.HandleFunc("/stream", func(w http.ResponseWriter, r *http.Request) {
		defer memory.CountElsewhere(w)()
		for http.NewResponseController(w).Flush() == nil {
			select {
			case line := <-s.lines:
				_, _ = io.WriteString(w, line)
			case <-r.Context().Done():
				return
			}
		}
	})
	s.Server = httptest.NewUnstartedServer(mux)
	s.Listener = fillingListener{s.Listener}
	s.clients.Watch(s.Config)
	s.EnableHTTP2 = http2
	s.StartTLS()
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
		labtest.Eventually(t, "nothing is counted", func() bool { bytes, _ := s.clients.Stats(); return bytes == 0 })
	})
	return s
}

// newClient has a connection of its own. Over HTTP/2 it lets the server send one byte more than it has read.
func (s watchedServer) newClient() *http.Client {
	transport := s.Client().Transport.(*http.Transport).Clone()
	transport.HTTP2 = &http.HTTP2Config{MaxReceiveBufferPerStream: 1}
	return &http.Client{Transport: transport}
}

func TestClientsThatNeverReadAreCutOffAndOthersAreServed(t *testing.T) {
	for name, c := range map[string]struct {
		http2 bool
		path  string
	}{"HTTP1": {false, "/large"}, "HTTP2": {true, "/large"}, "HTTP2 and a small body": {true, "/small"}} {
		t.Run(name, func(t *testing.T) {
			s := startWatched(t, c.http2)
			stream, err := s.newClient().Get(s.URL + "/stream")
			if err != nil {
				t.Fatal(err)
			}
			defer stream.Body.Close()

			const deaf = 14 // the budget has room for their connections, and not for their requests too
			for range deaf {
				response, err := s.newClient().Get(s.URL + c.path)
				if err != nil {
					t.Fatal(err)
				}
				defer response.Body.Close()
			}
			if bytes, cut := s.clients.Stats(); bytes > budget || cut == 0 || cut >= deaf {
				t.Errorf("%d bytes are counted, and %d clients were cut off", bytes, cut)
			}

			newcomer := labtest.Server{T: t, URL: s.URL, Client: s.Client()}
			if got := newcomer.Call(http.MethodGet, "/small", "").Body; got != "hello" {
				t.Errorf("a newcomer got %q", got)
			}
			s.lines <- "still here\n"
			if got, err := bufio.NewReader(stream.Body).ReadString('\n'); got != "still here\n" {
				t.Errorf("the oldest connection, an event stream, got %q and %v", got, err)
			}
		})
	}
}
