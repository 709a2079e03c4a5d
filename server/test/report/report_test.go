package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/sselab/server/test/require"
)

const sampleTests = `package sample

import ("os"; "testing"; "time")

func TestPasses(t *testing.T)  { t.Log("chatter") }
func TestFails(t *testing.T)   { t.Run("inner", func(t *testing.T) { t.Error("got 2, want 3") }) }
func TestHangs(t *testing.T)   { time.Sleep(time.Hour) }
func TestLacks(t *testing.T)   { t.Run("inner", func(t *testing.T) { t.Log("chatter"); t.Skip("hugo is missing") }) }
func TestLong(t *testing.T)    { t.Skip("` + require.TooLong + `") }
func TestPlatform(t *testing.T) { _, err := os.ReadFile("shared/cases/wpt-format.json"); t.Skip(err) }
`

// The input is that of the real go command, so a change in its format shows here.
func TestReport(t *testing.T) {
	require.Long(t)
	folder := t.TempDir()
	goTest := func(args ...string) string {
		cmd := exec.CommandContext(t.Context(), "go", append([]string{"test", "-json", "-vet=off"}, args...)...)
		cmd.Dir = folder
		output, _ := cmd.CombinedOutput()
		return string(output)
	}
	write := func(name, content string) error {
		return os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600)
	}
	if err := errors.Join(write("go.mod", "module sample\n"), write("sample_test.go", sampleTests)); err != nil {
		t.Fatal(err)
	}
	lacks, long := goTest("-run=Passes|Lacks"), goTest("-run=Long")
	const noNode = "SKIP the timer tests: node is not installed"
	for name, c := range map[string]struct {
		input             string
		short, ci, passes bool
		says              string
	}{
		"a skip":            {input: lacks, passes: true, says: "because hugo is missing:\n    sample TestLacks/inner"},
		"a skip in CI":      {input: lacks, ci: true, says: "nothing may be skipped"},
		"no Node":           {input: noNode, passes: true, says: "node is not installed:\n    the timer tests"},
		"no Node in CI":     {input: noNode, ci: true, says: "nothing may be skipped"},
		"no cases in CI":    {input: goTest("-run=Platform"), ci: true, passes: true, says: "sample TestPlatform"},
		"make quick in CI":  {input: long, short: true, ci: true, passes: true, says: "1 long tests"},
		"-short by mistake": {input: long, ci: true, says: "sample TestLong"},
		"a failure":         {input: goTest("-run=Passes|Fails"), says: "got 2, want 3"},
		"a timeout":         {input: goTest("-run=Hangs", "-timeout=100ms"), says: "test timed out"},
		"a failed command":  {input: "go: no such flag\nFAIL go test", says: "go: no such flag"},
	} {
		var out strings.Builder
		r := newReport(&out, c.short)
		for line := range strings.SplitSeq(c.input, "\n") {
			r.read(line)
		}
		passes := r.finish(c.ci)
		said := out.String()
		if passes != c.passes || !strings.Contains(said, c.says) || strings.Contains(said, "chatter") {
			t.Errorf("%s: passes %t, and says:\n%s", name, passes, said)
		}
	}
}
