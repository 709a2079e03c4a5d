package browsertest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// exitGrace is how long a program gets to exit by itself before it is killed.
const exitGrace = 5 * time.Second

// child is a program that a test started. On Linux it also ends when the test binary panics or is killed.
type child struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

func startChild(cmd *exec.Cmd) (*child, error) {
	c := &child{cmd: cmd, exited: make(chan struct{})}
	tieToParent(cmd)
	started := make(chan error)
	go func() {
		// To Linux the parent is the thread that started the program, so that thread must outlive it.
		runtime.LockOSThread()
		defer close(c.exited)
		err := cmd.Start()
		started <- err
		if err == nil {
			_ = cmd.Wait()
		}
	}()
	return c, <-started
}

// startAndAwait starts a program, waits until it prints a line that matches, and returns the pattern's first group.
func startAndAwait(cmd *exec.Cmd, ready *regexp.Regexp) (*child, string, error) {
	output, input, err := os.Pipe()
	if err != nil {
		return nil, "", err
	}
	cmd.Stdout, cmd.Stderr = input, input
	c, err := startChild(cmd)
	_ = input.Close()
	if err != nil {
		_ = output.Close()
		return nil, "", err
	}
	tooLate := time.AfterFunc(2*Patience, func() { killGroup(cmd.Process) })
	defer tooLate.Stop()
	var said []string
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if match := ready.FindStringSubmatch(lines.Text()); match != nil {
			go func() { // a program blocks when nobody reads its output
				defer output.Close()
				_, _ = io.Copy(io.Discard, output)
			}()
			return c, match[1], nil
		}
		said = append(said, lines.Text())
	}
	_ = output.Close()
	c.stop()
	return nil, "", fmt.Errorf("%s never became ready, and said:\n%s", cmd.Path, strings.Join(said, "\n"))
}

// terminate asks the program to exit, and then stops it.
func (c *child) terminate() {
	_ = c.cmd.Process.Signal(syscall.SIGTERM)
	c.stop()
}

// stop waits for a program that was asked to exit, and kills whatever is left of it and its own children.
func (c *child) stop() {
	select {
	case <-c.exited:
	case <-time.After(exitGrace):
	}
	killGroup(c.cmd.Process)
	<-c.exited
}
