//go:build !linux

package browsertest

import (
	"os"
	"os/exec"
)

func tieToParent(*exec.Cmd) {}

func killGroup(leader *os.Process) { _ = leader.Kill() }
