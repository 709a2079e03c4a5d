package course_test

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/widget"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/test/require"
	"example.com/sselab/web"
)

// Links, embeds and stored progress name these for ever.
var publishedIDs = strings.Fields(`open-response blank-line reference-not-content two-counters one-way
	reconnect window resync restart first-cursor noisy-neighbour snapshot-race durable two-servers duplicates
	rooms logout slow-reader cleanup keepalive buffering compression half-open gives-up storm six-connections
	post-stream chunks whitespace cut-short again-and-again resume-answer stop write-answer incident
	write-listen write-load write-resync write-reopen write-watchdog write-all`)

func eachLesson(t *testing.T, test func(*testing.T, *lesson.Lesson)) {
	t.Helper()
	c := builtIn(t)
	for _, lang := range web.Langs() {
		for _, id := range publishedIDs {
			t.Run(string(lang)+"/"+id, func(t *testing.T) {
				l := c.Lesson(id, lang)
				// The manual promises the whole course in Russian. Another language may have only some lessons.
				if l.Lang == lang {
					test(t, l)
				} else if lang == "ru" {
					t.Error("the lesson is not in this language")
				}
			})
		}
	}
}

// prose lists all that a learner reads, but for code.
func prose(l *lesson.Lesson) []lesson.HTML {
	texts := []lesson.HTML{lesson.HTML(l.Title), lesson.HTML(l.Topic), l.Question, l.Prediction.Prompt, l.Takeaway.Text}
	for _, a := range l.Prediction.Answers {
		texts = append(texts, a.Label, a.Explanation)
	}
	for _, v := range l.Variants {
		texts = append(append(texts, v.Story, v.Solved), v.Hints...)
		for _, g := range v.Goals {
			texts = append(append(texts, lesson.HTML(g.Title), g.Text, g.Met), g.Hints...)
			for _, check := range g.Checks {
				texts = append(texts, check.Text)
			}
			for _, choice := range g.Choices {
				texts = append(texts, choice.Label, choice.Outcome)
			}
			for _, b := range g.Buttons {
				texts = append(texts, lesson.HTML(b.Label))
			}
		}
	}
	return slices.DeleteFunc(texts, func(h lesson.HTML) bool { return h == "" })
}

func TestCourseHasItsLessonsInOrder(t *testing.T) {
	var ids []string
	for _, s := range builtIn(t).Summaries(i18n.English) {
		ids = append(ids, s.ID)
	}
	if !slices.Equal(ids, publishedIDs) {
		t.Errorf("got %v", ids)
	}
}

func TestEveryLessonIsWholeInBothLanguages(t *testing.T) {
	cyrillic := regexp.MustCompile(`\p{Cyrillic}`)
	inCyrillic := map[i18n.Lang]bool{i18n.English: false, "ru": true}
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		if l.Minutes < 3 || l.Minutes > 5 && !l.HasCode() {
			t.Error("want 3 to 5 minutes")
		}
		if got, want := len(prose(l)), len(prose(builtIn(t).Lesson(l.ID, i18n.English))); got != want {
			t.Errorf("%d pieces of text, and %d in English", got, want)
		}
		for _, text := range prose(l) {
			if want, known := inCyrillic[l.Lang]; known && cyrillic.MatchString(string(text)) != want {
				t.Errorf("in the wrong language: %s", text)
			}
		}
		for _, v := range l.Variants {
			if slices.ContainsFunc(v.Goals, func(g lesson.Goal) bool { return len(g.Hints) == 0 }) ||
				len(v.Goals) < 2 && !l.Incident && !l.HasCode() {
				t.Error("want two goals or more, each with a hint")
			}
		}
	})
}

func TestThePlaceOfAnAnswerDoesNotGiveItAway(t *testing.T) {
	for _, lang := range web.Langs() {
		places := map[int]int{}
		for _, id := range publishedIDs {
			l := builtIn(t).Lesson(id, lang)
			places[slices.IndexFunc(l.Prediction.Answers, func(a lesson.Answer) bool {
				return a.ID == l.Variants[0].Answer
			})]++
		}
		if slices.Max(slices.Collect(maps.Values(places))) > len(publishedIDs)*2/5 {
			t.Errorf("%s: right answers by their place: %v", lang, places)
		}
	}
}

// Bold type is kept for what the screen calls things.
func TestGoalsNameOnlyWhatIsOnTheScreen(t *testing.T) {
	require.Long(t)
	bold := regexp.MustCompile(`<strong>(.*?)\.?</strong>`)
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for _, v := range l.Variants {
			for _, g := range v.Goals {
				names := namesOnScreen(must(web.Catalog(l.Lang)), g)
				for _, text := range append([]lesson.HTML{g.Text, g.Met}, g.Hints...) {
					for _, found := range bold.FindAllStringSubmatch(string(text), -1) {
						if !slices.Contains(names, found[1]) {
							t.Errorf("goal %s names %q; the screen has %q", g.ID, found[1], names)
						}
					}
				}
			}
		}
	})
}

func namesOnScreen(words *i18n.Catalog, g lesson.Goal) (names []string) {
	alice := i18n.S("whom", words.T("reader.alice.whom"))
	for _, c := range g.Show.Controls {
		names = append(names, words.T("control."+string(c), alice))
	}
	for _, p := range g.Show.Panels {
		names = append(names, words.T("panel."+string(p)))
	}
	for _, b := range g.Buttons {
		names = append(names, b.Label)
	}
	for key, shown := range map[string]bool{
		"control.online": g.Show.Offers("offline"), "lesson.again": g.Rerun,
		"lesson.frame.write": g.Frame != nil, "code.run": g.Code != nil,
		"verdict.told": g.Show.Has(widget.Audit), "verdict.stale": g.Show.Has(widget.Audit),
	} {
		if shown {
			names = append(names, words.T(key, alice))
		}
	}
	return names
}

func TestLessonReachesThePageUnchanged(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		sent := must(json.Marshal(l))
		var received lesson.Lesson
		if err := json.Unmarshal(sent, &received); err != nil || string(must(json.Marshal(&received))) != string(sent) {
			t.Errorf("it changed on the way: %v", err)
		}
	})
}

func TestIncidentDrawsEachFaultAndShowsNoVerdict(t *testing.T) {
	l := builtIn(t).Lesson("incident", i18n.English)
	causes := map[string]bool{}
	for seed := range uint64(len(l.Variants)) {
		v := l.Pick("", "h2", seed)
		causes[v.Answer] = true
		if show := v.Goals[0].Show; show.Has(widget.Audit) || show.Has(widget.Story) || show.Has(widget.Strip) ||
			v.Story == "" || v.Solved == "" {
			t.Errorf("%s: shows %v", v.ID, show.Panels)
		}
	}
	if !l.Incident || len(causes) < 6 || len(causes) != len(l.Prediction.Answers) {
		t.Errorf("got %v", slices.Sorted(maps.Keys(causes)))
	}
}

func TestLessonOfTheAuthoringGuideWorks(t *testing.T) {
	guide, dir := read("../../../docs/authoring.md"), filepath.Join(t.TempDir(), "long-retry")
	for language, file := range map[string]string{"yaml": "lesson.yaml", "markdown": "en.md"} {
		_, rest, _ := strings.Cut(guide, "```"+language+"\n")
		text, _, _ := strings.Cut(rest, "```")
		write(t, filepath.Join(dir, file), text)
	}
	eachVariant(t, must(course.LoadDir(dir)), func(t *testing.T, s sitting) {
		s.walk(t, usualLag, showMe)
		s.walk(t, usualLag, takeTime)
		s.tryWrongRoutes(t)
	})
}

func TestGuidesNameEverything(t *testing.T) {
	want := func(guide, name string) {
		if !strings.Contains(read("../../../docs/"+guide), "`"+name+"`") {
			t.Errorf("%s does not mention %s", guide, name)
		}
	}
	for _, m := range slices.Concat(lesson.LabMeasures, lesson.ReaderMeasures) {
		want("authoring.md", m.Name)
	}
	for _, c := range widget.Controls {
		want("api.md", string(c))
	}
	for _, p := range widget.Panels {
		want("authoring.md", string(p))
	}
	for _, id := range publishedIDs {
		want("teaching.md", id)
	}
}
