// Package course reads lesson files: the built-in course, and an instructor's own folder.
package course

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/web"
)

const maxLessons = 500

// Course is lessons in their order. It never changes, and is safe for concurrent use.
type Course struct{ entries []*entry }

// entry is one lesson in each language that it has.
type entry struct {
	id      string
	section lesson.Section
	order   int
	langs   map[i18n.Lang]*lesson.Lesson
	origins map[*lesson.Goal]Position
	references
}

var builtIn = sync.OnceValues(func() ([]*entry, error) {
	if _, err := glossaryEntries(); err != nil {
		return nil, err
	}
	files, _ := fs.Sub(web.Lessons, "lessons") // it fails only on a malformed name
	return readAll(files, "web/lessons", nil)
})

// Load returns the built-in course. The lessons of extraDir, unless that is empty,
// join it or replace those of the same id.
// Mistakes in the files come as Problems.
func Load(extraDir string) (*Course, error) {
	entries, err := builtIn()
	if err != nil {
		return nil, err
	}
	if extraDir == "" {
		return newCourse(entries), nil
	}
	extra, err := LoadDir(extraDir)
	if err != nil {
		return nil, err
	}
	return newCourse(slices.Concat(entries, extra.entries)), nil
}

// LoadDir returns the lessons of a folder alone. It holds a folder per lesson, or is itself one lesson's.
func LoadDir(dir string) (*Course, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot read the lessons: %w; name a folder that holds a folder per lesson", err)
	}
	defer func() { _ = root.Close() }()
	ours, err := builtIn()
	if err != nil {
		return nil, err
	}
	entries, err := readAll(root.FS(), dir, ours)
	if err != nil {
		return nil, err
	}
	return newCourse(entries), nil
}

// readAll reads every lesson in files. dir is how the user knows their root. They may link to the others.
func readAll(files fs.FS, dir string, others []*entry) ([]*entry, error) {
	folders, err := lessonFolders(files)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read the lessons in %s: %w", dir, err)
	case len(folders) == 0:
		return nil, fmt.Errorf("%s holds no lesson; make one with: sselab lessons new %s", dir,
			filepath.Join(dir, "my-lesson"))
	case len(folders) > maxLessons:
		return nil, fmt.Errorf("%s holds %d lessons; the limit is %d", dir, len(folders), maxLessons)
	}
	var entries []*entry
	var problems Problems
	for _, name := range folders {
		f := &folder{path: filepath.Join(dir, name)}
		f.files, _ = fs.Sub(files, name)
		e := f.read()
		if slices.ContainsFunc(entries, func(other *entry) bool { return other.id == e.id }) {
			f.report(Position{File: f.path}, "another folder has the same name but for its capitals; rename one")
		}
		entries, problems = append(entries, e), append(problems, f.problems...)
	}
	if problems = append(problems, brokenLinks(entries, others)...); len(problems) > 0 {
		return nil, problems
	}
	newCourse(slices.Concat(others, entries)).findListingWords(entries)
	return entries, nil
}

// lessonFolders leaves out what is plainly no lesson, such as .git or a folder of slides.
func lessonFolders(files fs.FS) (folders []string, err error) {
	if findFile(files, planFile) != "" {
		return []string{"."}, nil
	}
	items, err := fs.ReadDir(files, ".")
	for _, item := range items {
		inside, _ := fs.Sub(files, item.Name())
		if (hasText(inside) || findFile(inside, planFile) != "") && !strings.HasPrefix(item.Name(), ".") {
			folders = append(folders, item.Name())
		}
	}
	if len(folders) == 0 && hasText(files) {
		return []string{"."}, nil
	}
	return folders, err
}

func hasText(files fs.FS) bool {
	return slices.ContainsFunc(web.Langs(), func(l i18n.Lang) bool { return findFile(files, textFile(l)) != "" })
}

// newCourse lets a later entry replace an earlier one, in its place unless it names its own.
func newCourse(entries []*entry) *Course {
	byID := map[string]*entry{}
	for _, e := range entries {
		if old := byID[e.id]; old != nil && e.order == unordered && e.section == old.section {
			e.order = old.order
		}
		byID[e.id] = e
	}
	return &Course{slices.SortedFunc(maps.Values(byID), func(a, b *entry) int {
		return cmp.Or(
			slices.Index(lesson.Sections, a.section)-slices.Index(lesson.Sections, b.section),
			cmp.Compare(a.order, b.order), strings.Compare(a.id, b.id))
	})}
}

// in returns the lesson in that language or, failing that, in English, or else in one that it has.
func (e *entry) in(lang i18n.Lang) *lesson.Lesson {
	if l := cmp.Or(e.langs[lang], e.langs[i18n.English]); l != nil {
		return l
	}
	return e.langs[slices.Min(slices.Collect(maps.Keys(e.langs)))]
}

// Summaries lists the lessons in order.
func (c *Course) Summaries(lang i18n.Lang) []lesson.Summary {
	summaries := make([]lesson.Summary, len(c.entries))
	for i, e := range c.entries {
		summaries[i] = e.in(lang).Summary
	}
	return summaries
}

// Lesson returns a lesson, or nil if there is none with that id. The caller must not change it.
func (c *Course) Lesson(id string, lang i18n.Lang) *lesson.Lesson {
	for _, e := range c.entries {
		if e.id == id {
			return e.in(lang)
		}
	}
	return nil
}

// Origin says where one of the course's goals is written.
func (c *Course) Origin(g *lesson.Goal) Position {
	for _, e := range c.entries {
		if at, found := e.origins[g]; found {
			return at
		}
	}
	return Position{}
}
