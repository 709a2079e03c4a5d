//go:build !linux

package browsertest

import "os/exec"

func dieWithParent(*exec.Cmd) {}
