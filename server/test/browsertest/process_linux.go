package browsertest

import (
	"os/exec"
	"syscall"
)

// dieWithParent keeps a test binary that panics or times out from leaving its browser behind.
func dieWithParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
