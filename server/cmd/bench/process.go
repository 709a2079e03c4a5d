package main

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// process is a server under measurement.
type process struct {
	addr   address
	pid    int
	exited chan struct{}
	cancel context.CancelFunc
	output *bytes.Buffer // read it only after stop
}

// startProcess returns once the program listens at addr.
func startProcess(ctx context.Context, addr address, program string, args ...string) (*process, error) {
	runtime.GC() // now, so that none is due during the run
	ctx, cancel := context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, program, args...)
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &output, &output, 5*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	if err := cmd.Start(); err != nil {
		cancel()
		return nil, err
	}
	p := &process{addr: addr, pid: cmd.Process.Pid, exited: make(chan struct{}), cancel: cancel, output: &output}
	go func() {
		_ = cmd.Wait()
		cancel()
		close(p.exited)
	}()
	listens := func() bool {
		c, err := dial(ctx, addr)
		if err == nil {
			c.close()
		}
		return err == nil
	}
	if !await(ctx, 30*time.Second, listens) {
		p.stop()
		return nil, fmt.Errorf("%s did not start: %s", program, &output)
	}
	return p, nil
}

func (p *process) stop() {
	p.cancel()
	<-p.exited
}

// cpu is the time that the process's threads have run, in user space and in the kernel.
func (p *process) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.pid))
	for _, thread := range threads {
		total += time.Duration(firstNumber(valueAfter(readFile(thread), "")))
	}
	return total
}

// resident and peakResident are in bytes.
func (p *process) resident() float64     { return p.status("VmRSS:") * kib }
func (p *process) peakResident() float64 { return p.status("VmHWM:") * kib }

func (p *process) status(name string) float64 {
	return firstNumber(valueAfter(readFile(fmt.Sprintf("/proc/%d/status", p.pid)), name))
}

// unsent is the bytes that the kernel holds for the process's clients. A container's cap counts them too.
func (p *process) unsent() (total float64) {
	local := fmt.Sprintf(":%04X", netip.MustParseAddrPort(p.addr.hostPort).Port())
	for line := range strings.Lines(readFile("/proc/net/tcp")) {
		if fields := strings.Fields(line); len(fields) > 4 && strings.HasSuffix(fields[1], local) {
			queued, _, _ := strings.Cut(fields[4], ":")
			n, _ := strconv.ParseInt(queued, 16, 64)
			total += float64(n)
		}
	}
	return total
}

func processorName() string {
	return strings.Trim(valueAfter(readFile("/proc/cpuinfo"), "model name"), ": \t")
}

func readFile(name string) string {
	text, _ := os.ReadFile(name)
	return string(text)
}

// valueAfter returns the rest of the first line that begins with the prefix.
func valueAfter(text, prefix string) string {
	for line := range strings.Lines(text) {
		if rest, found := strings.CutPrefix(line, prefix); found {
			return strings.TrimSpace(rest)
		}
	}
	return ""
}

func firstNumber(text string) float64 {
	word, _, _ := strings.Cut(text, " ")
	n, _ := strconv.ParseFloat(word, 64)
	return n
}

func freeAddr(ctx context.Context) (address, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return address{}, err
	}
	return address{hostPort: listener.Addr().String()}, listener.Close()
}
