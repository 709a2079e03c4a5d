package course

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal"
	"example.com/sselab/server/internal/highlight"
)

const sourceRoot = "server/internal/"

// quote finds "broker/cursor.go locate" in the server's source, with its comment.
func quote(reference string) (lesson.Listing, error) {
	file, name, _ := strings.Cut(reference, " ")
	source, err := internal.Source.ReadFile(file)
	if err != nil {
		return lesson.Listing{}, fmt.Errorf("cannot quote %.60q; name a file under %s in broker, desk, journal, lab or site/labapi, "+
			"and then a function: broker/cursor.go locate", reference, sourceRoot)
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return lesson.Listing{}, err
	}
	var names []string
	for _, declaration := range parsed.Decls {
		fn, isFunc := declaration.(*ast.FuncDecl)
		if !isFunc {
			continue
		}
		if names = append(names, fn.Name.Name); fn.Name.Name != strings.TrimSpace(name) {
			continue
		}
		start := fn.Pos()
		if fn.Doc != nil {
			start = fn.Doc.Pos()
		}
		code := source[start-parsed.FileStart : fn.End()-parsed.FileStart]
		return lesson.Listing{Tab: lesson.GoTab, File: sourceRoot + file, Code: highlight.HTML(file, string(code))}, nil
	}
	return lesson.Listing{}, fmt.Errorf("%s has no function %.40q; quote one of %s", file, name, join(names))
}
