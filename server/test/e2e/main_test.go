package e2e

import (
	"testing"

	"example.com/sselab/server/test/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }
