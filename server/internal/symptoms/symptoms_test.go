package symptoms

import (
	"slices"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/web"
)

func guide(t *testing.T, lang i18n.Lang) *Guide {
	t.Helper()
	g, err := Parse(web.Symptoms(lang))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAComplaintIsFoundInAnEngineersOwnWords(t *testing.T) {
	for lang, queries := range map[i18n.Lang]map[string]string{
		"en": {
			"works in curl, not in the browser":      "works-in-curl",
			"Stops after a minute":                   "stops-after-a-minute",
			"my connection is dropped every 60s":     "stops-after-a-minute",
			"events come twice":                      "twice",
			"I get duplicate messages":               "twice",
			"dead after the phone slept":             "sleep",
			"tab in the background":                  "sleep",
			"thundering herd after a deploy":         "storm",
			"the count is too high":                  "twice",
			"EventSource with a POST body":           "answer-request",
			"the answer is truncated":                "answer-cut",
			"garbled text":                           "answer-garbled",
			"lost spaces between words":              "garbled",
			"the answer repeats":                     "answer-repeats",
			"paid twice":                             "answer-paid-twice",
			"Stop does not stop":                     "answer-stop",
			"CORS":                                   "cors",
			"Error: write after end":                 "memory",
			"behind nginx the events are in a batch": "late",
		},
		"ru": {
			"в curl работает, в браузере нет": "works-in-curl",
			"обрывается через минуту":         "stops-after-a-minute",
			"дубли событий":                   "twice",
			"телефон уснул":                   "sleep",
			"всплеск нагрузки":                "storm",
			"неполный ответ":                  "answer-cut",
			"кракозябры в ответе":             "answer-garbled",
			"пропали пробелы":                 "garbled",
			"ответ повторяется":               "answer-repeats",
			"платим дважды":                   "answer-paid-twice",
			"стоп не останавливает":           "answer-stop",
			"рвется":                          "stops-after-a-minute",
		},
	} {
		for query, want := range queries {
			if found := guide(t, lang).Search(query); len(found) == 0 || found[0].ID != want {
				t.Errorf("%q: got %.60v, want %s first", query, found, want)
			}
		}
	}
	if found := guide(t, "en").Search("zebra"); len(found) > 0 {
		t.Errorf("an unknown word finds %d symptoms", len(found))
	}
}

// outline lists the ids and lessons of a guide, which no translation may change.
func outline(g *Guide) (ids, lessons []string) {
	for _, s := range g.Symptoms {
		ids = append(ids, s.ID)
		for _, c := range s.Causes {
			lessons = append(lessons, c.Lesson)
		}
	}
	for _, item := range g.Checklist {
		lessons = append(lessons, item.Lesson)
	}
	return ids, lessons
}

func TestEveryLanguageHasTheSameGuideAndItsLessonsExist(t *testing.T) {
	c, err := course.Load("")
	if err != nil {
		t.Fatal(err)
	}
	ids, lessons := outline(guide(t, i18n.English))
	for _, id := range lessons {
		if id != "" && c.Lesson(id, i18n.English) == nil {
			t.Errorf("there is no lesson %q", id)
		}
	}
	for _, lang := range web.Langs() {
		if theirIDs, theirs := outline(guide(t, lang)); !slices.Equal(theirIDs, ids) || !slices.Equal(theirs, lessons) {
			t.Errorf("%s differs from English", lang)
		}
	}
}

func TestASymptomThatHasEveryWordIsFound(t *testing.T) {
	for _, lang := range web.Langs() {
		found := guide(t, lang).Search("nginx")
		if !slices.ContainsFunc(found, func(s Symptom) bool { return s.ID == "stops-after-a-minute" }) {
			t.Errorf("%s: got %.60v", lang, found)
		}
	}
}
