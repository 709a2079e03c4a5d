package e2e

import (
	"os"
	"testing"

	"example.com/sselab/server/test/require"
)

// npmFile reads a file of a package that `make npm` installs. Without it the test is skipped, or in CI fails.
func npmFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../../.tools/npm/node_modules/" + name)
	if err != nil {
		require.Missing(t, "%s is not installed; run make npm", name)
	}
	return data
}
