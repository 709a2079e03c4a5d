//go:build !wide

package require

// Wide is true under `make test-wide`, which runs every variation of each test.
const Wide = false
