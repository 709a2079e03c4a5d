// Package natstest gives a test a NATS server with JetStream on a loopback port.
package natstest

import (
	"net"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Server keeps its port and its files when it is stopped and started.
type Server struct {
	URL     string
	t       testing.TB
	options server.Options
	running *server.Server
}

// New starts a server that ends with the test.
func New(t testing.TB) *Server {
	s := &Server{t: t, options: server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true, NoLog: true,
	}}
	s.Start()
	t.Cleanup(s.Stop)
	return s
}

// Start follows Stop.
func (s *Server) Start() {
	var err error
	if s.running, err = server.NewServer(s.options.Clone()); err != nil {
		s.t.Fatal(err)
	}
	s.running.Start()
	if !s.running.ReadyForConnections(time.Minute) {
		s.t.Fatal("NATS did not start")
	}
	s.URL, s.options.Port = s.running.ClientURL(), s.running.Addr().(*net.TCPAddr).Port
}

// StartEmpty is Start for a server that has lost its files.
func (s *Server) StartEmpty() {
	s.options.StoreDir = s.t.TempDir()
	s.Start()
}

// Dir is the folder of its files.
func (s *Server) Dir() string { return s.options.StoreDir }

// Stop returns when the port is closed.
func (s *Server) Stop() {
	s.running.Shutdown()
	s.running.WaitForShutdown()
}

// Connect returns a client that ends with the test.
func Connect(t testing.TB, url string) jetstream.JetStream {
	conn, err := nats.Connect(url, nats.Timeout(time.Minute))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Close)
	js, err := jetstream.New(conn)
	if err != nil {
		t.Fatal(err)
	}
	return js
}

// Streams lists the names of a server's streams.
func Streams(t testing.TB, js jetstream.JetStream) (names []string) {
	list := js.StreamNames(t.Context())
	for name := range list.Name() {
		names = append(names, name)
	}
	if err := list.Err(); err != nil {
		t.Fatal(err)
	}
	return names
}
