package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// go-app keeps its HTTP server in the package that the browser runs. Nothing calls it there, but importing net/http
// brings the start-up code of TLS. So the frontend is built from a copy without these files. See docs/performance.md.
var serverFiles = []string{"http.go", "static.go", "resource.go", "wasm.go"}

// resolvers stands in for what the rest takes from resource.go. Our pages give every URL in full.
const resolvers = `package app

func clientResourceResolver(string) func(string) string { return func(url string) string { return url } }

func resolveOGResource(_, url string) string { return url }
`

// browserHalf is relative to the module's root, so that no build carries a machine's path.
const browserHalf = ".tools/go-app"

// withoutGoAppServer makes that copy, and returns a go.mod file that uses it.
func withoutGoAppServer() (modFile string, err error) {
	if _, err := goTool("mod", "download", goApp); err != nil {
		return "", err
	}
	source, err := goTool("list", "-m", "-f", "{{.Dir}}", goApp)
	if err != nil {
		return "", err
	}
	folder := filepath.Join("..", browserHalf)
	app := filepath.Join(folder, "pkg", "app")
	problems := []error{
		os.RemoveAll(folder),
		os.CopyFS(app, os.DirFS(filepath.Join(source, "pkg", "app"))),
		os.CopyFS(filepath.Join(folder, "pkg", "errors"), os.DirFS(filepath.Join(source, "pkg", "errors"))),
		os.WriteFile(filepath.Join(app, "resolvers.go"), []byte(resolvers), 0o600),
		copyWith(filepath.Join(source, "go.mod"), filepath.Join(folder, "go.mod"), ""),
		copyWith("../go.mod", filepath.Join(folder, "frontend.mod"),
			fmt.Sprintf("\nreplace %s => ./%s\n", goApp, browserHalf)),
		copyWith("../go.sum", filepath.Join(folder, "frontend.sum"), ""),
	}
	for _, name := range serverFiles {
		problems = append(problems, os.Remove(filepath.Join(app, name)))
	}
	return filepath.Join(folder, "frontend.mod"), errors.Join(problems...)
}

func copyWith(from, to, more string) error {
	data, err := os.ReadFile(from)
	return errors.Join(err, os.WriteFile(to, append(data, more...), 0o600))
}
