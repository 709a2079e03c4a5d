package course_test

import (
	"fmt"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"

	"example.com/sselab/app/lesson"
	"example.com/sselab/app/progress"
	"example.com/sselab/web"
)

// released is what the numbers of stored progress meant in one variant of a released lesson.
type released struct {
	Lesson, Variant string
	Answers, Goals  []string
}

// stored reads a record as a released site wrote it for a host page or an LMS.
func (r released) stored(answer, met int) progress.Record {
	saved := fmt.Sprintf("sselab1~%s.%d.%d.%d~~", r.Lesson, 1+met, 1+answer, met/len(r.Goals))
	return must(progress.Parse(saved))[r.Lesson]
}

func TestReleasedProgressOpensWholeInEveryLesson(t *testing.T) {
	var samples []released
	if err := yaml.Unmarshal([]byte(read("testdata/progress-1.yaml")), &samples); err != nil || len(samples) < 24 {
		t.Fatalf("%d samples: %v", len(samples), err)
	}
	for _, sample := range samples {
		for _, lang := range web.Langs() {
			t.Run(fmt.Sprint(sample.Lesson, "/", sample.Variant, "/", lang), func(t *testing.T) {
				sample.opensIn(t, builtIn(t).Lesson(sample.Lesson, lang))
			})
		}
	}
}

func (r released) opensIn(t *testing.T, l *lesson.Lesson) {
	t.Helper()
	v := &l.Variants[slices.IndexFunc(l.Variants, func(v lesson.Variant) bool { return v.ID == r.Variant })]
	for answer, id := range r.Answers {
		if l.Incident && id != v.Answer {
			continue // only a right diagnosis is stored
		}
		for met := range len(r.Goals) + 1 {
			record := r.stored(answer, met)
			place := l.PlaceOf(record, []string{"", "http/1.1", "h2"}[v.HTTP])
			if place.Answer != id || place.Variant != v.ID || l.Prediction.Answer(id) == nil {
				t.Fatalf("%+v named the answer %s, and opens at %+v; mend numbering in lesson.yaml", record, id, place)
			}
			for i, g := range v.Goals {
				was := slices.Index(r.Goals, g.ID)
				if behind := i < place.Goals; record.Done && !behind ||
					!record.Done && was >= 0 && behind != (was < met) {
					t.Errorf(
						"%+v opens at %+v, on the wrong side of the goal %s; mend numbering in lesson.yaml",
						record,
						place,
						g.ID,
					)
				}
			}
			if again := l.Record(v, place); again.Prediction != record.Prediction || again.Step < record.Step {
				t.Errorf("%+v is stored again as %+v", record, again)
			}
		}
	}
}

func TestProgressOutlivesAnEditOfAnswersAndGoals(t *testing.T) {
	edited := &lesson.Lesson{
		Prediction: lesson.Prediction{
			Answers: []lesson.Answer{{ID: "new"}, {ID: "c"}, {ID: "a"}}, Retired: []lesson.Answer{{ID: "b"}},
			Numbering: []string{"a", "b", "c"},
		},
		Variants: []lesson.Variant{{
			Goals:     []lesson.Goal{{ID: "first"}, {ID: "break"}, {ID: "between"}, {ID: "fix"}, {ID: "last"}},
			Numbering: []string{"break", "gone", "fix"},
		}},
	}
	released{
		Lesson:  "edited",
		Answers: []string{"a", "b", "c", "new"},
		Goals:   []string{"break", "gone", "fix"},
	}.opensIn(
		t,
		edited,
	)
}
