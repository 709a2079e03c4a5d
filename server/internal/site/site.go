// Package site serves the pages and their assets, and gives /labs to labapi and /classes to classapi.
package site

import (
	"net/http"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/site/labapi"
	"example.com/sselab/web"
)

// Options say where the site stands and what it offers.
type Options struct {
	API            labapi.Options
	PublicURL      string   // the address for links that leave the page, sub-path included
	FrameAncestors []string // who may embed; anyone when empty
	LessonsDir     string
	Classes        *classes.Service // without it, there are no /classes routes
}

type site struct {
	Options
	mux      *http.ServeMux
	catalogs map[i18n.Lang]*i18n.Catalog
	lessons  *course.Source
	links    links
	renders  renderTurns
	// partStyles is the path of each part's style sheet.
	partStyles map[string]string
}

// New returns the handler of every route.
func New(labs *lab.Registry, o Options) (http.Handler, error) {
	s := &site{Options: o, mux: http.NewServeMux(), catalogs: map[i18n.Lang]*i18n.Catalog{}, renders: newRenderTurns()}
	for _, lang := range web.Langs() {
		catalog, err := web.Catalog(lang)
		if err != nil {
			return nil, err
		}
		s.catalogs[lang] = catalog
	}
	if err := s.addCourse(); err != nil {
		return nil, err
	}
	if err := s.addAssets(); err != nil {
		return nil, err
	}
	s.addParts()
	if err := s.addSymptoms(); err != nil {
		return nil, err
	}
	s.mux.Handle(o.API.BasePath+"/labs/", labapi.New(labs, o.API))
	s.addClassAPI()
	s.getReady("/healthz", healthy)
	s.get("/{$}", s.plainDocument(bootstrap.Home))
	s.get("/playground", s.plainDocument(bootstrap.Playground))
	s.addWorkbench()
	s.addRunner()
	s.addEmbeds()
	s.addClassPages()
	s.mux.HandleFunc("/", s.renders.limit(s.missing))
	if base := o.API.BasePath; base != "" {
		s.mux.HandleFunc(base+"/", s.renders.limit(s.missing)) // also makes the mux redirect base to it
	}
	return s.mux, nil
}

// get routes a path below the base. The handler must build its whole response before it writes any of it.
func (s *site) get(path string, handler http.HandlerFunc) { s.getReady(path, s.renders.limit(handler)) }

// getReady is get for a response that takes no work to build, and so need not wait for a turn.
func (s *site) getReady(path string, handler http.HandlerFunc) {
	s.mux.HandleFunc("GET "+s.API.BasePath+path, handler)
}

func healthy(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write([]byte("ok\n"))
}
