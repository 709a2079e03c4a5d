package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/sselab/server/internal/examples"
)

func TestExamplesAreWrittenOnceAndMistakesAreNamed(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my homework", "desk")
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{nil, 2, "needs one folder"},
		{[]string{dir, "other"}, 2, "needs one folder"},
		{[]string{dir, "--lang", "xx"}, 2, `"xx"`},
		{[]string{dir, "--starter", "--lang", "RU"}, 0, "node server.mjs"},
		{[]string{dir}, 1, "nothing was written"},
		{[]string{filepath.Join(dir, "go.mod")}, 1, "cannot make the folder"},
	} {
		var said strings.Builder
		status := run(t.Context(), append([]string{"examples"}, c.args...), &said, &said)
		if status != c.status || !strings.Contains(said.String(), c.says) {
			t.Errorf("%q: status %d, %s", c.args, status, &said)
		}
	}
	got, _ := os.ReadFile(filepath.Join(dir, "client.js"))
	if string(got) != examples.Starter().In("ru")["client.js"] {
		t.Errorf("client.js is\n%s", got)
	}
}
