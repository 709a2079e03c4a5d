//go:build !linux

package tcp

import (
	"net"
	"syscall"
)

// LimitUnsent does nothing on this system.
func LimitUnsent(syscall.RawConn) {}

// Direct changes nothing: only Linux lets a program call the kernel by number.
func Direct(l net.Listener) net.Listener { return l }
