package classes

import (
	"fmt"
	"slices"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/server/internal/classes/gradebook"
	"example.com/sselab/server/internal/classes/store"
	"example.com/sselab/server/internal/course"
)

// pace limits the teacher's writes.
func (t Teacher) pace() error {
	if !t.c.service.requests.take(t.c.code, t.c.now()) {
		return errTooFast
	}
	return nil
}

// Change alters the class's settings: all that it names, or none.
func (t Teacher) Change(lessons *course.Course, change class.Change) error {
	if err := t.pace(); err != nil {
		return err
	}
	if change.Title != nil {
		title, err := cleanTitle(*change.Title)
		if err != nil {
			return err
		}
		change.Title = &title
	}
	if err := checkLessons(lessons, change); err != nil {
		return err
	}
	ctx, cancel := t.c.service.storeContext()
	defer cancel()
	return t.c.updateSettings(ctx, func(s *storedSettings) { s.change(change, t.c.now()) })
}

func checkLessons(lessons *course.Course, change class.Change) error {
	var named []string
	if change.Lessons != nil {
		named = slices.Clone(*change.Lessons)
	}
	if change.Invite != nil && *change.Invite != "" {
		named = append(named, *change.Invite)
	}
	if change.Reveal != "" {
		named = append(named, change.Reveal)
	}
	for _, id := range named {
		if !hasLesson(lessons, id) {
			return refusal(class.NoSuchLesson, fmt.Sprintf("there is no lesson %.64q", id))
		}
	}
	return nil
}

func (s *storedSettings) change(change class.Change, now time.Time) {
	if change.Title != nil {
		s.Title = *change.Title
	}
	if change.Closed != nil {
		s.Closed = *change.Closed
	}
	if change.Lessons != nil {
		s.Lessons = withoutRepeats(*change.Lessons)
	}
	switch {
	case change.Invite == nil:
	case *change.Invite == "":
		s.Invitation = class.Invitation{}
	default:
		s.Invitation = class.Invitation{ID: max(now.UnixMilli(), s.Invitation.ID+1), Lesson: *change.Invite}
	}
	revealed := withoutRepeats(slices.Concat(s.Revealed, []string{change.Reveal}))
	s.Revealed = slices.DeleteFunc(revealed, func(id string) bool { return id == "" || id == change.Conceal })
}

func withoutRepeats(ids []string) (unique []string) {
	for _, id := range ids {
		if !slices.Contains(unique, id) {
			unique = append(unique, id)
		}
	}
	return unique
}

// Delete removes the class with its files, and ends its boards' streams on every replica.
func (t Teacher) Delete() error {
	c := t.c
	ctx, cancel := c.service.storeContext()
	defer cancel()
	if err := c.service.store.Delete(ctx, c.code); err != nil {
		return err
	}
	c.service.stored.Add(-1)
	c.announce(announcement{Deleted: true})
	c.end(store.ErrNoClass)
	return nil
}

// Results returns all that has been acknowledged to the learners, by any replica.
func (t Teacher) Results() (gradebook.Class, error) {
	c := t.c
	ctx, cancel := c.service.storeContext()
	defer cancel()
	if err := c.catchUp(ctx); err != nil {
		return gradebook.Class{}, err
	}
	var stored []storedLearner
	c.mu.Lock()
	results := gradebook.Class{Code: c.code, Lessons: c.settings.Lessons}
	for _, l := range c.enrolled() {
		stored = append(stored, l.storedLearner)
		results.Learners = append(results.Learners, gradebook.Learner{Name: l.name, Joined: time.UnixMilli(l.Joined)})
	}
	c.mu.Unlock()
	for i := range stored {
		var err error
		if results.Learners[i].Progress, err = stored[i].progress(); err != nil {
			return gradebook.Class{}, err
		}
	}
	return results, nil
}
