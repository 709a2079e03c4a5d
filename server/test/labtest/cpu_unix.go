//go:build unix

package labtest

import (
	"syscall"
	"time"
)

// CPUTime runs work, and returns the processor time that the whole process used meanwhile.
// Unlike the clock, that hardly depends on what else the machine is doing.
func CPUTime(work func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	work()
	return used() - before
}
