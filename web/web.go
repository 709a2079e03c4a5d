// Package web holds what the binary carries for the browser: styles, scripts, strings, lessons and the built frontend.
package web

import (
	"embed"
	"encoding/binary"
	"errors"
	"io/fs"
	"slices"
)

//go:generate go run ../server/cmd/buildwasm

//go:embed all:built css js i18n icon.svg
var files embed.FS

// ErrNotBuilt says that the binary was compiled before the frontend was.
var ErrNotBuilt = errors.New("this binary was built without its frontend; " +
	"run `go generate ./...` in the source folder, then build it again")

// Frontend is the WebAssembly program, and the script that runs it.
type Frontend struct {
	Brotli, Gzip []byte
	Script       []byte
}

// Size is the length of the program before compression, which is what a gzip file's last four bytes hold.
func (f Frontend) Size() int { return int(binary.LittleEndian.Uint32(f.Gzip[len(f.Gzip)-4:])) }

// Built returns the frontend, or ErrNotBuilt.
func Built() (Frontend, error) { return builtIn(files) }

func builtIn(folder fs.FS) (Frontend, error) {
	brotli, brotliErr := fs.ReadFile(folder, "built/app.wasm.br")
	gzip, gzipErr := fs.ReadFile(folder, "built/app.wasm.gz")
	runtime, runtimeErr := fs.ReadFile(folder, "built/wasm_exec.js")
	if errors.Join(brotliErr, gzipErr, runtimeErr) != nil {
		return Frontend{}, ErrNotBuilt
	}
	return Frontend{Brotli: brotli, Gzip: gzip, Script: slices.Concat(runtime, Script("boot.js"))}, nil
}

// Parts names the folders of css. A part is the styles there, and the strings in each language's folder of the
// same name. Only the screens that need a part download it.
func Parts() (names []string) {
	entries, _ := files.ReadDir("css")
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Styles is the style sheets that every screen has, in the order of their names.
func Styles() []byte { return joinSheets("css") }

// PartStyles is Styles for a part.
func PartStyles(part string) []byte { return joinSheets("css/" + part) }

func joinSheets(folder string) []byte {
	var all []byte
	sheets, _ := fs.Glob(files, folder+"/*.css")
	for _, name := range sheets {
		all = append(all, read(name)...)
	}
	return all
}

// Script returns a file of the js folder.
func Script(name string) []byte { return read("js/" + name) }

// Icon is the site's icon, in SVG.
func Icon() []byte { return read("icon.svg") }

func read(name string) []byte {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err) // the names are constants of this program
	}
	return data
}
