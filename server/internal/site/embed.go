package site

import (
	"fmt"
	"net/http"
	"strings"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/embed"
	"example.com/sselab/app/i18n"
	"example.com/sselab/web"
)

const javaScript = "text/javascript; charset=utf-8"

func (s *site) addEmbeds() {
	s.links.Frame = s.publish("frame.js", newAsset(javaScript, web.Script("frame.js")))
	element := newAsset(javaScript, web.Script("embed.js"))
	s.get("/embed.js", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "public, max-age=3600") // its address never changes
		element.ServeHTTP(w, r)
	})
	s.get("/embed/playground", func(w http.ResponseWriter, r *http.Request) {
		s.sendEmbed(w, r, s.newDocument(r, bootstrap.Playground), "/playground")
	})
	s.get("/embed/lessons/{id}", s.embedLesson)
	s.get("/embed/scorm.zip", s.sendSCORM)
}

func (s *site) embedLesson(w http.ResponseWriter, r *http.Request) {
	d, found := s.lessonDocument(r)
	if found {
		s.sendEmbed(w, r, d, "/lessons/"+d.Boot.Lesson.ID)
		return
	}
	ids := make([]string, len(d.Boot.Course))
	for i, l := range d.Boot.Course {
		ids[i] = l.ID
	}
	problem := s.catalogs[d.Boot.Lang].T("embed.problem.lesson", i18n.S("value", excerpt(r.PathValue("id"))),
		i18n.S("allowed", strings.Join(ids, ", ")))
	d.Wait, d.Status, d.Boot.Embed = true, http.StatusNotFound, &bootstrap.Embed{SitePath: "/lessons", Problem: problem}
	s.send(w, r, d)
}

// sendEmbed sends the page that stands at path on the site, made for a frame.
func (s *site) sendEmbed(w http.ResponseWriter, r *http.Request, d document, path string) {
	options, mistake := embed.ParseOptions(r.URL.Query(), d.Boot.Screen != bootstrap.Playground)
	d.Wait, d.Theme, d.Boot.Embed = true, options.Theme, &bootstrap.Embed{Options: options, SitePath: path}
	d.Boot.Mistakes = nil    // an embed is not for authors
	if options.Class == "" { // only a teacher's invitation names another lesson
		d.Boot.Course = nil
	}
	if mistake != nil {
		d.Status, d.Boot.Embed.Problem = http.StatusBadRequest, explain(s.catalogs[d.Boot.Lang], mistake)
	}
	s.send(w, r, d)
}

func explain(catalog *i18n.Catalog, m *embed.Mistake) string {
	if m.Allowed == nil {
		return catalog.T("embed.problem.notForLesson", i18n.S("option", m.Option))
	}
	return catalog.T("embed.problem.value",
		i18n.S("option", m.Option), i18n.S("value", excerpt(m.Value)), i18n.S("allowed", strings.Join(m.Allowed, ", ")))
}

// excerpt keeps a visitor's text short, and inside the backticks that set it as code.
func excerpt(text string) string { return fmt.Sprintf("%.64s", strings.ReplaceAll(text, "`", "'")) }
