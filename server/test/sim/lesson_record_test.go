package sim

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
	"example.com/sselab/server/internal/course"
)

// recordedLesson joins a Run to a browser's progress as the lesson screen does.
type recordedLesson struct {
	*lesson.Run
	w       *World
	storage browserStorage
	store   *progress.Store
}

func (w *World) recordLesson(l *lesson.Lesson, stored string) *recordedLesson {
	r := &recordedLesson{Run: &lesson.Run{Lesson: l}, w: w, storage: browserStorage{progress.StorageKey: stored}}
	w.Session.OnChange(func() {
		if r.store != nil {
			r.store.Note(l.ID, r.Standing(), w.Browser.Now())
		}
	})
	r.reload()
	return r
}

func (r *recordedLesson) reload() {
	r.Close()
	r.store = nil
	store := &progress.Store{}
	store.Open(r.storage)
	place := r.Lesson.PlaceOf(store.Of(r.Lesson.ID), "")
	r.Run, r.store = lesson.Start(r.Lesson, r.w.Session, lesson.Options{Place: place}), store
	r.idle()
}

func (r *recordedLesson) idle() {
	r.w.Until("the lesson is idle", func() bool { return r.Task() == lesson.NoTask })
}

// meet presses something, and goes on once that has met the goal.
func (r *recordedLesson) meet(press func()) {
	press()
	r.w.Within(time.Minute, func() bool { return r.Phase() == lesson.Met })
	r.Next()
	r.idle()
}

func (r *recordedLesson) chooseEpoch() { r.Choose("epoch") }

func (r *recordedLesson) want(t *testing.T, want string) {
	t.Helper()
	report := r.Lesson.Report(r.store.Of(r.Lesson.ID))
	got := []string{fmt.Sprintf("done=%t dated=%t help=%s", report.Done, report.FinishedAt != 0, report.Help)}
	if p := report.Prediction; p != nil {
		got = append(got, fmt.Sprintf("%s right=%t", p.Answer, p.Right))
	}
	for _, g := range report.Goals {
		got = append(got, fmt.Sprintf("%s met=%t help=%s own=%t", g.ID, g.Met, g.Help, g.Own))
	}
	if strings.Join(got, "; ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, "; "), want)
	}
}

func TestALessonRecordsHowItWasFirstSolved(t *testing.T) {
	builtIn, err := course.Load("")
	if err != nil {
		t.Fatal(err)
	}
	play := func(name, id, stored string, test func(*testing.T, *recordedLesson)) {
		t.Run(name, func(t *testing.T) {
			Run(t, Options{}, func(w *World) { test(t, w.recordLesson(builtIn.Lesson(id, i18n.English), stored)) })
		})
	}
	play("a reload and a restart hide nothing", "restart", "", func(t *testing.T, r *recordedLesson) {
		r.Predict("all")
		r.meet(r.ShowMe)
		r.Hint()
		r.reload()
		r.meet(r.chooseEpoch)
		const first = "done=true dated=true help=show-me; all right=false; " +
			"break met=true help=show-me own=false; fix met=true help=hints own=true"
		r.want(t, first)
		r.Restart()
		r.idle()
		r.Predict("depends")
		r.meet(r.ShowMe)
		r.meet(r.ShowMe)
		r.want(t, first)
	})
	play("old progress is not known", "restart", "sselab1~restart.1.3.0~~", func(t *testing.T, r *recordedLesson) {
		r.want(t, "done=false dated=false help=unknown; depends right=true; "+
			"break met=false help=unknown own=false; fix met=false help=none own=false")
		r.meet(r.ShowMe)
		r.meet(r.chooseEpoch)
		r.want(t, "done=true dated=true help=show-me; depends right=true; "+
			"break met=true help=show-me own=false; fix met=true help=none own=true")
	})
	play("an incident keeps a wrong diagnosis", "incident", "", func(t *testing.T, r *recordedLesson) {
		wrong := r.Lesson.Variants[1].Answer
		r.Predict(wrong)
		r.Hint()
		r.reload()
		r.Predict(r.Variant.Answer)
		r.want(t, "done=false dated=false help=hints; "+wrong+" right=false; "+
			"predict met=true help=hints own=true; fix met=false help=none own=false")
	})
	play("a diagnosis that was told is no prediction", "incident", "", func(t *testing.T, r *recordedLesson) {
		r.NoteShown()
		r.Predict(r.Variant.Answer)
		r.want(t, "done=false dated=false help=show-me; "+
			"predict met=true help=show-me own=false; fix met=false help=none own=false")
	})
}
