package examplestest

import (
	"net"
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

const expressApp = `
import compression from 'compression';
import express from 'express';
import { handler } from './server.mjs';

const app = express().use(compression({ threshold: 0 }), express.json(), handler);
app.get('/own', (req, res) => res.send('the app has its own routes'));
const server = app.listen(0, '127.0.0.1', () => console.log('Open http://127.0.0.1:' + server.address().port));
`

func TestTheNodeHandlerMountsInExpress(t *testing.T) {
	t.Parallel()
	modules, _ := filepath.Abs("../../../.tools/npm/node_modules")
	if _, err := os.Stat(filepath.Join(modules, "express")); err != nil {
		require.Missing(t, "Express is not installed; run make npm")
	}
	files := examples.Complete()
	files["app.mjs"] = expressApp
	s := Prepare(t, Node, files)
	if err := os.Symlink(modules, filepath.Join(s.Dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
	s.Command[1] = "app.mjs"
	s.Start()

	alice := s.open("/events", asAlice, "Accept-Encoding: gzip")
	start := alice.want("cursor").id
	s.Post("/tickets/ticket-17/replies", "Hello")
	alice.want("notification")
	s.open("/events", asAlice, resumeFrom(start)).want("notification")
	answer, _ := s.ask(asAlice, "Accept-Encoding: gzip", "Content-Type: application/json")
	answer.want("token")
	for path, want := range map[string]string{"/tickets/ticket-17": "Hello", "/": "Support desk",
		"/own": "own routes"} {
		if got := s.Do(http.MethodGet, path, "", asAlice).Body; !strings.Contains(got, want) {
			t.Errorf("%s gave %.200s", path, got)
		}
	}
}

// The outer nginx has its defaults, and would hold the events back unless the inner one passed the server's header on.
func TestEventsPassTwoNginxInARow(t *testing.T) {
	t.Parallel()
	s := Run(t, Node)
	example := examples.Complete()["nginx.conf"]
	defaults := strings.Replace(example, "location /events", "location /unused", 1)
	s.URL = startNginx(t, defaults, startNginx(t, example, s.URL))
	alice := s.open("/events", asAlice)
	alice.want("cursor")
	s.Post("/tickets/ticket-17/replies", "")
	alice.want("notification")
}

// startNginx runs a configuration like the example's on a free port, and returns its URL.
func startNginx(t *testing.T, configuration, upstream string) string {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address, dir := free.Addr().String(), t.TempDir()
	_ = free.Close()
	ports := strings.NewReplacer("127.0.0.1:8000", address, "http://127.0.0.1:3000", upstream)
	if err := (examples.Files{"nginx.conf": ports.Replace(configuration)}).Write(dir); err != nil {
		t.Fatal(err)
	}
	nginx := exec.Command(require.Program(t, "nginx"), strings.Fields("-p . -e stderr -c nginx.conf")...)
	nginx.Dir, nginx.Stderr = dir, t.Output()
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = nginx.Process.Signal(syscall.SIGTERM)
		_ = nginx.Wait()
	})
	for deadline := time.Now().Add(Patience); ; time.Sleep(20 * time.Millisecond) {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			_ = connection.Close()
			return "http://" + address
		} else if time.Now().After(deadline) {
			t.Fatalf("nginx did not start: %v", err)
		}
	}
}
