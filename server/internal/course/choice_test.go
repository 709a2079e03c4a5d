package course_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/sselab/app/glossary"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/web"
)

// withChoices is a lesson that uses topics, choices, a frame, a late reveal and a retired answer.
const withChoices = "testdata/choices"

func TestEachChoiceWorksOrFailsAsItsLessonSaysInAnyOrder(t *testing.T) {
	test := func(t *testing.T, s sitting) {
		for i, g := range s.variant.Goals {
			if len(g.Choices) == 0 {
				continue
			}
			s.at(t, i, usualLag, func(l learner) {
				backwards := slices.Clone(g.Choices)
				slices.Reverse(backwards)
				l.want("nothing has failed before a run", !l.Failed(g.Choices[0].ID))
				for _, c := range slices.Concat(g.Choices, backwards) {
					l.tryChoice(c)
				}
				for _, c := range g.Choices {
					l.want(c.ID+" keeps its mark", l.Worked(c.ID) == c.Works && l.Failed(c.ID) != c.Works)
				}
			})
		}
	}
	eachVariant(t, builtIn(t), test)
	eachVariant(t, must(course.LoadDir(withChoices)), test)
}

func (l learner) tryChoice(c lesson.Choice) {
	l.T.Helper()
	if l.Choose(c.ID); c.Works {
		l.wantMet("the choice " + c.ID)
	} else {
		l.Within(aLongTime, func() bool { return l.Task() == lesson.NoTask })
		l.want(c.ID+" is soon seen to fail", l.Within(longestWait, func() bool { return l.Failed(c.ID) }))
		l.wantUnmet("the choice " + c.ID)
	}
	l.want(c.ID+" is the one chosen", l.Chosen() != nil && l.Chosen().ID == c.ID && l.Failed(c.ID) != c.Works)
}

func choicesSitting() sitting {
	l := must(course.LoadDir(withChoices)).Lesson("choices", i18n.English)
	return sitting{l, &l.Variants[0]}
}

func TestAChoiceThatIsStoppedHasNotFailed(t *testing.T) {
	choicesSitting().at(t, 2, usualLag, func(l learner) {
		l.Choose("sooner")
		l.Until("the failure has begun", func() bool { return l.Chosen() != nil && l.Alice().Link.Offline })
		l.Stop()
		l.Pass(aLongTime)
		l.want("it has no verdict", !l.Failed("sooner"))
	})
}

func TestTheAnswerIsRevealedOnlyByItsExperiment(t *testing.T) {
	var revealed []bool
	choicesSitting().walk(t, usualLag, func(l learner) {
		revealed = append(revealed, l.Revealed())
		showMe(l)
		revealed = append(revealed, l.Revealed())
	})
	if want := []bool{false, false, false, true, true, true}; !slices.Equal(revealed, want) {
		t.Errorf("before and after each goal: got %v, want %v", revealed, want)
	}
}

func TestMistakesInChoicesAndNumberingAreNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"{id: keep, settings: {window: 100}}", "{id: keep, settings: {window: 99}}", "no choice has the settings of"},
		{"{retryMs: 500}", "{window: 0}", "the choice changes nothing"},
		{"{retryMs: 500}", "{window: 5}", "another choice has the same settings"},
		{"{retryMs: 500}", "{retryMs: 500}, steps: [{do: restart}]", "remove these steps"},
		{"### choice sooner", "### choice later", `add "### choice sooner`},
		{"[gone, replay]", "[gone, replay, lost]", `stored progress may name the answer "lost"`},
		{"[gone, replay]", "[replay]", `"gone" has no number`},
		{"answer: resync", "answer: gone", `has no "### answer gone`},
		{"frame: {", "reveals: true\n    frame: {", "reveals the answer already"},
		{"frame: {", "frame: {reader: carol, ", "use one of alice, boris"},
	} {
		dir := filepath.Join(t.TempDir(), "mine")
		for _, file := range []string{"lesson.yaml", "en.md"} {
			write(t, filepath.Join(dir, file), strings.Replace(read(filepath.Join(withChoices, file)), c.old, c.new, 1))
		}
		if _, err := course.LoadDir(dir); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.new, err, c.want)
		}
	}
}

func TestOnlyABuiltInLessonHasTermsStillToCome(t *testing.T) {
	c := must(course.Load(withChoices))
	for id, want := range map[string]bool{"open-response": false, "incident": true, "choices": true, "": true} {
		for term := range strings.FieldsSeq("cursor replay journal window missed resync seq") {
			if got := glossary.New(c.Terms(id, i18n.English)).Reached(term); got != want {
				t.Errorf("%q has reached %s: got %v, want %v", id, term, got, want)
			}
		}
	}
}

func TestAReloadDuringAChoiceKeepsThatChoice(t *testing.T) {
	firstVariant(t, "again-and-again").at(t, 1, usualLag, func(l learner) {
		choices := l.Goal().Choices
		l.tryChoice(choices[slices.IndexFunc(choices, func(c lesson.Choice) bool { return !c.Works })])
		right := choices[slices.IndexFunc(choices, func(c lesson.Choice) bool { return c.Works })]
		l.Choose(right.ID)
		l.Until("it is being run", func() bool { return l.Chosen() != nil && l.Chosen().ID == right.ID })
		l.reload()
		l.ready()
		l.want("it is still the one chosen", l.Chosen() != nil && l.Chosen().ID == right.ID)
	})
}

func TestAdviceAmongChoicesNamesNoSettingAndNoRunItAgain(t *testing.T) {
	firstVariant(t, "stop").at(t, 1, usualLag, func(l learner) {
		l.tryChoice(l.Goal().Choices[0])
		l.Do(`{"do":"draft","reader":"alice","room":"ticket-17"}`)
		l.want("it says that this proves nothing", l.Advice() == lesson.ByHand)
		catalog := must(web.Catalog(i18n.English))
		for _, advice := range []lesson.Advice{lesson.SetUpAgain, lesson.ByHand, lesson.Untested, lesson.NotCured} {
			text := catalog.Strings[l.AdviceKey(advice)]
			misleads := strings.Contains(text, "setting") || strings.Contains(text, "Run it")
			l.want("the advice can be followed: "+text, strings.Contains(text, "fix") && !misleads)
		}
	})
}

func TestTryingAWrongChoiceAfterTheRightOneKeepsTheWayOn(t *testing.T) {
	choicesSitting().at(t, 2, usualLag, func(l learner) {
		choices := l.Goal().Choices
		wrong := choices[slices.IndexFunc(choices, func(c lesson.Choice) bool { return !c.Works })]
		l.tryChoice(wrong)
		l.Next()
		l.want("a wrong choice alone leads nowhere", l.Place().Goals == 2)
		l.tryChoice(choices[slices.IndexFunc(choices, func(c lesson.Choice) bool { return c.Works })])
		l.tryChoice(wrong)
		l.Next()
		l.want("the goal is behind", l.Place().Goals == 3)
	})
}
