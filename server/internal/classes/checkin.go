package classes

import (
	"maps"

	"example.com/sselab/app/class"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/course"
)

func hasLesson(lessons *course.Course, id string) bool {
	return lessons.Lesson(id, i18n.English) != nil
}

// CheckIn notes where the learner is, and returns once their results are stored.
// It ignores lessons that the course lacks: a browser's progress may come from another site.
func (m Member) CheckIn(lessons *course.Course, in class.CheckIn) (class.Standing, error) {
	c, l := m.c, m.l
	if !c.service.requests.take(c.code+l.id, c.now()) {
		return class.Standing{}, errTooFast
	}
	c.service.checkIns.Add(1)
	if err := in.Progress.Check(); err != nil {
		return class.Standing{}, refusal(class.Malformed, err.Error())
	}
	news := maps.Clone(in.Progress)
	maps.DeleteFunc(news, func(id string, _ progress.Record) bool {
		return id != progress.Editor && !hasLesson(lessons, id)
	})
	if err := m.keep(news, in.Restore); err != nil {
		return class.Standing{}, err
	}
	if in.Place != nil {
		c.notePlace(l, tidyPlace(lessons, *in.Place), in.Tab)
	}

	c.mu.Lock()
	stored := l.storedLearner
	standing := class.Standing{
		ID: l.id, Name: l.name, Title: c.settings.Title, Expires: c.bucket.Expires.UnixMilli(),
		Lessons: c.settings.Lessons, Invitation: c.settings.Invitation,
	}
	c.mu.Unlock()
	var err error
	switch {
	case stored.Removed:
		err = errRemoved
	case in.Restore:
		standing.Progress, err = stored.progress()
	}
	return standing, err
}

// keep merges results into the stored ones. What is already there costs no write.
func (m Member) keep(news progress.Progress, catchUp bool) error {
	if len(news) == 0 && !catchUp {
		return nil
	}
	ctx, cancel := m.c.service.storeContext()
	defer cancel()
	if catchUp {
		if err := m.c.catchUp(ctx); err != nil {
			return err
		}
	}
	return m.c.updateLearner(ctx, m.l, func(stored *storedLearner) error {
		if stored.Removed {
			return errRemoved
		}
		known, err := stored.progress()
		if err != nil {
			return err
		}
		merged := known.Merge(news)
		if merged.Equal(known) {
			return nil
		}
		switch stored.Results = merged.Compact(); {
		case len(stored.Results) > maxResultsBytes || merged.Check() != nil:
			return overLimit(class.TooLarge, maxResultsBytes,
				"these results name too many goals or drills; a learner's may take %d bytes")
		case m.c.service.overBudget():
			return errNoMemory
		}
		return nil
	})
}
