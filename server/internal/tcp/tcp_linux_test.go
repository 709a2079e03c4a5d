package tcp_test

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"example.com/sselab/server/internal/tcp"
	"example.com/sselab/server/test/labtest"
)

func connect(t *testing.T) (server, client net.Conn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if client, err = net.Dial("tcp", listener.Addr().String()); err != nil {
		t.Fatal(err)
	}
	if server, err = tcp.Direct(listener).Accept(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Close(), client.Close() })
	return server, client
}

func TestDirectCarriesMoreThanTheBuffersHold(t *testing.T) {
	server, client := connect(t)
	tcp.Bound(server)
	sent := make([]byte, 1<<20)
	_, _ = rand.Read(sent)
	go func() {
		_, _ = client.Write(sent)
		_ = client.(*net.TCPConn).CloseWrite()
	}()
	go func() {
		defer server.Close()
		received, _ := io.ReadAll(server)
		_, _ = server.Write(received)
	}()
	if echoed, err := io.ReadAll(client); err != nil || !bytes.Equal(echoed, sent) {
		t.Errorf("got %d of %d bytes back, and %v", len(echoed), len(sent), err)
	}
}

// net/http tells a client that has left from a fault by these.
func TestDirectFailsAsPackageNetDoes(t *testing.T) {
	server, client := connect(t)
	_ = server.SetReadDeadline(time.Now().Add(time.Millisecond))
	_, err := server.Read(make([]byte, 1))
	if op, ok := errors.AsType[*net.OpError](err); !ok || op.Op != "read" || !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("past the deadline: %v", err)
	}
	_ = server.SetReadDeadline(time.Time{})
	_ = client.Close()
	if _, err := server.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("after the client has closed: %v", err)
	}
	_ = server.Close()
	if _, err := server.Write([]byte("x")); !errors.Is(err, net.ErrClosed) {
		t.Errorf("after Close: %v", err)
	}
}

func TestBoundLimitsWhatAClientThatDoesNotReadCanHold(t *testing.T) {
	server, _ := connect(t)
	tcp.Bound(server)
	raw, chunk := tcp.Raw(server), make([]byte, 8<<10)
	queued := func(which uint) (bytes int) {
		_ = raw.Control(func(fd uintptr) { bytes, _ = unix.IoctlGetInt(int(fd), which) })
		return bytes
	}
	labtest.Eventually(t, "the client's window is shut, and the kernel takes no more", func() bool {
		shut, taken := queued(unix.SIOCOUTQ) == queued(unix.SIOCOUTQNSD), 0
		for n := 1; n > 0; taken += n {
			n = tcp.TryWrite(raw, chunk)
		}
		return shut && taken == 0
	})
	if unsent := queued(unix.SIOCOUTQNSD); unsent == 0 || unsent > 2*len(chunk) {
		t.Errorf("the kernel holds %d unsent bytes", unsent)
	}
}
