package course

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/web"
)

// glossaryEntry is one item of a file in web/glossary.
type glossaryEntry struct {
	ID     string
	Lesson string
	Langs  map[string]definition `yaml:",inline"`
}

type definition struct {
	Term  string
	Forms []string
	Means string
}

var glossaryEntries = sync.OnceValues(func() ([]glossaryEntry, error) { return readGlossary(web.Glossary) })

func readGlossary(files fs.FS) (entries []glossaryEntry, err error) {
	names, _ := fs.Glob(files, "glossary/*.yaml") // it fails only on a malformed pattern
	for _, name := range names {
		var part []glossaryEntry
		source, err := fs.ReadFile(files, name)
		if err = cmp.Or(err, yaml.Unmarshal(source, &part)); err != nil {
			return nil, fmt.Errorf("web/%s: %w", name, err)
		}
		for _, e := range part {
			if slices.ContainsFunc(entries, func(other glossaryEntry) bool { return other.ID == e.ID }) {
				return nil, fmt.Errorf("web/%s: another term already has the id %q", name, e.ID)
			}
			entries = append(entries, e)
		}
	}
	return entries, nil
}

// Terms returns the glossary for a lesson's page in the course's order, with the terms of later lessons marked.
// Nothing is marked for an instructor's own lesson, or for an id that names no lesson.
func (c *Course) Terms(lessonID string, lang i18n.Lang) []glossary.Term {
	entries, _ := glossaryEntries() // Load has reported the errors of this and of builtIn
	terms, here := c.terms(entries, lessonID, lang), c.place(lessonID)
	if ours, _ := builtIn(); here >= 0 && slices.Contains(ours, c.entries[here]) {
		for i := range terms {
			terms[i].Later = c.place(terms[i].Lesson) > here
		}
	}
	return terms
}

// place is the lesson's index in the course, or -1.
func (c *Course) place(id string) int {
	return slices.IndexFunc(c.entries, func(e *entry) bool { return e.id == id })
}

// terms words the entries for a lesson, in the order in which the course introduces them.
func (c *Course) terms(entries []glossaryEntry, lessonID string, lang i18n.Lang) []glossary.Term {
	here := c.place(lessonID)
	var terms []glossary.Term
	ownForms := map[string]string{} // the ids of this section's terms, by form
	for _, e := range entries {
		d, translated := e.Langs[string(lang)]
		if !translated {
			d = e.Langs[string(i18n.English)]
		}
		terms = append(terms, glossary.Term{ID: e.ID, Name: d.Term, Forms: d.Forms, Means: d.Means, Lesson: e.Lesson})
		introduced := c.place(e.Lesson)
		if here >= 0 && introduced >= 0 && c.entries[introduced].section == c.entries[here].section {
			for _, form := range d.Forms {
				ownForms[form] = e.ID
			}
		}
	}
	// A word such as "token" has two meanings, and a section's own wins there.
	for i, t := range terms {
		terms[i].Forms = slices.DeleteFunc(slices.Clone(t.Forms), func(form string) bool {
			return cmp.Or(ownForms[form], t.ID) != t.ID
		})
	}
	slices.SortStableFunc(terms, func(a, b glossary.Term) int { return c.place(a.Lesson) - c.place(b.Lesson) })
	return terms
}
