package web

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
)

func TestABinaryWithoutTheFrontendNamesTheCure(t *testing.T) {
	_, err := builtIn(fstest.MapFS{"built/.gitignore": {}})
	if !errors.Is(err, ErrNotBuilt) || !strings.Contains(err.Error(), "go generate ./...") {
		t.Errorf("got %v", err)
	}
}

func TestTheFrontendKeepsToItsBudget(t *testing.T) {
	frontend, err := Built()
	if err != nil {
		t.Fatal(err)
	}
	// A lesson's first visit may take 1.85 MB in a release. Its document, styles and strings take up to 0.11 MB,
	// and a release compresses the WebAssembly to 0.84 of its size in an everyday build.
	const budget = (1_850_000 - 110_000) / 0.84
	if size := len(frontend.Brotli); float64(size) > budget {
		t.Errorf("the WebAssembly is %d bytes in Brotli; the budget is %.0f", size, budget)
	}
}
