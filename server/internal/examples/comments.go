package examples

import (
	"fmt"
	"path"
	"strings"
	"sync"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/highlight"
	"example.com/sselab/web"
)

const commentWidth = 110

// translations maps each English comment to its text in a language that has a file in web/examples/comments.
var translations = sync.OnceValue(func() map[i18n.Lang]map[string]string {
	all := map[i18n.Lang]map[string]string{}
	entries, _ := web.Examples.ReadDir("examples/comments")
	for _, entry := range entries {
		var comments map[string]string
		source, _ := web.Examples.ReadFile(path.Join("examples/comments", entry.Name()))
		if err := yaml.Unmarshal(source, &comments); err != nil {
			panic(fmt.Errorf("web/examples/comments/%s: %w", entry.Name(), err)) // the file is part of this program
		}
		all[i18n.Lang(strings.TrimSuffix(entry.Name(), ".yaml"))] = comments
	}
	return all
})

// In returns the same programs with their comments in that language, or in English where it has no translation.
func (f Files) In(lang i18n.Lang) Files {
	translated := Files{}
	for name, source := range f {
		translated[name] = translate(name, source, lang)
	}
	return translated
}

func translate(file, source string, lang i18n.Lang) string {
	return replaceComments(file, source, func(comment string) string { return translations()[lang][comment] })
}

// replaceComments keeps a comment for which replace returns "". Comment lines that follow each other are one comment.
func replaceComments(file, source string, replace func(comment string) string) string {
	if !highlight.Knows(file) {
		return source
	}
	var out []string
	for lines := strings.Split(source, "\n"); len(lines) > 0; {
		code, mark, comment := highlight.CutComment(file, lines[0])
		standsAlone, length := mark != "" && strings.TrimSpace(code) == "", 1
		for ; standsAlone && length < len(lines) && strings.HasPrefix(lines[length], code+mark); length++ {
			_, _, more := highlight.CutComment(file, lines[length])
			comment += " " + more
		}
		switch text := replace(comment); {
		case text == "":
			out = append(out, lines[:length]...)
		case standsAlone:
			out = append(out, wrap(code+mark, text)...)
		default:
			out = append(out, code+mark+" "+text)
		}
		lines = lines[length:]
	}
	return strings.Join(out, "\n")
}

func wrap(prefix, text string) (lines []string) {
	line := prefix
	for word := range strings.FieldsSeq(text) {
		if utf8.RuneCountInString(line+word) >= commentWidth {
			lines, line = append(lines, line), prefix
		}
		line += " " + word
	}
	return append(lines, line)
}
