// Package answerkey writes the course's answers and solutions as one printable page.
package answerkey

import (
	_ "embed"
	"html/template"
	"io"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/web"
)

//go:embed key.html
var source string

// page is what key.html is given.
type page struct {
	*i18n.Catalog
	Lessons []*lesson.Lesson
}

// Write writes the key in one language.
func Write(w io.Writer, c *course.Course, lang i18n.Lang) error {
	catalog, err := web.Catalog(lang)
	if err != nil {
		return err
	}
	p := page{Catalog: catalog}
	for _, s := range c.Summaries(lang) {
		p.Lessons = append(p.Lessons, c.Lesson(s.ID, lang))
	}
	layout, err := template.New("key").Funcs(template.FuncMap{
		"safe":  func(h lesson.HTML) template.HTML { return template.HTML(h) },
		"steps": p.steps,
	}).Parse(source)
	if err != nil {
		return err
	}
	return layout.Execute(w, p)
}

// steps writes a solution in the words of the event log, and a rerun as the button that makes it.
func (p page) steps(g lesson.Goal) (lines []string) {
	for _, step := range g.Solution {
		switch {
		case g.Rerun && step.Is(protocol.Reset):
			return append(lines, p.T("lesson.again"))
		case step.Until != nil:
			condition, _ := step.Until.MarshalText()
			lines = append(lines, p.T("key.until", i18n.S("condition", string(condition))))
		default:
			action := narrate.Narrator{Env: &kit.Env{Catalog: p.Catalog}}.Order(step.Action)
			if step.Is(protocol.Inject) {
				action += ": " + kit.Quote(step.Action.Text)
			}
			if step.Early {
				action = p.T("key.early", i18n.S("action", action))
			}
			lines = append(lines, action)
		}
	}
	return lines
}
