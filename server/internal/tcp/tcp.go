// Package tcp makes a server's many small reads and writes cheap, and bounds what the kernel holds for a client.
package tcp

import (
	"crypto/tls"
	"net"
	"syscall"
)

// sendBuffer takes a burst of 200 in two round trips. Linux doubles it for its own bookkeeping.
const sendBuffer = 16 << 10

// Bound is for a connection that stays open. Left alone, the kernel keeps megabytes for a client that does not
// read, and they count against a container's memory.
func Bound(conn net.Conn) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	if socket, ok := conn.(interface{ SetWriteBuffer(int) error }); ok {
		_ = socket.SetWriteBuffer(sendBuffer)
	}
	if raw := Raw(conn); raw != nil {
		LimitUnsent(raw)
	}
}

// Raw is the connection's descriptor, for TryWrite. It is nil under TLS.
func Raw(conn net.Conn) syscall.RawConn {
	socket, ok := conn.(syscall.Conn)
	if !ok {
		return nil
	}
	raw, _ := socket.SyscallConn()
	return raw
}
