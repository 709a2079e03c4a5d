package tcp

import (
	"net"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// maxUnsent bounds the part of the send buffer that the client has no room for. Bytes in flight do not count.
const maxUnsent = 4 << 10

// LimitUnsent keeps the kernel from holding megabytes for a client that does not read.
// Unlike a small send buffer, it does not slow a download over a long link.
func LimitUnsent(raw syscall.RawConn) {
	_ = raw.Control(func(fd uintptr) {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, maxUnsent)
	})
}

// Direct returns a listener whose connections call the kernel without telling Go's scheduler.
// A call on a non-blocking socket cannot wait, yet the ordinary one prepares for that by waking the
// runtime's monitor thread, which is costly on a server that is mostly idle. See docs/performance.md.
func Direct(l net.Listener) net.Listener { return listener{l} }

type listener struct{ net.Listener }

func (l listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if plain, ok := accepted.(*net.TCPConn); ok {
		return &conn{plain, Raw(plain)}, nil
	}
	return accepted, err
}

// conn leaves all but success to the ordinary calls, so that its errors are package net's own.
type conn struct {
	*net.TCPConn
	raw syscall.RawConn
}

func (c *conn) Read(into []byte) (int, error) {
	t := newTransfer(into)
	_ = c.raw.Read(t.receive)
	if n := t.finish(); n > 0 {
		return n, nil
	}
	return c.TCPConn.Read(into)
}

func (c *conn) Write(bytes []byte) (int, error) {
	n := TryWrite(c.raw, bytes)
	if n == len(bytes) {
		return n, nil
	}
	rest, err := c.TCPConn.Write(bytes[n:])
	return n + rest, err
}

// TryWrite returns how many bytes the kernel took without waiting. An error shows again in the write that follows.
func TryWrite(raw syscall.RawConn, bytes []byte) int {
	t := newTransfer(bytes)
	_ = raw.Write(t.send)
	return t.finish()
}

// transfer is one read or write. It is reused, since a callback for a RawConn would be allocated on every call.
type transfer struct {
	bytes         []byte
	n             int
	receive, send func(fd uintptr) (done bool)
}

var transfers = sync.Pool{New: func() any {
	t := new(transfer)
	t.receive = func(fd uintptr) bool {
		var errno syscall.Errno
		t.n, errno = call(unix.SYS_RECVFROM, fd, t.bytes, 0)
		return errno != syscall.EAGAIN
	}
	t.send = func(fd uintptr) bool {
		// Without MSG_EOR the kernel adds to its last segment, up to 64 KiB, whatever the limits.
		t.n, _ = call(unix.SYS_SENDTO, fd, t.bytes, unix.MSG_EOR|unix.MSG_NOSIGNAL)
		return true
	}
	return t
}}

func newTransfer(bytes []byte) *transfer {
	t, _ := transfers.Get().(*transfer)
	t.bytes, t.n = bytes, 0
	return t
}

// finish returns how many bytes were moved.
func (t *transfer) finish() int {
	n := t.n
	t.bytes = nil
	transfers.Put(t)
	return n
}

func call(trap, fd uintptr, bytes []byte, flags uintptr) (int, syscall.Errno) {
	n, _, errno := syscall.RawSyscall6(trap, fd, uintptr(unsafe.Pointer(unsafe.SliceData(bytes))), uintptr(len(bytes)),
		flags, 0, 0)
	if errno != 0 {
		return 0, errno
	}
	return int(n), 0
}
