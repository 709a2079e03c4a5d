// Package examplestest runs the example servers as a learner would: as processes, in a folder of their own.
package examplestest

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/test/require"
)

// Patience is how long anything is waited for. A passing test never uses it up.
const Patience = 60 * time.Second

// Language is one of the two versions of the server.
type Language string

// The languages.
const (
	Node Language = "node"
	Go   Language = "go"
)

// InBoth runs a test for Node and for Go, as parallel subtests.
func InBoth(t *testing.T, test func(*testing.T, Language)) {
	t.Helper()
	for _, language := range []Language{Node, Go} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			test(t, language)
		})
	}
}

// Server is an example server. It ends with its test.
type Server struct {
	Dir     string   // holds the examples, and the desk's file
	Command []string // starts the server, in Dir
	Env     []string
	URL     string // known once it has started, and the same after a restart

	t       testing.TB
	process *exec.Cmd
}

// Prepare writes the files into a new folder and, for Go, builds the server there.
func Prepare(t testing.TB, language Language, files examples.Files) *Server {
	t.Helper()
	require.Long(t)
	s := &Server{Dir: t.TempDir(), t: t}
	if err := files.Write(s.Dir); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Kill)
	if language == Node {
		s.Command = []string{require.Program(t, "node"), "server.mjs"}
		return s
	}
	s.Command = []string{filepath.Join(s.Dir, "desk-server")}
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", s.Command[0], ".")
	build.Dir, build.Env = s.Dir, append(os.Environ(), "CGO_ENABLED=0", "GOWORK=off")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	return s
}

// Run starts the complete example, with these environment variables.
func Run(t testing.TB, language Language, env ...string) *Server {
	t.Helper()
	s := Prepare(t, language, examples.Complete())
	s.Env = env
	s.Start()
	return s
}

// Start waits until the server listens: on a free port the first time, and on the same one afterwards.
func (s *Server) Start() {
	s.t.Helper()
	port := "0"
	if s.URL != "" {
		port = s.URL[strings.LastIndex(s.URL, ":")+1:]
	}
	process := exec.Command(s.Command[0], s.Command[1:]...)
	process.Dir, process.Stderr = s.Dir, s.t.Output()
	process.Env = append(append(os.Environ(), s.Env...), "PORT="+port)
	stdout, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.process = process
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		s.t.Fatalf("%s did not start: %v", s.Command, err)
	}
	s.URL = strings.TrimSpace(strings.TrimPrefix(line, "Open "))
}

// Kill ends the process at once, as a crash would.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
		s.process = nil
	}
}

// Terminate sends SIGTERM, and fails the test unless the process then ends well.
func (s *Server) Terminate() {
	s.t.Helper()
	process := s.process
	s.process = nil
	_ = process.Process.Signal(syscall.SIGTERM)
	defer time.AfterFunc(Patience, func() { _ = process.Process.Kill() }).Stop()
	if err := process.Wait(); err != nil {
		s.t.Fatalf("after SIGTERM: %v", err)
	}
}

var client = &http.Client{
	Timeout:       Patience,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Answer is a whole response.
type Answer struct {
	Status int
	Header http.Header
	Body   string
}

// Do makes a request. Each header is written "Name: value".
func (s *Server) Do(method, path, body string, headers ...string) Answer {
	s.t.Helper()
	response := s.send(method, path, body, headers)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		s.t.Fatal(err)
	}
	return Answer{response.StatusCode, response.Header, strings.TrimSpace(string(text))}
}

// Post makes a request that must be answered with 200.
func (s *Server) Post(path, body string, headers ...string) {
	s.t.Helper()
	if answer := s.Do(http.MethodPost, path, body, headers...); answer.Status != http.StatusOK {
		s.t.Fatalf("POST %s: %d %s", path, answer.Status, answer.Body)
	}
}

func (s *Server) send(method, path, body string, headers []string) *http.Response {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	request.Close = true // a kept connection would not survive a restart
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Add(name, value)
	}
	response, err := client.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	return response
}
