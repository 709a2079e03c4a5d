// Package process runs a user's shell command, and ends it together with its children and with nothing else.
package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// keptBytes is how much of a command's last output is kept.
const keptBytes = 16 << 10

// Process is a running command. Any goroutine may use it. Its owner must call Kill, even after it has exited.
type Process struct {
	command *exec.Cmd
	pipe    *os.File
	exited  chan struct{}

	mu     sync.Mutex
	output []byte
	ended  bool // nothing is left to signal, and the id may belong to another process by now
}

// Start runs a command in the shell, with some more environment variables.
func Start(line string, environment ...string) (*Process, error) {
	pipe, childEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childEnd.Close()
	command := shell(line)
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), environment...), childEnd, childEnd
	if err := command.Start(); err != nil {
		_ = pipe.Close()
		return nil, err
	}
	p := &Process{command: command, pipe: pipe, exited: make(chan struct{})}
	go func() {
		defer close(p.exited)
		// The pipe ends only when the shell and all its children have gone, as `go run` and `npm start` need.
		_, _ = io.Copy(outputWriter{p}, pipe)
		_ = command.Wait()
	}()
	return p, nil
}

type outputWriter struct{ *Process }

func (w outputWriter) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.output = append(w.output, data...); len(w.output) > 2*keptBytes {
		w.output = slices.Clone(lastLines(w.output))
	}
	return len(data), nil
}

// lastLines starts at a whole line, so that no credential is cut in two before the caller can hide it.
func lastLines(output []byte) []byte {
	if len(output) <= keptBytes {
		return output
	}
	output = output[len(output)-keptBytes:]
	return output[slices.Index(output, '\n')+1:]
}

// Output returns the last of what the command wrote to its standard output and error.
func (p *Process) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return string(p.output)
}

// HasExited says whether the command has ended, with every child that shares its output.
func (p *Process) HasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// Status says how the command ended, such as "exit status 1". It is empty until then.
func (p *Process) Status() string {
	if !p.HasExited() {
		return ""
	}
	return p.command.ProcessState.String()
}

// Terminate asks the command and its children to exit. Where CanTerminate is false, it kills them.
func (p *Process) Terminate() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.ended {
		terminate(p.command.Process, p.HasExited())
	}
}

// Kill ends the command and its children, and waits for them.
func (p *Process) Kill() {
	p.mu.Lock()
	if !p.ended {
		kill(p.command.Process, p.HasExited())
	}
	p.ended = true
	p.mu.Unlock()
	select {
	case <-p.exited:
	case <-time.After(time.Second): // a child that left the group still holds the pipe
	}
	_ = p.pipe.Close()
}

// Run runs a command in the shell to its end, and returns its last output. What it starts in the background is left
// running, unless the command is interrupted or outlasts the limit.
func Run(ctx context.Context, line string, limit time.Duration) (output string, err error) {
	// A server in the background would die of writing to a pipe that we have closed, so the output goes to a file.
	log, err := os.CreateTemp("", "sselab-restart-")
	if err != nil {
		return "", err
	}
	defer os.Remove(log.Name())
	defer log.Close()
	command := shell(line)
	command.Stdout, command.Stderr = log, log
	if err := command.Start(); err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	stop := context.AfterFunc(ctx, func() { kill(command.Process, false) })
	if err = command.Wait(); !stop() {
		err = ctx.Err()
	}

	var size int64
	if info, statErr := log.Stat(); statErr == nil {
		size = info.Size()
	}
	last, _ := io.ReadAll(io.NewSectionReader(log, max(size-keptBytes-1, 0), keptBytes+1))
	return string(lastLines(last)), err
}
