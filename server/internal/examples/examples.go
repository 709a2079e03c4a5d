// Package examples hands out the programs in web/examples: as a folder, as a zip, and as quotations for lessons.
package examples

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/sselab/web"
)

// Files is a folder's contents by file name.
type Files map[string]string

// Complete returns the examples with every fix.
func Complete() Files { return maps.Clone(complete()) }

// complete is read once, since every quotation in the course asks for it.
var complete = sync.OnceValue(func() Files { return readFolder("examples") })

// Starter returns the examples with a naive page and naive servers, for homework.
func Starter() Files {
	files := Complete()
	maps.Copy(files, readFolder("examples/starter"))
	return files
}

func readFolder(dir string) Files {
	files := Files{}
	entries, _ := web.Examples.ReadDir(dir) // it is compiled in, so reading cannot fail
	for _, entry := range entries {
		if !entry.IsDir() {
			text, _ := web.Examples.ReadFile(dir + "/" + entry.Name())
			files[strings.TrimSuffix(entry.Name(), ".txt")] = string(text)
		}
	}
	return files
}

// Names lists the files in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Write puts the files into a folder, which it makes if need be. If any of them is there already, it writes none.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("cannot make the folder: %w", err)
	}
	for _, name := range f.Names() {
		switch _, err := os.Lstat(filepath.Join(dir, name)); {
		case err == nil:
			return fmt.Errorf("%s already has %s, so nothing was written; name a new folder", dir, name)
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
	}
	for name, text := range f {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Zip returns an archive with the files at its root.
func (f Files) Zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range f.Names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write([]byte(f[name]))
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
