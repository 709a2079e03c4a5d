package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"example.com/sselab/server/internal/memory"
	"example.com/sselab/server/internal/tcp"
)

// windowsAddrInUse is WSAEADDRINUSE, which package syscall does not name.
const windowsAddrInUse = syscall.Errno(10048)

// vanishedAfter is how long a client's machine may leave our packets unanswered.
const vanishedAfter = 45 * time.Second

// servers is the HTTP servers of one process.
type servers struct {
	log     *slog.Logger
	clients *memory.Clients
	running []*http.Server
	failed  chan error
}

// newServer cuts off clients that dawdle. A stream or a WebSocket replaces these deadlines with its own.
func newServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      2 * time.Minute, // longer than the longest delay action, and than the wasm on a bad link
		IdleTimeout:       90 * time.Second,
		MaxHeaderBytes:    32 << 10,
		HTTP2: &http.HTTP2Config{
			SendPingTimeout: time.Minute, WriteByteTimeout: 10 * time.Second,
			// Each would be a megabyte for every connection, and our requests are small.
			MaxReadFrameSize: 16 << 10, MaxReceiveBufferPerConnection: 64 << 10,
		},
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

// start listens at the address that a flag gave, and returns the server's URL.
func (s *servers) start(
	ctx context.Context, flag, addr string, handler http.Handler, secure *tls.Config,
) (string, error) {
	listener, err := listen(ctx, addr, vanishedAfter)
	if err != nil {
		return "", explainListenError(flag, addr, err)
	}
	listener = tcp.Direct(listener)
	server := newServer(handler, s.log)
	s.clients.Watch(server)
	s.running = append(s.running, server)
	if secure == nil {
		go func() { s.failed <- server.Serve(listener) }()
		return "http://" + reachableAt(listener), nil
	}
	server.TLSConfig = secure
	go func() { s.failed <- server.ServeTLS(listener, "", "") }()
	return "https://" + reachableAt(listener), nil
}

// listen accepts connections that break once the far end has been silent for so long, idle or not.
func listen(ctx context.Context, addr string, silence time.Duration) (net.Listener, error) {
	config := net.ListenConfig{
		KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: silence / 2, Interval: silence / 8, Count: 4},
		Control: func(_, _ string, socket syscall.RawConn) error {
			tcp.LimitUnsent(socket) // accepted connections inherit both
			return limitRetransmission(socket, silence)
		},
	}
	config.SetMultipathTCP(false) // its sockets take no such limit
	return config.Listen(ctx, "tcp", addr)
}

func reachableAt(listener net.Listener) string {
	if addr, ok := listener.Addr().(*net.TCPAddr); ok && addr.IP.IsUnspecified() {
		return "localhost:" + strconv.Itoa(addr.Port)
	}
	return listener.Addr().String()
}

func explainListenError(flag, addr string, err error) error {
	host, _, malformed := net.SplitHostPort(addr)
	switch {
	case malformed != nil:
		return usagef("%s must be HOST:PORT, such as 127.0.0.1:8080 or :8080, not %q", flag, addr)
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse):
		return fmt.Errorf("%s is in use; stop the program that listens there, "+
			"or let the system pick a free port with %s %s",
			addr, flag, net.JoinHostPort(host, "0"))
	}
	return fmt.Errorf("cannot listen on %s; choose another %s: %w", addr, flag, err)
}
