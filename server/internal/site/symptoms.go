package site

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"net/http"
	"strings"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/internal/symptoms"
	"example.com/sselab/web"
)

// maxQuery is how many characters of a search are read.
const maxQuery = 200

//go:embed symptoms.html
var symptomsSource string

var symptomsTemplate = template.Must(template.New("symptoms").Parse(symptomsSource))

// symptomsPage is the guide "My stream is broken". The server does the searching, so it needs no script.
type symptomsPage struct {
	*i18n.Catalog
	symptoms.Guide
	Links         links
	Query, Result string
	MaxQuery      int

	base   string
	course *course.Course
}

func (s *site) addSymptoms() error {
	guides := map[i18n.Lang]*symptoms.Guide{}
	for lang := range s.catalogs {
		guide, err := symptoms.Parse(web.Symptoms(lang))
		if err != nil {
			return err
		}
		guides[lang] = guide
	}
	s.get("/symptoms", func(w http.ResponseWriter, r *http.Request) {
		lang := languageOf(r)
		page := &symptomsPage{
			Catalog: s.catalogs[lang], Guide: *guides[lang], Links: s.links, MaxQuery: maxQuery,
			base: s.API.BasePath, course: s.lessons.Course(),
		}
		page.search(fmt.Sprintf("%.*s", maxQuery, strings.TrimSpace(r.URL.Query().Get("q"))))
		var html bytes.Buffer
		_ = symptomsTemplate.Execute(&html, page) // a test renders it in every language
		h := w.Header()
		h.Set("Content-Type", "text/html; charset=utf-8")
		h.Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-cache")
		h.Set("Vary", "Accept-Language, Cookie")
		_, _ = html.WriteTo(w)
	})
	return nil
}

func (p *symptomsPage) search(query string) {
	p.Query, p.Result = query, p.T("symptoms.none")
	if found := p.Search(query); len(found) > 0 {
		p.Symptoms, p.Result = found, p.T("symptoms.found", i18n.N("n", len(found)))
	}
}

// Href is the link to one of our pages, in this page's language.
func (p *symptomsPage) Href(path string) string { return p.base + path + "?lang=" + string(p.Lang) }

// Lesson returns a lesson in the page's language, or nil.
func (p *symptomsPage) Lesson(id string) *lesson.Lesson { return p.course.Lesson(id, p.Lang) }

// Tools is the sentence that points to the checker.
func (p *symptomsPage) Tools() symptoms.Markdown { return symptoms.Markdown(p.T("symptoms.tools")) }

// LinkedToAll renders a text whose links to other symptoms work also when a search has left those out.
func (p *symptomsPage) LinkedToAll(text symptoms.Markdown) template.HTML {
	return symptoms.Markdown(strings.ReplaceAll(string(text), "](#", "](?lang="+string(p.Lang)+"#")).HTML()
}
