package site

import (
	"net/http"

	"example.com/sselab/server/internal/examples"
)

// addExamples routes the downloads.
func (s *site) addExamples() error {
	for name, files := range map[string]examples.Files{
		"examples.zip": examples.Complete(), "examples-starter.zip": examples.Starter(),
	} {
		archive, err := files.Zip()
		if err != nil {
			return err
		}
		download := newAsset("application/zip", archive)
		s.get("/"+name, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Disposition", `attachment; filename="sselab-`+name+`"`)
			w.Header().Set("Cache-Control", "no-cache")
			download.ServeHTTP(w, r)
		})
	}
	return nil
}
