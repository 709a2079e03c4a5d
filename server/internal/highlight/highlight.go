// Package highlight marks up Go, JavaScript and nginx configuration for a page. It reads one line at a time,
// so a string or comment that spans lines is coloured only on its first.
package highlight

import (
	"html"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/sselab/app/lesson"
)

type syntax struct {
	commentMark string
	keywords    []string
	// token matches a comment, a string or a word.
	token *regexp.Regexp
}

func newSyntax(commentMark, keywords string) syntax {
	const blockComment, quoted = `/\*.*?\*/`, `"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|` + "`[^`]*`"
	token := regexp.MustCompile(commentMark + `.*|` + blockComment + `|` + quoted + `|\.?[\pL\d_]+`)
	return syntax{commentMark, strings.Fields(keywords), token}
}

var (
	javaScript = newSyntax("//", `async await break case catch class const continue default delete else export false
		finally for from function if import let new null of return switch throw true try var while yield`)
	syntaxes = map[string]syntax{
		".js": javaScript, ".mjs": javaScript,
		".go": newSyntax("//", `break case chan const continue default defer else false for func go if import interface
			map nil package range return select struct switch true type var`),
		".conf": newSyntax("#", "events location server"),
	}
)

// Knows says whether the file is in one of the three languages.
func Knows(file string) bool {
	_, known := syntaxes[path.Ext(file)]
	return known
}

// CutComment splits a line of a known file into its code, the mark that starts a comment, and the comment's text.
func CutComment(file, line string) (code, mark, comment string) {
	s := syntaxes[path.Ext(file)]
	for _, at := range s.token.FindAllStringIndex(line, -1) {
		if text, found := strings.CutPrefix(line[at[0]:], s.commentMark); found {
			return line[:at[0]], s.commentMark, strings.TrimSpace(text)
		}
	}
	return line, "", ""
}

// HTML marks up code from a known file. Each line is an element, so that a long one wraps with an indent.
func HTML(file, code string) lesson.HTML {
	var out strings.Builder
	for _, line := range Lines(file, code) {
		out.WriteString(`<span class="line">` + string(line) + "\n</span>")
	}
	return lesson.HTML(out.String())
}

// Lines marks up each line of code from a known file.
func Lines(file, code string) (lines []lesson.HTML) {
	s := syntaxes[path.Ext(file)]
	for line := range strings.SplitSeq(strings.TrimRight(code, "\n"), "\n") {
		var out strings.Builder
		done := 0
		for _, at := range s.token.FindAllStringIndex(line, -1) {
			token := line[at[0]:at[1]]
			if class := s.classOf(token); class != "" {
				out.WriteString(html.EscapeString(line[done:at[0]]))
				out.WriteString(`<span class="` + class + `">` + html.EscapeString(token) + `</span>`)
				done = at[1]
			}
		}
		lines = append(lines, lesson.HTML(out.String()+html.EscapeString(line[done:])))
	}
	return lines
}

func (s syntax) classOf(token string) string {
	switch {
	case strings.HasPrefix(token, s.commentMark), strings.HasPrefix(token, "/*"):
		return "comment"
	case strings.ContainsAny(token[:1], "\"'`"):
		return "string"
	case slices.Contains(s.keywords, token):
		return "keyword"
	}
	return ""
}
