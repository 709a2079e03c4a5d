//go:build unix && wide

package deploytest

import (
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.com/sselab/server/test/require"
)

// TestInstallingFromAClone tests the last commit, as a user would get it.
func TestInstallingFromAClone(t *testing.T) {
	t.Parallel()
	need(t, "git")
	need(t, "make")
	if _, err := os.Stat(root + "/.git"); err != nil {
		require.Missing(t, "this is not a git checkout")
	}
	clone, home := t.TempDir(), t.TempDir()
	must(t, runIn(root, "git", "clone", "--quiet", ".", clone))
	goInstall := func(folder string) {
		// These settings are those of the release, whose compiled packages it then reuses.
		must(t, runIn(clone, "env", "CGO_ENABLED=0", "GOBIN="+home+folder, "go", "install", "-trimpath",
			"-ldflags=-s -w", "./server/cmd/sselab"))
	}

	goInstall("/too-early")
	must(t, runIn(clone, "go", "generate", "./..."))
	goInstall("/go")
	must(t, runIn(clone, "git", "clean", "-dfx"))
	// The tightest compression takes a minute.
	must(t, runIn(clone, "make", "install", "PREFIX="+home, "SSELAB_RELEASE=0"))
	must(t, os.RemoveAll(clone))

	start := func(folder string) *process {
		return launch(t, exec.Command(home+folder+"/sselab", "--addr", "127.0.0.1:0"))
	}
	if p := start("/too-early"); p.wait() != 1 || !strings.Contains(p.output(), "go generate ./...") {
		t.Error("a binary without its frontend must fail, and name the command")
	}
	for _, folder := range []string{"/go", "/bin"} {
		s := awaitReplica(start(folder))
		page := s.Call(http.MethodGet, "/lessons/restart", "").Body
		wasm := regexp.MustCompile(`data-wasm="([^"]+)"`).FindStringSubmatch(page)
		if wasm == nil || !strings.HasPrefix(s.Call(http.MethodGet, wasm[1], "").Body, "\x00asm") {
			t.Errorf("%s/sselab does not serve a lesson and its frontend", folder)
		}
	}
}
