package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkTrickTrimmedGoApp compares the frontend in web/built with a plain build on go-app as it is.
func BenchmarkTrickTrimmedGoApp(b *testing.B) {
	trimmed, err := os.ReadFile("../../../web/built/app.wasm.gz")
	if err != nil {
		b.Fatal(err, "; run go generate ./web first")
	}
	file := filepath.Join(b.TempDir(), "app.wasm")
	var whole bytes.Buffer
	for b.Loop() {
		if _, err := goTool("build", "-trimpath", "-ldflags=-s -w", "-o", file, "../../../app"); err != nil {
			b.Fatal(err)
		}
		wasm, err := os.ReadFile(file)
		if whole.Reset(); err != nil || compress(gzip.NewWriter(&whole), wasm) != nil {
			b.Fatal("the build cannot be read or compressed: ", err)
		}
	}
	b.ReportMetric(float64(len(trimmed))/float64(whole.Len()), "size-ratio")
}
