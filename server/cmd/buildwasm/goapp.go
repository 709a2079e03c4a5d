package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const (
	goApp      = "github.com/maxence-charriere/go-app/v10"
	uuidModule = "github.com/google/uuid"
)

// go-app keeps its HTTP server, a router of regular expressions and AES in the package that the browser runs.
// The frontend uses none of them, yet would carry them and the start-up code of TLS. So it is built from a copy
// without these files. See docs/performance.md.
var unusedFiles = []string{"http.go", "static.go", "resource.go", "wasm.go", "route.go", "crypto.go"}

// standIns supplies what the rest takes from those files. Our pages give every URL in full, and have one route.
const standIns = `package app

func clientResourceResolver(string) func(string) string { return func(url string) string { return url } }

func resolveOGResource(_, url string) string { return url }

type router struct{ root func() Composer }

func makeRouter() router { return router{} }

func (r *router) route(_ string, root func() Composer) { r.root = root }

func (r *router) createComponent(string) (Composer, bool) { return r.root(), true }

func (r *router) routeWithRegexp(string, func() Composer) { panic(leftOut) }

func encrypt(string, []byte) ([]byte, error) { panic(leftOut) }

func decrypt(string, []byte) ([]byte, error) { panic(leftOut) }

const leftOut = "server/cmd/buildwasm leaves this part of go-app out"
`

// uuidStandIn takes the place of the package that would bring in MD5, SHA-1 and crypto/rand. go-app needs it only to
// name a device and a broadcast of state, and the frontend has neither.
const uuidStandIn = `package uuid

func NewString() string { panic("server/cmd/buildwasm leaves UUIDs out") }
`

// browserHalf is relative to the module's root, so that no build carries a machine's path.
const browserHalf = ".tools/go-app"

// trimGoApp makes that copy, and returns a go.mod file that uses it.
func trimGoApp() (modFile string, err error) {
	if _, err := goTool("mod", "download", goApp); err != nil {
		return "", err
	}
	source, err := goTool("list", "-m", "-f", "{{.Dir}}", goApp)
	if err != nil {
		return "", err
	}
	folder := filepath.Join("..", browserHalf)
	app, uuid := filepath.Join(folder, "pkg", "app"), filepath.Join(folder, "uuid")
	problems := []error{
		os.RemoveAll(folder),
		os.CopyFS(app, os.DirFS(filepath.Join(source, "pkg", "app"))),
		os.CopyFS(filepath.Join(folder, "pkg", "errors"), os.DirFS(filepath.Join(source, "pkg", "errors"))),
		os.WriteFile(filepath.Join(app, "stand_ins.go"), []byte(standIns), 0o600),
		os.Mkdir(uuid, 0o700),
		os.WriteFile(filepath.Join(uuid, "uuid.go"), []byte(uuidStandIn), 0o600),
		os.WriteFile(filepath.Join(uuid, "go.mod"), []byte("module "+uuidModule+"\n"), 0o600),
		copyWith(filepath.Join(source, "go.mod"), filepath.Join(folder, "go.mod"), ""),
		copyWith("../go.mod", filepath.Join(folder, "frontend.mod"),
			fmt.Sprintf("\nreplace %s => ./%s\nreplace %s => ./%[2]s/uuid\n", goApp, browserHalf, uuidModule)),
		copyWith("../go.sum", filepath.Join(folder, "frontend.sum"), ""),
	}
	for _, name := range unusedFiles {
		problems = append(problems, os.Remove(filepath.Join(app, name)))
	}
	return filepath.Join(folder, "frontend.mod"), errors.Join(problems...)
}

func copyWith(from, to, more string) error {
	data, err := os.ReadFile(from)
	return errors.Join(err, os.WriteFile(to, append(data, more...), 0o600))
}
