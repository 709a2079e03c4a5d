package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-[a-z0-9]+)?(\.txt|\.md)?$`)

// component is someone else's code that is inside the program.
type component struct {
	name, dir string
	isRoot    bool // of a module, and so must have a licence
}

// writeNotices puts the licences of Go, and of every module in the program and its frontend, beside the program.
func writeNotices(folder string, env []string) error {
	components, err := listComponents(env)
	if err != nil {
		return err
	}
	text := []byte("SSE Lab contains the following software. Each part is under the terms given for it here.\n")
	for _, c := range components {
		notices, err := noticesOf(c)
		if err != nil {
			return err
		}
		text = append(text, notices...)
	}
	return os.WriteFile(filepath.Join(folder, noticesFile), text, 0o644)
}

// listComponents returns Go itself, and each package of another module with every folder above it in that module,
// since a module may keep borrowed code under a licence of its own.
func listComponents(env []string) ([]component, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	program, programErr := goOutput(env, "list", "-deps", "-f", format, "./server/cmd/sselab")
	frontend, frontendErr := goOutput(append(env, "GOOS=js", "GOARCH=wasm"), "list", "-deps", "-f", format, "./app")
	goRoot, rootErr := goOutput(env, "env", "GOROOT")
	if err := errors.Join(programErr, frontendErr, rootErr); err != nil {
		return nil, err
	}
	components := []component{{name: "Go", dir: strings.TrimSpace(goRoot), isRoot: true}}
	for line := range strings.Lines(program + frontend) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			continue
		}
		module, root := fields[0], fields[1]
		components = append(components, component{name: module, dir: root, isRoot: true})
		for dir := fields[2]; len(dir) > len(root); dir = filepath.Dir(dir) {
			below := filepath.ToSlash(dir[len(root)+1:])
			components = append(components, component{name: module + ", " + below, dir: dir})
		}
	}
	slices.SortFunc(components, func(a, b component) int { return strings.Compare(a.name, b.name) })
	return slices.Compact(components), nil
}

func noticesOf(c component) (text []byte, err error) {
	entries, err := os.ReadDir(c.dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !noticeName.MatchString(entry.Name()) {
			continue
		}
		notice, err := os.ReadFile(filepath.Join(c.dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n%s\n%s: %s\n\n%s", strings.Repeat("=", 80), c.name, entry.Name(), notice)
	}
	if text == nil && c.isRoot {
		return nil, fmt.Errorf("%s has no licence file in %s", c.name, c.dir)
	}
	return text, nil
}

func goOutput(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = env, os.Stderr
	output, err := cmd.Output()
	return string(output), err
}
