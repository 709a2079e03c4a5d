// Package require says what a test needs, and decides what happens without it: the test is skipped, and `make test`
// lists it at the end. With CI=true it fails instead. Tests call this package rather than t.Skip.
package require

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Missing ends a test that cannot run on this machine. The message says what it lacks.
func Missing(t testing.TB, format string, args ...any) {
	t.Helper()
	message := fmt.Sprintf(format, args...)
	if os.Getenv("CI") == "true" {
		t.Fatal(message)
	}
	t.Skip(message)
}

// Program returns the path of the first of these programs that is installed.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		// Debian keeps nginx in /usr/sbin, which is only on root's PATH.
		for _, candidate := range []string{name, "/usr/sbin/" + name} {
			if path, err := exec.LookPath(candidate); err == nil {
				return path
			}
		}
	}
	Missing(t, "%s is not installed", strings.Join(names, " or "))
	return ""
}

// TooLong is the reason that Long gives.
const TooLong = "it is too long for -short"

// Long leaves a test out of `make quick`. Opening a browser does so by itself.
func Long(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip(TooLong)
	}
}

// Sample returns the first n cases, or all of them under `make test-wide`. Put the likeliest to fail first.
func Sample[Case any](n int, cases ...Case) []Case {
	return cases[:Count(min(n, len(cases)), len(cases))]
}

// Count chooses how many seeds, tabs or rounds a test takes: the first number, or the second under `make test-wide`.
func Count(usual, wide int) int {
	if Wide {
		return wide
	}
	return usual
}
