package main

import (
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// limitRetransmission covers what TCP keepalive does not: once a frame is unacknowledged,
// Linux sends no probes, and by default resends the frame for a quarter of an hour.
func limitRetransmission(socket syscall.RawConn, limit time.Duration) error {
	return socket.Control(func(fd uintptr) {
		// Some sandboxes lack it.
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(limit.Milliseconds()))
	})
}
