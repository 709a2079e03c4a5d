package main

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/require"
)

// goDeaf makes the test's own socket drop every packet, as a closed laptop would.
func goDeaf(t *testing.T, conn net.Conn) {
	raw, err := conn.(*net.TCPConn).SyscallConn()
	if err != nil {
		t.Fatal(err)
	}
	dropAll := unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K}}
	_ = raw.Control(func(fd uintptr) {
		err = unix.SetsockoptSockFprog(int(fd), unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, &dropAll)
	})
	if err != nil {
		require.Missing(t, "this system has no socket filters: %v", err)
	}
}

func TestAClientThatVanishesIsCutOff(t *testing.T) {
	listener, err := listen(t.Context(), "127.0.0.1:0", 2*time.Second)
	if err != nil {
		t.Fatal(err)
	}
	labs := lab.NewRegistry(lab.Config{})
	defer labs.Close()
	server := newServer(labapi.New(labs, labapi.Options{}), slog.New(slog.DiscardHandler))
	defer server.Close()
	go func() { _ = server.Serve(listener) }()

	dialed := make(chan net.Conn, 1)
	dial := func(ctx context.Context, network, addr string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, addr)
		dialed <- conn
		return conn, err
	}
	vanishing := &http.Client{Transport: &http.Transport{DialContext: dial}}
	for _, keepalive := range []string{`"keepaliveMs":250`, `"keepaliveMs":0`} {
		l := labtest.Server{T: t, URL: "http://" + listener.Addr().String(), Client: http.DefaultClient}.NewLab()
		l.Do(labtest.Set(keepalive))
		laptop := *l
		laptop.Client = vanishing
		laptop.Open(protocol.Alice)
		goDeaf(t, <-dialed)
		l.AwaitSubscribers(0)
	}
}
