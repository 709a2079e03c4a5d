package natstest

import (
	"io"
	"net"
	"strings"
	"sync"
)

// Relay passes connections on to a server. While it is paused, the server looks like a process that has been stopped:
// connections stay open, nothing is answered, and all that was sent arrives afterwards.
type Relay struct {
	URL string

	mu      sync.Mutex
	resumed chan struct{} // nil unless paused
	held    int
}

// Relay starts a relay on loopback that ends with the test.
func (s *Server) Relay() *Relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		s.t.Fatal(err)
	}
	r := &Relay{URL: "nats://" + listener.Addr().String()}
	s.t.Cleanup(func() {
		r.Resume()
		_ = listener.Close()
	})
	target := strings.TrimPrefix(s.URL, "nats://")
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			server, err := net.Dial("tcp", target)
			if err != nil {
				_ = client.Close()
				continue
			}
			go r.copy(client, server)
			go r.copy(server, client)
		}
	}()
	return r
}

func (r *Relay) copy(to, from net.Conn) {
	defer to.Close()
	_, _ = io.Copy(pausingWriter{r, to}, from)
}

type pausingWriter struct {
	relay *Relay
	to    io.Writer
}

func (w pausingWriter) Write(bytes []byte) (int, error) {
	w.relay.mu.Lock()
	resumed := w.relay.resumed
	if resumed != nil {
		w.relay.held++
	}
	w.relay.mu.Unlock()
	if resumed != nil {
		<-resumed
	}
	return w.to.Write(bytes)
}

// Pause holds back everything from now on.
func (r *Relay) Pause() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.resumed, r.held = make(chan struct{}), 0
}

// Holding reports whether anything has been sent since Pause.
func (r *Relay) Holding() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.held > 0
}

// Resume does nothing unless the relay is paused.
func (r *Relay) Resume() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.resumed != nil {
		close(r.resumed)
		r.resumed = nil
	}
}
