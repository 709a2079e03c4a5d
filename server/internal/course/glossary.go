package course

import (
	"fmt"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/web"
)

// glossaryEntry is one item of web/glossary.yaml.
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

var glossaryEntries = sync.OnceValues(func() (entries []glossaryEntry, err error) {
	if err := yaml.Unmarshal(web.Glossary, &entries); err != nil {
		return nil, fmt.Errorf("web/glossary.yaml: %w", err)
	}
	return entries, nil
})

// Terms returns the glossary for a lesson's page, with the terms of later lessons marked. Nothing is marked for
// an instructor's own lesson, or for an id that names no lesson.
func (c *Course) Terms(lessonID string, lang i18n.Lang) (terms []glossary.Term) {
	place := func(id string) int { return slices.IndexFunc(c.entries, func(e *entry) bool { return e.id == id }) }
	here := place(lessonID)
	ours, _ := builtIn() // Load has reported the errors of both
	entries, _ := glossaryEntries()
	followsCourse := here >= 0 && slices.Contains(ours, c.entries[here])
	for _, e := range entries {
		d, translated := e.Langs[string(lang)]
		if !translated {
			d = e.Langs[string(i18n.English)]
		}
		terms = append(terms, glossary.Term{
			ID: e.ID, Name: d.Term, Forms: d.Forms, Means: d.Means, Lesson: e.Lesson,
			Later: followsCourse && place(e.Lesson) > here,
		})
	}
	return terms
}
