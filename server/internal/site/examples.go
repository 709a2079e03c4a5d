package site

import (
	"bytes"
	_ "embed"
	"html/template"
	"net/http"
	"sync"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/examples"
	"example.com/sselab/server/internal/highlight"
)

//go:embed example.html
var exampleSource string

var exampleTemplate = template.Must(template.New("example").Parse(exampleSource))

// examplePage is a whole file of the examples. It needs no frontend.
type examplePage struct {
	*i18n.Catalog
	Links      links
	Base, Name string
	Names      []string
	Lines      []exampleLine
}

type exampleLine struct {
	Number int
	Code   template.HTML
}

// addExamples routes the downloads, and a page for each file that lessons quote.
func (s *site) addExamples() {
	for path, files := range map[string]func() examples.Files{
		"/examples.zip": examples.Complete, "/examples-starter.zip": examples.Starter,
	} {
		s.addTranslated(path, "application/zip", func(lang i18n.Lang) ([]byte, error) { return files().In(lang).Zip() })
	}
	for _, name := range examples.Quotable() {
		page := func(lang i18n.Lang) ([]byte, error) { return s.renderExample(name, lang) }
		s.addTranslated("/examples/"+name, "text/html; charset=utf-8", page)
	}
}

// addTranslated routes a file that is rendered once for each language, when it is first asked for.
func (s *site) addTranslated(path, contentType string, render func(i18n.Lang) ([]byte, error)) {
	versions := map[i18n.Lang]func() ([]byte, error){}
	for lang := range s.catalogs {
		versions[lang] = sync.OnceValues(func() ([]byte, error) { return render(lang) })
	}
	s.get(path, func(w http.ResponseWriter, r *http.Request) {
		content, err := versions[languageOf(r)]()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		h := w.Header()
		h.Set("Content-Type", contentType)
		h.Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; img-src 'self'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-store")
		_, _ = w.Write(content)
	})
}

func (s *site) renderExample(name string, lang i18n.Lang) ([]byte, error) {
	page := examplePage{
		Catalog: s.catalogs[lang], Links: s.links, Base: s.API.BasePath, Name: name, Names: examples.Quotable(),
	}
	source := examples.Files{name: examples.Complete()[name]}.In(lang)[name]
	for i, line := range highlight.Lines(name, source) {
		page.Lines = append(page.Lines, exampleLine{i + 1, template.HTML(line)})
	}
	var out bytes.Buffer
	err := exampleTemplate.Execute(&out, page)
	return out.Bytes(), err
}
