package examples

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/highlight"
)

var tabs = map[string]lesson.CodeTab{
	".js": lesson.BrowserTab, ".mjs": lesson.NodeTab, ".go": lesson.GoTab, ".conf": lesson.NginxTab,
}

// Quotable lists the files that a lesson may quote.
func Quotable() []string {
	return slices.DeleteFunc(Complete().Names(), func(name string) bool { return tabs[path.Ext(name)] == "" })
}

// Quote takes a reference such as "server.mjs send unsubscribe": a file, and then declarations in it.
// Each comes with its comment, in that language, and without its JSDoc types.
func Quote(reference string, lang i18n.Lang) (lesson.Listing, error) {
	words := strings.Fields(reference)
	if len(words) < 2 || !slices.Contains(Quotable(), words[0]) {
		return lesson.Listing{}, fmt.Errorf("cannot quote %.60q; name one of %s, and then functions: server.mjs send",
			reference, strings.Join(Quotable(), ", "))
	}
	file := words[0]
	all := declarationsOf(file, lang)
	listing := lesson.Listing{Tab: tabs[path.Ext(file)], File: file}
	var quoted []string
	for _, name := range words[1:] {
		i := slices.IndexFunc(all, func(d declaration) bool { return d.name == name })
		if i < 0 {
			return lesson.Listing{}, fmt.Errorf("%s has no %.40q; quote one of %s", file, name, namesOf(all))
		}
		listing.Line, quoted = cmp.Or(listing.Line, all[i].line), append(quoted, all[i].code)
	}
	listing.Code = highlight.HTML(file, strings.Join(quoted, "\n"))
	return listing, nil
}

type declaration struct {
	name, code string
	line       int
}

// parsed holds the declarations of each file and language, since the course quotes the same few files many times.
var parsed sync.Map

func declarationsOf(file string, lang i18n.Lang) []declaration {
	key := path.Join(string(lang), file)
	found, ok := parsed.Load(key)
	if !ok {
		found = findDeclarations(file, translate(file, Complete()[file], lang))
		parsed.Store(key, found)
	}
	return found.([]declaration)
}

// opening matches the first line of a top-level function or constant, or of an nginx location, and captures its name.
var opening = regexp.MustCompile(`^(?:(?:export )?(?:async )?function\*?|func(?: \(.*?\))?|const| *location) ([\w/]+)`)

// findDeclarations relies on the examples' formatting: a block ends on the next line that is indented as its first.
func findDeclarations(file, source string) (found []declaration) {
	lines := strings.Split(source, "\n")
	isType := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "/**") }
	isComment := func(line string) bool {
		code, mark, _ := highlight.CutComment(file, line)
		return isType(line) || mark != "" && strings.TrimSpace(code) == ""
	}
	for i, line := range lines {
		match := opening.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		first, last := i, i
		for first > 0 && isComment(lines[first-1]) {
			first--
		}
		for strings.HasSuffix(line, "{") && !strings.HasPrefix(lines[last], indent+"}") {
			last++
		}
		var code strings.Builder
		for _, line := range lines[first : last+1] {
			if !isType(line) {
				code.WriteString(strings.TrimPrefix(line, indent) + "\n")
			}
		}
		found = append(found, declaration{name: match[1], code: code.String(), line: first + 1})
	}
	return found
}

func namesOf(declarations []declaration) string {
	var names []string
	for _, d := range declarations {
		names = append(names, d.name)
	}
	return strings.Join(names, ", ")
}
