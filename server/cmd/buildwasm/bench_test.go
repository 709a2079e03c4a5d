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
	for b.Loop() {
		b.ReportMetric(float64(len(trimmed))/gzipSize(b, joined(b, plainBuild(b))), "size-ratio")
	}
}

func BenchmarkTrickJoinedSegments(b *testing.B) {
	wasm := plainBuild(b)
	for b.Loop() {
		b.ReportMetric(gzipSize(b, joined(b, wasm))/gzipSize(b, wasm), "size-ratio")
	}
}

func plainBuild(b *testing.B) []byte {
	b.Helper()
	file := filepath.Join(b.TempDir(), "app.wasm")
	if _, err := goTool("build", "-trimpath", "-ldflags=-s -w", "-o", file, "../../../app"); err != nil {
		b.Fatal(err)
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		b.Fatal(err)
	}
	return wasm
}

func joined(b *testing.B, wasm []byte) []byte {
	b.Helper()
	wasm, err := joinSegments(wasm)
	if err != nil {
		b.Fatal(err)
	}
	return wasm
}

func gzipSize(b *testing.B, data []byte) float64 {
	b.Helper()
	var packed bytes.Buffer
	if err := compress(gzip.NewWriter(&packed), data); err != nil {
		b.Fatal(err)
	}
	return float64(packed.Len())
}
