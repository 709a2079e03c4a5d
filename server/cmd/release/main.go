// Release builds an archive for each platform named, and their checksums.
// make dist runs it, in the project's root.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "unknown", "what sselab --version will say")
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	if err := release(*version, *out, flag.Args()); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version, out string, platforms []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		name, archive, err := pack(version, platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Printf("%s, %.1f MB", filepath.Join(out, name), float64(len(archive))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// pack returns an archive of one folder, which holds the program, its manual and the licences of others' code.
func pack(version, platform string) (name string, content []byte, err error) {
	system, arch, _ := strings.Cut(platform, "/")
	name = strings.Join([]string{"sselab", version, system, arch}, "-")
	stage, err := os.MkdirTemp("", "sselab-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)

	folder := filepath.Join(stage, name)
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version,
		"-o", folder+string(filepath.Separator), "./server/cmd/sselab")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := errors.Join(build.Run(), copyManual(folder), writeNotices(folder, build.Env)); err != nil {
		return "", nil, err
	}

	write, suffix := writeTarball, ".tar.gz"
	if system == "windows" {
		write, suffix = writeZip, ".zip"
	}
	var archive bytes.Buffer
	err = write(&archive, os.DirFS(stage))
	return name + suffix, archive.Bytes(), err
}

func copyManual(folder string) error {
	readme, err := os.ReadFile("README.md")
	return errors.Join(err, os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")))
}

func writeTarball(w io.Writer, files fs.FS) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(files), archive.Close(), packed.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
