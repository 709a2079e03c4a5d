// Buildwasm compiles the frontend into web/built. go generate runs it, in the web folder.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
)

// Brotli's best takes most of a minute, so only a release (SSELAB_RELEASE=1) waits for it.
const everydayQuality = 6

// Inlined code compresses badly, so only the runtime, where the time goes, is inlined.
var compilerFlags = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w",
	"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/...=", "-gcflags=math/bits=",
}

func main() {
	log.SetFlags(0)
	if err := build(); err != nil {
		log.Fatal("building the frontend: ", err)
	}
}

func build() error {
	modFile, err := trimGoApp()
	if err != nil {
		return err
	}
	raw := filepath.Join("built", "app.wasm")
	defer func() { _ = os.Remove(raw) }() // all of the folder is embedded
	build := slices.Concat([]string{"build", "-modfile", modFile, "-o", raw}, compilerFlags, []string{"../app"})
	if _, err := goTool(build...); err != nil {
		return err
	}
	root, rootErr := goTool("env", "GOROOT")
	runtime, runtimeErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	wasm, wasmErr := os.ReadFile(raw)
	if err := errors.Join(rootErr, runtimeErr, wasmErr); err != nil {
		return err
	}
	if wasm, err = joinSegments(wasm); err != nil {
		return err
	}

	quality := everydayQuality
	if os.Getenv("SSELAB_RELEASE") == "1" {
		quality = brotli.BestCompression
	}
	stamp := fmt.Appendf(nil, "%x %d\n", sha256.Sum256(wasm), quality)
	if old, _ := os.ReadFile(filepath.Join("built", "stamp")); bytes.Equal(old, stamp) {
		return nil
	}
	var br, gz bytes.Buffer
	if err := errors.Join(
		compress(brotli.NewWriterOptions(&br, brotli.WriterOptions{Quality: quality, LGWin: 24}), wasm),
		compress(gzip.NewWriter(&gz), wasm),
		write("app.wasm.br", br.Bytes()), write("app.wasm.gz", gz.Bytes()), write("wasm_exec.js", runtime),
	); err != nil {
		return err
	}
	log.Printf("frontend: %.2f MB, %.2f MB in Brotli, %.2f MB in gzip",
		float64(len(wasm))/1e6, float64(br.Len())/1e6, float64(gz.Len())/1e6)
	return write("stamp", stamp)
}

func goTool(args ...string) (string, error) {
	cmd := exec.CommandContext(context.Background(), "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

func compress(w io.WriteCloser, data []byte) error {
	_, err := w.Write(data)
	return errors.Join(err, w.Close())
}

func write(name string, data []byte) error {
	return os.WriteFile(filepath.Join("built", name), data, 0o600)
}
