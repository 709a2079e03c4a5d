package check

import "syscall"

// shrinkBuffers keeps the kernel from holding megabytes for a stalled reader. If the option is refused, a stall only
// takes more load.
func shrinkBuffers(_, _ string, conn syscall.RawConn) error {
	return conn.Control(func(socket uintptr) {
		_ = syscall.SetsockoptInt(syscall.Handle(socket), syscall.SOL_SOCKET, syscall.SO_RCVBUF, smallBufferBytes)
	})
}
