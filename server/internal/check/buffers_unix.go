//go:build unix

package check

import "syscall"

// shrinkBuffers keeps the kernels on both sides from holding megabytes for a stalled reader. The server's kernel sizes
// its send buffer by the segment, which is 64 KiB on loopback. If an option is refused, a stall only takes more load.
func shrinkBuffers(_, _ string, conn syscall.RawConn) error {
	const segmentBytes = 1400
	return conn.Control(func(socket uintptr) {
		_ = syscall.SetsockoptInt(int(socket), syscall.SOL_SOCKET, syscall.SO_RCVBUF, smallBufferBytes)
		_ = syscall.SetsockoptInt(int(socket), syscall.IPPROTO_TCP, syscall.TCP_MAXSEG, segmentBytes)
	})
}
