package site

import (
	"net/http"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/server/internal/course"
)

// addCourse loads the lessons, and routes their pages and the examples that they quote.
func (s *site) addCourse() (err error) {
	if s.course, err = course.Load(s.LessonsDir); err != nil {
		return err
	}
	s.get("/lessons", s.plainDocument(bootstrap.Lessons))
	s.get("/lessons/{id}", func(w http.ResponseWriter, r *http.Request) {
		if d, found := s.lessonDocument(r); found {
			s.send(w, r, d)
		} else {
			s.missing(w, r)
		}
	})
	s.addExamples()
	return nil
}

// lessonDocument begins the page of the lesson that the route's {id} names.
func (s *site) lessonDocument(r *http.Request) (d document, found bool) {
	d = s.newDocument(r, bootstrap.Lesson)
	if d.Boot.Lesson = s.course.Lesson(r.PathValue("id"), d.Boot.Lang); d.Boot.Lesson == nil {
		return d, false
	}
	d.Title = d.Boot.Lesson.Title
	return d, true
}
