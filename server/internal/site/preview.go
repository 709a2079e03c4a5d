package site

import (
	"net/http"
	"slices"
	"strings"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/lesson"
)

// previewOf reads ?step= and ?variant=, with which an author opens a lesson at any step. It returns nil without them.
// A step that the lesson lacks opens the first, and the page lists the others.
func previewOf(l *lesson.Lesson, r *http.Request) *bootstrap.Preview {
	query := r.URL.Query()
	if !query.Has("step") {
		return nil
	}
	v := l.Pick(query.Get("variant"), strings.ToLower(r.Proto), 0)
	preview := &bootstrap.Preview{Place: lesson.Place{Variant: v.ID}, Steps: []string{"predict"}}
	for _, g := range v.Goals {
		preview.Steps = append(preview.Steps, g.ID)
	}
	preview.Steps = append(preview.Steps, "takeaway")
	if step := slices.Index(preview.Steps, query.Get("step")); step > 0 {
		preview.Place.Answer, preview.Place.Goals = v.Answer, step-1
	}
	return preview
}
