package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
	"example.com/sselab/server/test/require"
)

// pressable is whatever changes the lab from a lesson's screen.
const pressable = ".lesson-tools button, [data-banner] button, [data-press=again], [data-press=stop]"

// fumble presses a few things that are on the screen, some twice, and now and then reloads or loses the lab.
func fumble(tab *browsertest.Tab, random *rand.Rand) {
	for range 5 {
		switch random.IntN(8) {
		case 0:
			tab.Reload()
			tab.Wait("[data-lesson][data-task]")
		case 1:
			id := tab.Lab().ID
			tab.DeleteLab()
			tab.Until("a new lab", func() bool { return tab.Lab().ID != id })
		default:
			tab.Eval(fmt.Sprintf(`(() => {
				const buttons = document.querySelectorAll(%s);
				for (let i = 0; i < %d; i++) buttons[%d %% buttons.length].click();
			})()`, browsertest.JS(pressable), 1+random.IntN(2), random.IntN(100)), nil)
		}
	}
}

// The native test of the same name takes every goal of every lesson, with many more seeds.
func TestCarelessLearnerIsJudgedOnTheFixAlone(t *testing.T) {
	t.Parallel()
	tests := sideBySide{t: t}
	defer tests.Wait()
	for seed, id := range require.Sample(1, "restart", "window", "first-cursor") {
		tests.run(id, func(t *testing.T) {
			l, random := builtInLesson(t, id), rand.New(rand.NewPCG(uint64(seed), 9))
			site, tab := browsertest.Serve(t, browsertest.Options{}), browsertest.Chromium.NewTab(t)
			tab.OpenLessonAt(site.URL, id, lesson.Place{Answer: l.Variants[0].Answer, Goals: 1})
			waitStep(tab, "fix", "working")
			fumble(tab, random)
			tab.Wait("[data-lab-status=live]")
			waitStep(tab, "fix", "working")

			choices := l.Variants[0].Goals[1].Choices
			fix := choices[slices.IndexFunc(choices, func(c lesson.Choice) bool { return c.Works })]
			tab.Click("[data-choice=" + fix.ID + "]")
			waitStep(tab, "fix", "met")
			tab.Wait("[data-outcome=after] [data-of=alice][data-result=in-sync]")
			tab.Wait("[data-outcome=before] [data-of=alice]:not([data-result=in-sync])")
		})
	}
}

func TestALossLooksTheSameInAnotherLanguage(t *testing.T) {
	t.Parallel()
	tab, site := visit(t, "/playground")
	tab.Wait("[data-reader=alice][data-connection=open]")
	tab.Do(`{"do":"set","settings":{"retryMs":100}}`, `{"do":"offline","reader":"alice"}`,
		`{"do":"say","reader":"alice","room":"ticket-17","text":"Hello"}`)
	tab.Wait("[data-reader=alice][data-verdict=catching-up]")
	tab.Click("[data-control=offline]")
	tab.Wait("[data-reader=alice][data-verdict=stale][data-missed='1']")

	openRunning(tab, site.URL+"/playground?lang=ru")
	tab.Wait("[data-lab-status=live]")
	tab.Wait("[data-reader=alice][data-verdict=stale][data-missed='1']")
	tab.Click("[data-run=again]")
	tab.Wait("[data-outcome=after] [data-of=alice][data-result=stale]")
}
