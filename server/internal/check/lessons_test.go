package check_test

import "testing"

func TestAFindingNamesTheLessonOnItsOwnCause(t *testing.T) {
	for _, c := range []struct {
		traits     traits
		id, lesson string
	}{
		{traits{compresses: true}, "buffering", "compression"},
		{traits{oneBehind: true}, "buffering", "buffering"},
		{traits{replaysCursorToo: true}, "resume", "duplicates"},
		{traits{noReplay: true}, "resume", "reconnect"},
	} {
		if got := resultOf(checkFake(t, c.traits, only(c.id)), c.id); got.Lesson != c.lesson {
			t.Errorf("%s names %s, not %s: %s", c.id, got.Lesson, c.lesson, got.Message)
		}
	}
}
