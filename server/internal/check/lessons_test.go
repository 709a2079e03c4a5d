package check_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/sselab/server/internal/check"
)

func TestAFindingNamesTheLessonOnItsOwnCause(t *testing.T) {
	for _, c := range []struct {
		traits     traits
		id, lesson string
	}{
		{traits{compresses: true}, "buffering", "compression"},
		{traits{oneBehind: true}, "buffering", "buffering"},
		{traits{replaysCursorToo: true}, "resume", "duplicates"},
		{traits{noReplay: true}, "resume", "reconnect"},
		{traits{frame: lineByLine("data:", oneLineEnd)}, "payload", "whitespace"},
		{traits{frame: lineByLine("data: ", func(text string) string {
			return strings.ReplaceAll(oneLineEnd(text), "é", "?")
		})}, "payload", "chunks"},
	} {
		if got := resultOf(checkFake(t, c.traits, only(c.id)), c.id); got.Lesson != c.lesson {
			t.Errorf("%s names %s, not %s: %s", c.id, got.Lesson, c.lesson, got.Message)
		}
	}
}

func TestABadEndingNamesItsLessonOnStreamedAnswers(t *testing.T) {
	for _, c := range []struct{ method, last, lesson string }{
		{http.MethodPost, "event: error\ndata: overloaded\n\n", "cut-short"},
		{http.MethodPost, ": bye\n\n", "cut-short"},
		{http.MethodGet, ": bye\n\n", "again-and-again"},
		{http.MethodPost, "", "resume-answer"},
	} {
		report := checkHandler(t, answer(c.last, new(atomic.Int32)),
			func(config *check.Config, _ *fakeNetwork) { config.Method = c.method })
		if got := resultOf(report, "ending"); got.Lesson != c.lesson {
			t.Errorf("%s, ending in %q, names %s, not %s: %s", c.method, c.last, got.Lesson, c.lesson, got.Message)
		}
	}
}
