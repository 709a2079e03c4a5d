//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// CanTerminate says whether this system has SIGTERM.
const CanTerminate = true

// shell gives the command a process group of its own, so that one signal reaches its children and nothing else.
func shell(line string) *exec.Cmd {
	command := exec.Command("/bin/sh", "-c", line)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command
}

// A group outlives the shell that led it, and keeps its id for as long as it has a member.
func terminate(p *os.Process, _ bool) { _ = syscall.Kill(-p.Pid, syscall.SIGTERM) }

func kill(p *os.Process, _ bool) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
