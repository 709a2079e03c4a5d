package course

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/web"
)

const (
	planFile     = "lesson.yaml"
	maxFileBytes = 128 << 10
	maxProblems  = 50 // of one lesson
	idRule       = "up to 64 small Latin letters, digits and hyphens"
)

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,63}$`)

func textFile(lang i18n.Lang) string { return string(lang) + ".md" }

// folder reads one lesson's files, and collects their mistakes.
type folder struct {
	files    fs.FS
	path     string
	problems Problems

	id   string
	lang i18n.Lang // of the text that is being read
	references
}

func (f *folder) report(at Position, format string, args ...any) {
	if p := (Problem{at, fmt.Sprintf(format, args...)}); len(f.problems) < maxProblems &&
		!slices.Contains(f.problems, p) {
		f.problems = append(f.problems, p)
	}
}

// idOf names a lesson after its folder.
func idOf(path string) (string, error) {
	full, err := filepath.Abs(path)
	id := strings.ToLower(filepath.Base(full))
	if err == nil && !idPattern.MatchString(id) {
		err = fmt.Errorf("the folder's name becomes the lesson's address; name it with %s", idRule)
	}
	return id, err
}

func (f *folder) read() *entry {
	id, err := idOf(f.path)
	if err != nil {
		f.report(Position{File: f.path}, "%v", err)
	}
	e := &entry{id: id, langs: map[i18n.Lang]*lesson.Lesson{}, origins: map[*lesson.Goal]Position{}}
	f.id, f.references = id, references{lessons: map[string]Position{}, images: map[string]Image{}}
	e.references = f.references
	p := f.readPlan()
	if p == nil {
		return e
	}
	e.section, e.order = p.section, p.order
	worded := false
	for _, lang := range web.Langs() {
		if name := findFile(f.files, textFile(lang)); name != "" {
			worded, f.lang = true, lang
			if source, file, ok := f.readFile(name); ok {
				e.add(p, f.outline(file, source), lang)
			}
		} else if name := findFile(f.files, textFile(lang)+".txt"); name != "" {
			// Notepad adds that ending, and Explorer hides it.
			worded = true
			f.report(Position{File: filepath.Join(f.path, name)}, "the name ends in .txt; rename the file to %s",
				textFile(lang))
		}
	}
	if !worded {
		f.report(Position{File: f.path},
			"the lesson has no text; add en.md, or a file so named for another language (%s)",
			web.LangChoices())
	}
	return e
}

// findFile ignores letter case, as Windows does. It returns "" if there is no such file.
func findFile(files fs.FS, name string) string {
	items, _ := fs.ReadDir(files, ".")
	for _, item := range items {
		if strings.EqualFold(item.Name(), name) && !item.IsDir() {
			return item.Name()
		}
	}
	return ""
}

// lineEnd takes in spaces before it: in Markdown a stray pair would break the line on the page.
var lineEnd = regexp.MustCompile(`[ \t]*(\r\n?|\n)`)

// lineStart is a line's indentation, its marker and its key. Text pasted from a web page has no-break spaces there,
// which look the same and mean nothing to YAML or Markdown.
var lineStart = regexp.MustCompile(`(?m)^[ \x{a0}]*(?:(?:#+|-)[ \x{a0}]+)?(?:[\w-]+:[ \x{a0}]+)?`)

// readFile returns a file's text, as UTF-8 with LF line ends, and its path for messages.
func (f *folder) readFile(name string) (text, path string, ok bool) {
	at := Position{File: filepath.Join(f.path, name)}
	data, err := f.readBytes(name)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	}
	if err != nil {
		f.report(at, "%v", err)
		return "", at.File, false
	}
	for i, line := range bytes.Split(data, []byte("\n")) {
		if at.Line = i + 1; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			f.report(at, "this is not UTF-8 text; save the file again with the encoding UTF-8")
			return "", at.File, false
		}
	}
	text = lineEnd.ReplaceAllString(strings.TrimRight(string(data), " \t\r\n")+"\n", "\n")
	return lineStart.ReplaceAllStringFunc(text, func(s string) string { return strings.ReplaceAll(s, "\u00a0", " ") }),
		at.File, true
}

func (f *folder) readBytes(name string) ([]byte, error) {
	file, err := f.files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("the file is larger than %d KiB; split the lesson in two", maxFileBytes>>10)
	}
	return data, err
}
