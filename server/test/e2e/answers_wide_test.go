//go:build wide

package e2e

import (
	"slices"
	"testing"

	"example.com/sselab/app/lesson"
	"example.com/sselab/server/test/browsertest"
)

// These lessons rest on what a browser's fetch, TextDecoder and EventSource really do, so each browser plays them.
func TestStreamedAnswersDoHarmAndAreFixedInEveryBrowser(t *testing.T) {
	t.Parallel()
	verdicts := map[string][]string{ // at the end of each goal
		"post-stream":     {"refused", "garbled", "whole", "incomplete"},
		"chunks":          {"garbled", "whole", "garbled", "whole"},
		"whitespace":      {"garbled", "whole"},
		"cut-short":       {"cut-short", "incomplete"},
		"again-and-again": {"repeating", "whole"},
		"resume-answer":   {"paid-twice", "whole"},
		"stop":            {"wasted", "whole"},
	}
	browsertest.InAll(t, func(t *testing.T, b browsertest.Browser) {
		site := browsertest.Serve(t, browsertest.Options{})
		for id, want := range verdicts {
			t.Run(id, func(t *testing.T) {
				p := b.NewTab(t)
				p.Open(site.URL + "/lessons/" + id)
				waitStep(p, "predict", "predicting")
				p.Click("[data-answer]")
				for i, goal := range builtInLesson(t, id).Variants[0].Goals {
					pressLesson(p, "next")
					waitStep(p, browsertest.JS(goal.ID), "working")
					tryAWrongFix(p, &goal)
					right := slices.IndexFunc(goal.Choices, func(c lesson.Choice) bool { return c.Works })
					if right >= 0 {
						p.Click("[data-choice=" + browsertest.JS(goal.Choices[right].ID) + "]")
					} else {
						pressLesson(p, "show")
					}
					waitStep(p, browsertest.JS(goal.ID), "met")
					p.Wait(panelWith(draftPanel, "answer-verdict="+want[i]))
				}
			})
		}
	})
}
