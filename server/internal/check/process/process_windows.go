package process

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// CanTerminate says whether this system has SIGTERM.
const CanTerminate = false

// shell writes the command line itself, because cmd does not read Go's quoting of arguments.
func shell(line string) *exec.Cmd {
	command := exec.Command("cmd")
	command.SysProcAttr = &syscall.SysProcAttr{
		CmdLine:       `cmd /S /C "` + line + `"`,
		CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP,
	}
	return command
}

func terminate(p *os.Process, hasExited bool) { kill(p, hasExited) }

// kill ends the process's tree. Once the process has exited, its id may be another's.
func kill(p *os.Process, hasExited bool) {
	if !hasExited {
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
	}
}
