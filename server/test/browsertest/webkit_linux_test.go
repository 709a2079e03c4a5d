package browsertest

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/sselab/server/test/require"
)

// secondRun is the environment variable that tells the test binary that this test has started it.
const secondRun = "SSELAB_TEST_SECOND_RUN"

func TestWebKitLeavesNoProcessBehind(t *testing.T) {
	if os.Getenv(secondRun) != "" { // the second run keeps a page open until its input ends
		WebKit.NewTab(t).Open(servePages(t) + "/form")
		fmt.Println("open")
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	require.Long(t)
	WebKit.program(t, "WebKitWebDriver")
	require.Program(t, "Xvfb")
	for _, ending := range []string{"passes", "is killed"} {
		t.Run("when the test "+ending, func(t *testing.T) {
			t.Parallel()
			run := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestWebKitLeavesNoProcessBehind$")
			run.Env = append(os.Environ(), secondRun+"=1", "TMPDIR="+t.TempDir())
			input, _ := run.StdinPipe()
			output, _ := run.StdoutPipe()
			if err := run.Start(); err != nil {
				t.Fatal(err)
			}
			said, _ := bufio.NewReader(output).ReadString('\n')
			started := descendants(fmt.Sprint("/proc/", run.Process.Pid))
			if !strings.Contains(fmt.Sprint(started), "WebKitWebProcess") {
				t.Errorf("it said %q, and started only %s", said, started)
			}
			if ending == "is killed" {
				_ = run.Process.Kill()
			}
			_ = input.Close()
			_ = run.Wait()
			deadline := time.Now().Add(Patience)
			for process, program := range started {
				for ; isRunning(process); time.Sleep(50 * time.Millisecond) {
					if time.Now().After(deadline) {
						t.Fatalf("%s is still running, as %s", program, process)
					}
				}
			}
		})
	}
}

// descendants returns the programs that a process has started, directly or not, by their folders in /proc.
func descendants(process string) map[string]string {
	found := map[string]string{}
	statuses, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, file := range statuses {
		if status, _ := os.ReadFile(file); bytes.Contains(status, []byte("\nPPid:\t"+filepath.Base(process)+"\n")) {
			child := filepath.Dir(file)
			found[child], _ = os.Readlink(child + "/exe")
			maps.Copy(found, descendants(child))
		}
	}
	return found
}

// isRunning is false of a process that has exited, even if nobody has reaped it yet.
func isRunning(process string) bool {
	_, err := os.Readlink(process + "/exe")
	return err == nil
}
