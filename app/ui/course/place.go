package course

import (
	"encoding/json"

	"example.com/sselab/app/class"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
)

// bookmarkVersion grows when built-in lessons gain or lose goals, so that an open tab resumes from its progress.
const bookmarkVersion = 2

// bookmark is where one tab is in a lesson. Progress only grows, so it knows nothing of a restart, or of
// an incident being diagnosed.
type bookmark struct {
	Version int          `json:"version"`
	Place   lesson.Place `json:"place"`
	// Furthest is the progress's step at that time. Once the progress is further, the bookmark is out of date.
	Furthest int `json:"furthest"`
}

func (s *Screen) bookmarkKey() string { return "sselab.place " + s.Boot.Base + s.Boot.Path }

func (s *Screen) storedPlace() lesson.Place {
	if s.Boot.Preview != nil {
		return s.Boot.Preview.Place
	}
	record := s.Progress.Of(s.Boot.Lesson.ID)
	var b bookmark
	if json.Unmarshal([]byte(s.Tab.Get(s.bookmarkKey())), &b) == nil && b.Version == bookmarkVersion &&
		b.Furthest >= record.Step {
		return b.Place
	}
	return s.Boot.Lesson.PlaceOf(record, s.Platform.Protocol())
}

func (s *Screen) savePlace() {
	if s.Boot.Preview != nil {
		return
	}
	id, standing := s.Boot.Lesson.ID, s.run.Standing()
	s.Class.At(class.Place{
		Lesson: id, Step: s.stepIndex(), Steps: len(s.run.Variant.Goals),
		Hints: len(s.run.Hints()), Shown: s.run.Shown(),
		Ready: s.run.Phase() == lesson.Met || s.stepIndex() == 0 && s.run.Phase() != lesson.Predicting,
	})
	now := bookmark{bookmarkVersion, s.run.Place(), max(standing.Step, s.Progress.Of(id).Step)}
	if now == s.saved && standing == s.noted {
		return
	}
	s.saved, s.noted = now, standing
	data, _ := json.Marshal(now)
	_ = s.Tab.Set(s.bookmarkKey(), string(data)) // the progress's notice tells of blocked storage
	if standing != (progress.Standing{}) {
		s.Progress.Note(id, standing, s.Platform.Now())
	}
}
