package site

import (
	"net/http"

	"example.com/sselab/app/embed"
	"example.com/sselab/server/internal/course/scorm"
)

// sendSCORM is the Embed dialog's download: the lesson in ?lesson=, or the whole course.
func (s *site) sendSCORM(w http.ResponseWriter, r *http.Request) {
	catalog := s.catalogs[languageOf(r)]
	options, mistake := embed.ParseOptions(r.URL.Query(), true)
	if mistake != nil {
		http.Error(w, explain(catalog, mistake), http.StatusBadRequest)
		return
	}
	lessons, err := scorm.Choose(s.lessons.Course(), catalog.Lang, r.URL.Query()["lesson"])
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	file, err := scorm.Package{Site: s.addressOf(r), Options: options, Catalog: catalog, Lessons: lessons}.Zip()
	if err != nil {
		http.Error(w, err.Error()+" with sselab scorm", http.StatusUnprocessableEntity)
		return
	}
	name := "course"
	if len(lessons) == 1 {
		name = lessons[0].ID
	}
	h := w.Header()
	h.Set("Content-Type", "application/zip")
	h.Set("Content-Disposition", `attachment; filename="sselab-`+name+`-scorm.zip"`)
	h.Set("Content-Security-Policy", "default-src 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
	_, _ = w.Write(file)
}

// addressOf is where learners reach the site: PublicURL, or else where this request did.
func (s *site) addressOf(r *http.Request) string {
	switch {
	case s.PublicURL != "":
		return s.PublicURL
	case r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host + s.API.BasePath
	}
	return "http://" + r.Host + s.API.BasePath
}
