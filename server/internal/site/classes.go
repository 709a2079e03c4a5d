package site

import (
	"net/http"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/site/classapi"
)

// addClassAPI routes /classes, if the site has classes.
func (s *site) addClassAPI() {
	if s.Classes == nil {
		return
	}
	api := &classapi.API{
		Options: s.API, Classes: s.Classes, Lessons: s.lessons, AddressOf: s.addressOf,
		CatalogFor: func(r *http.Request) *i18n.Catalog { return s.catalogs[languageOf(r)] },
	}
	api.Route(s.mux)
}
