package site

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"html/template"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/ui"
)

// The page is ours and not go-app's Handler, whose service worker would drop Last-Event-ID.
//
//go:embed document.html
var documentSource string

var documentTemplate = template.Must(template.New("page").Parse(documentSource))

// document is one page to send.
type document struct {
	Boot   *bootstrap.Data
	Title  string
	Status int
	Theme  string // "light", "dark", or "" for the browser's
	Wait   bool   // load the frontend only on Start
}

// newDocument begins the page that a request asks for, with its kind's title.
func (s *site) newDocument(r *http.Request, kind bootstrap.Screen) document {
	boot := &bootstrap.Data{
		Screen: kind, Lang: languageOf(r), Base: s.API.BasePath,
		Path: strings.TrimPrefix(r.URL.Path, s.API.BasePath), PublicURL: s.PublicURL,
	}
	lessons, mistakes := s.lessons.Latest()
	boot.Course, boot.Mistakes = lessons.Summaries(boot.Lang), mistakes
	switch kind {
	case bootstrap.Home, bootstrap.Lessons, bootstrap.Lesson, bootstrap.Client, bootstrap.Playground:
		boot.Glossary = lessons.Terms(r.PathValue("id"), boot.Lang)
	}
	return document{Boot: boot, Title: s.catalogs[boot.Lang].T("title." + string(kind)), Status: http.StatusOK}
}

func (s *site) plainDocument(kind bootstrap.Screen) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { s.send(w, r, s.newDocument(r, kind)) }
}

func (s *site) missing(w http.ResponseWriter, r *http.Request) {
	d := s.newDocument(r, bootstrap.Missing)
	d.Status = http.StatusNotFound
	s.send(w, r, d)
}

// go-app writes a false attribute as disabled="false", which HTML reads as true. See docs/performance.md.
var falseAttributes = strings.NewReplacer(
	` disabled="false"`, "", ` hidden="false"`, "", ` checked="false"`, "",
	` selected="false"`, "", ` open="false"`, "")

// send prerenders a page. go-app does not escape attributes,
// so no prerendered one may hold a visitor's or an author's text.
func (s *site) send(w http.ResponseWriter, r *http.Request, d document) {
	if d.Boot.Lesson.HasCode() {
		s.usePart(d, codePart)
	}
	catalog := s.catalogs[d.Boot.Lang]
	body := falseAttributes.Replace(app.HTMLString(ui.NewRoot(d.Boot, catalog)))
	var html bytes.Buffer
	_ = documentTemplate.Execute(&html, struct {
		document
		*i18n.Catalog
		Links links
		Body  template.HTML
	}{d, catalog, s.links, template.HTML(body)}) //nolint:gosec // go-app escapes text

	h := w.Header()
	h.Set("Content-Type", "text/html; charset=utf-8")
	s.setPolicyHeaders(h, r)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "no-cache")
	h.Set("Vary", "Accept-Encoding, Accept-Language, Cookie")
	page := html.Bytes()
	if slices.Contains(preferences(r.Header.Get("Accept-Encoding")), "gzip") {
		h.Set("Content-Encoding", "gzip")
		page = gzipped(page)
	}
	h.Set("Content-Length", strconv.Itoa(len(page)))
	w.WriteHeader(d.Status)
	_, _ = w.Write(page)
}

var gzipWriters = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// gzipped compresses into memory. A gzip.Writer takes most of a megabyte, so none may wait for a client.
func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzipWriters.Get().(*gzip.Writer)
	defer gzipWriters.Put(packer)
	packer.Reset(&packed)
	_, _ = packer.Write(content)
	_ = packer.Close()
	return packed.Bytes()
}
