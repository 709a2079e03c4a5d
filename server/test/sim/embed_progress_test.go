package sim

import (
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/embed"
	"example.com/sselab/app/progress"
)

const (
	finishedLesson = "sselab1~restart.3.1.1~~"
	begunLesson    = "sselab1~restart.1.2.0~~"
)

type browserStorage map[string]string

func (s browserStorage) Get(key string) string { return s[key] }

func (s browserStorage) Set(key, value string) error {
	s[key] = value
	return nil
}

func restoreMessage(saved string) string {
	return `{"sselab":1,"type":"restore","saved":` + saved + `}`
}

func TestProgressGoesOutAndComesBack(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		h := w.embed()
		h.Keeper.Open(browserStorage{}, w.Browser)
		h.Keeper.Progress.Reach("window", progress.Record{Step: 1})
		h.Keeper.Progress.Reach("restart", progress.Record{Step: 2, Prediction: 1})
		h.Keeper.Progress.Reach("restart", progress.Record{Step: 3, Done: true})
		want := []string{
			`{"sselab":1,"type":"progress","lesson":"restart","step":2,"steps":3,"saved":"sselab1~restart.2.1.0~~"}`,
			`{"sselab":1,"type":"progress","lesson":"restart","step":3,"steps":3,"saved":"sselab1~restart.3.1.1~~"}`,
			`{"sselab":1,"type":"complete","lesson":"restart"}`,
		}
		if !slices.Equal(h.heard, want) {
			t.Errorf("got  %q\nwant %q", h.heard, want)
		}
		h = w.embed()
		err := h.Receive(restoreMessage(`"sselab1~restart.2.1.0~window.1.0.0~~"`))
		h.Keeper.Open(browserStorage{}, w.Browser)
		if all := h.Keeper.Progress.All(); err != nil || !slices.Equal(h.heard, want[:1]) || len(all) != 1 {
			t.Errorf("restoring gave %v, %q and %v", err, h.heard, all)
		}
	})
}

func TestWhoseProgressAnEmbedUses(t *testing.T) {
	const finished, begun, none, damaged = `"` + finishedLesson + `"`, `"` + begunLesson + `"`, `""`, `"sselab1~rest"`
	for name, c := range map[string]struct {
		beforeStart, afterStart []string // the saved field of each restore
		step                    int
		complete, unreadable    bool
	}{
		"no restore":                     {step: 3},
		"a new learner":                  {beforeStart: []string{none}},
		"a new learner, late":            {afterStart: []string{none}},
		"a returning learner, late":      {afterStart: []string{begun}, step: 1},
		"damaged":                        {beforeStart: []string{damaged}, unreadable: true},
		"damaged, late":                  {afterStart: []string{damaged}, unreadable: true},
		"of a newer version":             {beforeStart: []string{`"sselab3~?"`}, unreadable: true},
		"null":                           {beforeStart: []string{`null`}, unreadable: true},
		"a number":                       {beforeStart: []string{`7`}, unreadable: true},
		"the last one before Start wins": {beforeStart: []string{finished, begun}, step: 1},
		"after Start, one adds": {
			beforeStart: []string{finished}, afterStart: []string{begun}, step: 3, complete: true,
		},
		"the next learner": {beforeStart: []string{begun}, afterStart: []string{none}},
	} {
		t.Run(name, func(t *testing.T) {
			Run(t, Options{}, func(w *World) {
				h, storage := w.embed(), browserStorage{progress.StorageKey: finishedLesson}
				for _, saved := range c.beforeStart {
					_ = h.Receive(restoreMessage(saved))
				}
				h.Keeper.Open(storage, w.Browser)
				w.Pass(embed.HostPatience + time.Minute)
				for _, saved := range c.afterStart {
					_ = h.Receive(restoreMessage(saved))
				}
				w.Pass(time.Minute)
				step := h.Keeper.Progress.Of("restart").Step
				if step != c.step || h.said("complete") != c.complete || h.Keeper.Unreadable() != c.unreadable {
					t.Errorf("step %d, unreadable: %t, and the host heard %q", step, h.Keeper.Unreadable(), h.heard)
				}
				if storage[progress.StorageKey] != finishedLesson {
					t.Errorf("the browser now stores %q", storage[progress.StorageKey])
				}
			})
		})
	}
}

func TestALateRestoreKeepsWhatThisLearnerHasDone(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		h, storage := w.embed(), browserStorage{}
		h.Keeper.Open(storage, w.Browser)
		h.Keeper.Progress.Reach("restart", progress.Record{Step: 1, Prediction: 2})
		err := h.Receive(restoreMessage(`""`))
		h.Keeper.Progress.Reach("restart", progress.Record{Step: 2})
		if err != nil || !h.said("restart.2.2.0") || storage[progress.StorageKey] != begunLesson {
			t.Errorf("%v; the host heard %q, and the browser stores %q", err, h.heard, storage)
		}
	})
}

// visitWith starts an embed whose host sends no restore, and lets HostPatience pass.
func (w *World) visitWith(storage browserStorage) *host {
	h := w.embed()
	h.Keeper.Open(storage, w.Browser)
	w.Pass(embed.HostPatience + time.Second)
	return h
}

func TestAHostThatNeverRestoresHearsAgainOfAnEarlierVisit(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		storage := browserStorage{}
		w.visitWith(storage).Keeper.Progress.Reach("restart", progress.Record{Step: 3, Prediction: 1, Done: true})
		h := w.visitWith(storage)
		if !h.said("complete") || h.Keeper.Asking() {
			t.Errorf("the host heard %q", h.heard)
		}
		_ = h.Receive(restoreMessage(`""`))
		if h = w.visitWith(storage); h.said("complete") || !h.Keeper.Asking() {
			t.Errorf("a host that is known to restore heard %q", h.heard)
		}
	})
}

func TestASecondFrameOfALessonAsksNothingWhileTheFirstMovesOn(t *testing.T) {
	Run(t, Options{}, func(w *World) {
		storage := browserStorage{}
		first := w.visitWith(storage)
		first.Keeper.Progress.Reach("restart", progress.Record{Step: 1, Prediction: 1})
		second := w.embed()
		second.Keeper.Open(storage, w.Browser)
		first.Keeper.Progress.Reach("restart", progress.Record{Step: 2})
		if w.Pass(time.Minute); second.Keeper.Asking() {
			t.Error("it asks whose the progress is")
		}
	})
}

func TestTheLearnerSaysWhoseTheBrowsersProgressIs(t *testing.T) {
	finish := func(k *embed.Keeper) { k.Progress.Reach("restart", progress.Record{Step: 3, Done: true}) }
	for name, c := range map[string]struct {
		stored           string
		answer           func(*embed.Keeper)
		complete, unkept bool
	}{
		"theirs":           {stored: finishedLesson, answer: (*embed.Keeper).Claim, complete: true},
		"another's":        {stored: finishedLesson, answer: (*embed.Keeper).Disown, unkept: true},
		"finished by them": {stored: begunLesson, answer: finish, complete: true},
	} {
		Run(t, Options{}, func(w *World) {
			h := w.visitWith(browserStorage{progress.StorageKey: c.stored})
			if !h.Keeper.Asking() || h.said("progress") {
				t.Errorf("%s: before the answer, the host heard %q", name, h.heard)
			}
			c.answer(h.Keeper)
			if h.Keeper.Asking() || h.said("complete") != c.complete || h.Keeper.Unkept() != c.unkept ||
				h.Keeper.Progress.Of("restart").IsZero() != c.unkept {
				t.Errorf("%s: the host heard %q", name, h.heard)
			}
		})
	}
}
