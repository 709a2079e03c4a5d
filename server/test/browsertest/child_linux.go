package browsertest

import (
	"os"
	"os/exec"
	"syscall"
)

// tieToParent has the program killed when the test binary dies, and puts it in a process group of its own.
func tieToParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
}

func killGroup(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }
