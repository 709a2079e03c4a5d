package site

import (
	"net/http"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/course"
)

// addCourse loads the lessons, and routes their pages and the examples that they quote.
func (s *site) addCourse() (err error) {
	if s.lessons, err = course.Open(s.LessonsDir); err != nil {
		return err
	}
	s.get("/lessons", s.plainDocument(bootstrap.Lessons))
	s.get("/lessons/{id}", func(w http.ResponseWriter, r *http.Request) {
		if d, found := s.lessonDocument(r); found {
			d.Boot.Preview = previewOf(d.Boot.Lesson, r)
			if path := lesson.FindPath(r.URL.Query().Get("path")); path != nil {
				d.Boot.LearningPath = path.ID
			}
			s.send(w, r, d)
		} else {
			s.missing(w, r)
		}
	})
	s.get("/lessons/{id}/images/{name...}", s.sendImage)
	s.get("/embed/lessons/{id}/images/{name...}", s.sendImage)
	s.addExamples()
	return nil
}

func (s *site) sendImage(w http.ResponseWriter, r *http.Request) {
	image, found := s.lessons.Course().Image(r.PathValue("id"), r.PathValue("name"))
	if !found {
		s.missing(w, r)
		return
	}
	h := w.Header()
	h.Set("Content-Type", image.ContentType)
	// An SVG that is opened by itself could otherwise run script as the site.
	h.Set("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-cache")
	_, _ = w.Write(image.Content)
}

// lessonDocument begins the page of the lesson that the route's {id} names.
func (s *site) lessonDocument(r *http.Request) (d document, found bool) {
	d = s.newDocument(r, bootstrap.Lesson)
	if d.Boot.Lesson = s.lessons.Course().Lesson(r.PathValue("id"), d.Boot.Lang); d.Boot.Lesson == nil {
		return d, false
	}
	d.Title = d.Boot.Lesson.Title
	return d, true
}
