package course

import (
	"embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/desk"
	"example.com/sselab/server/internal/highlight"
	"example.com/sselab/server/internal/journal"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
)

const sourceRoot = "server/internal/"

// quotable is the packages that lessons may quote, by their folders under sourceRoot.
var quotable = map[string]embed.FS{
	"broker": broker.Source, "desk": desk.Source, "journal": journal.Source,
	"lab": lab.Source, "site/labapi": labapi.Source,
}

// goFunction is a function of the server, with its comment.
type goFunction struct{ file, name, code string }

// quote finds a reference such as "broker/cursor.go locate" in the server's source.
func quote(reference string) (lesson.Listing, error) {
	file, name, _ := strings.Cut(reference, " ")
	name = strings.TrimSpace(name)
	if f, found := findFunction(file, name); found {
		return lesson.Listing{Tab: lesson.GoTab, File: sourceRoot + f.file, Code: highlight.HTML(f.file, f.code)}, nil
	}
	var names []string
	for _, f := range functionsIn(file) {
		names = append(names, f.name)
	}
	if names == nil {
		return lesson.Listing{}, fmt.Errorf("cannot quote %.60q; name a file under %s in broker, desk, "+
			"journal, lab or site/labapi, and then a function: broker/cursor.go locate", reference, sourceRoot)
	}
	return lesson.Listing{}, fmt.Errorf("%s has no function %.40q; quote one of %s", file, name, join(names))
}

// findFunction follows a function that has been renamed, or has moved to another file of its package.
func findFunction(file, name string) (goFunction, bool) {
	if now, moved := movedFunctions[file+" "+name]; moved {
		file, name, _ = strings.Cut(now, " ")
	}
	folder := path.Dir(file)
	files := []string{file}
	siblings, _ := fs.Glob(quotable[folder], "*.go")
	for _, sibling := range siblings {
		files = append(files, path.Join(folder, sibling))
	}
	for _, file := range files {
		functions := functionsIn(file)
		if i := slices.IndexFunc(functions, func(f goFunction) bool { return f.name == name }); i >= 0 {
			return functions[i], true
		}
	}
	return goFunction{}, false
}

// functionsIn returns nil for a file that may not be quoted.
func functionsIn(file string) (functions []goFunction) {
	source, err := quotable[path.Dir(file)].ReadFile(path.Base(file))
	if err != nil {
		return nil
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil // it was compiled, so this does not happen
	}
	for _, declaration := range parsed.Decls {
		if fn, isFunc := declaration.(*ast.FuncDecl); isFunc {
			start := fn.Pos()
			if fn.Doc != nil {
				start = fn.Doc.Pos()
			}
			code := source[start-parsed.FileStart : fn.End()-parsed.FileStart]
			functions = append(functions, goFunction{file, fn.Name.Name, string(code)})
		}
	}
	return functions
}
