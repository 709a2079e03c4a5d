package lesson

import (
	"strings"
	"testing"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// restingLab has published five notifications, of which Alice got three and Boris two.
func restingLab() *audit.State {
	s := &audit.State{Ready: true, Settings: protocol.Basic(), Totals: audit.Totals{Published: 5}}
	*s.Reader(protocol.Alice) = audit.Reader{
		Verdict: audit.Stale, Activity: audit.Resting, Counts: audit.Counts{Received: 3},
	}
	*s.Reader(protocol.Boris) = audit.Reader{
		Verdict: audit.InSync, Activity: audit.Resting, Counts: audit.Counts{Received: 2},
	}
	return s
}

func mustParse(t *testing.T, text string) Condition {
	t.Helper()
	c, err := ParseCondition(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestConditions(t *testing.T) {
	for text, want := range map[string]bool{
		"alice.received == 3":                            true,
		"alice.received   >  3":                          false,
		"ids == counter":                                 true,
		"alice.verdict != stale":                         false,
		"alice.received > boris.received":                true,
		"alice.received >= published":                    false,
		"window > new published":                         true,
		"alice.verdict == boris.verdict":                 false,
		"alice.missed >= 1 or alice.verdict == stale":    true,
		"alice.missed >= 1 or ids == epoch or nodes > 1": false,
	} {
		if c := mustParse(t, text); c.holds(restingLab(), sinceReset) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}

func TestAMistakenConditionSaysWhatWouldBeRight(t *testing.T) {
	for text, want := range map[string]string{
		"alice.missed>=1":                 "with spaces between",
		"alice.missed >= 1 or":            "with spaces between",
		"published > 1 and restarts > 1":  "with spaces between",
		"carol.missed >= 1":               "alice or boris",
		"published > 1 or lost > 1":       `unknown measure "lost"`,
		"new alice.verdict == stale":      "not a count",
		"alice.verdict > stale":           "by == or !=",
		"alice.verdict == alice.received": "in-sync, catching-up",
		"published == alice.verdict":      "is a number",
	} {
		if _, err := ParseCondition(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a mention of %q", text, err, want)
		}
	}
}

func goalOf(t *testing.T, checks ...string) *Goal {
	t.Helper()
	g := &Goal{}
	for _, text := range checks {
		g.Checks = append(g.Checks, Check{When: []Condition{mustParse(t, text)}})
	}
	return g
}

func TestAnAttemptCountsFromItsStartAndNewCountsFromTheCheckAbove(t *testing.T) {
	s := restingLab()
	a := newAttempt(goalOf(t, "published >= 2", "new published > new alice.received"), s)
	for _, step := range []struct {
		published, received, passed int
		complete                    bool
	}{{5, 3, 0, false}, {7, 3, 1, false}, {8, 4, 1, false}, {9, 4, 1, true}} {
		s.Totals.Published, s.Reader(protocol.Alice).Counts.Received = step.published, step.received
		if a.advance(s); a.passed != step.passed || a.complete(s) != step.complete {
			t.Errorf("%+v: %d passed, and %q", step, a.passed, a.unmet(s))
		}
	}
}

func TestTheLastCheckWaitsForRest(t *testing.T) {
	s := restingLab()
	a := newAttempt(goalOf(t, "alice.verdict == stale"), s)
	if s.Reader(protocol.Boris).Activity = audit.Timed; a.complete(s) {
		t.Error("it is met while Boris still waits for a retry")
	}
	if s.Reader(protocol.Boris).Activity = audit.Resting; !a.complete(s) {
		t.Error("it is not met at rest")
	}
}
