package course_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/session"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/test/require"
	"example.com/sselab/server/test/sim"
)

const (
	longestWait = 10 * time.Second
	aLongTime   = 70 * time.Second // past every keepalive, watchdog and hold
	usualLag    = 20 * time.Millisecond
)

func builtIn(t *testing.T) *course.Course {
	t.Helper()
	c, err := course.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// learner is someone in a lesson, in virtual time.
type learner struct {
	*sim.World
	*lesson.Run
	config session.Config
}

// sitting is one variant of one lesson.
type sitting struct {
	*lesson.Lesson
	variant *lesson.Variant
}

// eachVariant is not parallel: NATS keeps a global that two bubbles cannot share.
func eachVariant(t *testing.T, c *course.Course, test func(*testing.T, sitting)) {
	t.Helper()
	for _, summary := range c.Summaries(i18n.English) {
		l := c.Lesson(summary.ID, i18n.English)
		if l.HasCode() { // its goals need a JavaScript engine, so the browser tests play them
			continue
		}
		for i := range l.Variants {
			t.Run(l.ID+"/"+l.Variants[i].ID, func(t *testing.T) {
				test(t, sitting{l, &l.Variants[i]})
			})
		}
		// The assistant writes in the lesson's language, and a fault may treat other letters differently.
		if russian := c.Lesson(l.ID, "ru"); l.Section == "answers" && russian.Lang == "ru" {
			t.Run(l.ID+"/ru", func(t *testing.T) { test(t, sitting{russian, &russian.Variants[0]}) })
		}
	}
}

// at resumes the lesson at a goal.
func (s sitting) at(t *testing.T, goal int, lag time.Duration, test func(learner)) {
	t.Helper()
	s.from(t, lesson.Place{Variant: s.variant.ID, Answer: s.variant.Answer, Goals: goal}, lag, test)
}

func (s sitting) from(t *testing.T, place lesson.Place, lag time.Duration, test func(learner)) {
	t.Helper()
	o := sim.Options{HTTP2: s.variant.HTTP == 2, MaxLag: lag, Seed: uint64(lag)}
	o.Store, o.Lang = sim.Storage{}, string(s.Lang)
	sim.Run(t, o, func(w *sim.World) {
		l := learner{World: w, config: o.Config}
		l.open(s.Lesson, place)
		l.ready()
		test(l)
	})
}

// open loads the lesson's page.
func (l *learner) open(which *lesson.Lesson, place lesson.Place) {
	l.Open(l.config)
	l.Run = lesson.Start(which, l.Session, lesson.Options{Place: place, Protocol: l.Browser.Protocol()})
}

// reload loads it again. The browser gives the old page no chance to tidy up.
func (l *learner) reload() {
	l.Close()
	l.open(l.Lesson, l.Place())
}

func (l learner) fail(what string) {
	l.T.Helper()
	l.T.Fatalf("goal %s: %s; %d checks passed, error %v\n%s", l.Goal().ID, what, l.Passed(), l.Err(),
		sim.Describe(l.Session.Live()))
}

// ready waits for the lab to be set up.
func (l learner) ready() {
	l.T.Helper()
	l.idle()
	if l.Err() != nil {
		l.fail("the set-up failed")
	}
}

// idle waits for the Run's task to end, and fails if any step of it keeps the learner waiting.
func (l learner) idle() {
	l.T.Helper()
	for l.Task() != lesson.NoTask {
		step, of := l.Session.Playing()
		if !l.Within(longestWait, func() bool {
			now, total := l.Session.Playing()
			return now != step || total != of
		}) {
			l.fail(fmt.Sprintf("step %d of %d waits longer than %v", step, of, longestWait))
		}
	}
}

func (l learner) isMet() bool { return l.Phase() == lesson.Met }

func (l learner) wantMet(route string) {
	l.T.Helper()
	l.idle()
	l.Within(longestWait, func() bool { return l.isMet() || l.Task() == lesson.Verifying })
	l.idle()
	if !l.Within(longestWait, l.isMet) {
		l.fail(route + " does not meet it")
	}
}

func (l learner) wantUnmet(route string) {
	l.T.Helper()
	if l.Within(aLongTime, l.isMet) {
		l.fail(route + " meets it")
	}
}

func (l learner) take(route []lesson.Step) {
	l.T.Helper()
	// The check of a fix may begin, and so stop the route, before the route's last wait is over.
	err := l.Await(func(done func(error)) { l.Session.Play(lesson.Script(route), done) })
	if err != nil && l.Task() != lesson.Verifying {
		l.fail("the route ends with " + err.Error())
	}
}

func isSetting(s lesson.Step) bool { return s.Is(protocol.Set, protocol.Preset) }

// fixOf is the settings that a solution begins with.
func fixOf(g *lesson.Goal) []lesson.Step {
	if i := slices.IndexFunc(g.Solution, func(s lesson.Step) bool { return !isSetting(s) }); i >= 0 {
		return g.Solution[:i]
	}
	return g.Solution
}

func (s sitting) walk(t *testing.T, lag time.Duration, solve func(learner)) {
	t.Helper()
	s.from(t, lesson.Place{Variant: s.variant.ID}, lag, func(l learner) {
		l.Predict(s.variant.Answer)
		for range s.variant.Goals {
			l.ready()
			solve(l)
			l.Next()
		}
		if l.Phase() != lesson.Finished {
			l.fail("the lesson does not finish")
		}
	})
}

func showMe(l learner) {
	l.ShowMe()
	l.wantMet("Show me")
}

func TestShowMeSolvesEveryLessonOnAnyNetwork(t *testing.T) {
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) {
		for _, lag := range []time.Duration{0, usualLag, 80 * time.Millisecond} {
			s.walk(t, lag, showMe)
		}
	})
}

func takeTime(l learner) {
	l.wantUnmet("doing nothing")
	if g := l.Goal(); g.Rerun {
		l.take(fixOf(g))
		l.wantUnmet("the fix alone")
		l.RunAgain()
	} else {
		l.take(g.Solution)
	}
	l.wantMet("the solution by hand")
}

func TestLearnerWhoTakesTheirTimeSolvesEveryLesson(t *testing.T) {
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) { s.walk(t, usualLag, takeTime) })
}

// halfMeasures are a solution's fix alone, its failure alone, and the two in the wrong order.
func halfMeasures(g *lesson.Goal) [][]lesson.Step {
	fix := fixOf(g)
	failure := g.Solution[len(fix):]
	waitsForTheFix := slices.ContainsFunc(failure, func(s lesson.Step) bool { return s.Until != nil })
	failureGoesOn := slices.ContainsFunc(g.Also, func(route []lesson.Step) bool {
		return isSetting(route[len(route)-1])
	})
	switch {
	case len(fix) == 0:
		return nil
	case waitsForTheFix:
		return [][]lesson.Step{fix}
	case failureGoesOn:
		return [][]lesson.Step{fix, failure}
	}
	return [][]lesson.Step{fix, failure, slices.Concat(failure, fix)}
}

func (s sitting) tryWrongRoutes(t *testing.T) {
	t.Helper()
	for i := range s.variant.Goals {
		g := &s.variant.Goals[i]
		for n, route := range slices.Concat(g.Wrong, halfMeasures(g)) {
			s.at(t, i, usualLag, func(l learner) {
				l.take(route)
				l.wantUnmet(fmt.Sprintf("wrong route %d (the lesson lists %d)", n+1, len(g.Wrong)))
			})
		}
	}
}

func TestNoGoalPassesWithoutItsFixOrWithAWrongOne(t *testing.T) {
	require.Long(t)
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) { s.tryWrongRoutes(t) })
}

func TestResumedGoalPassesByAnyHonestRoute(t *testing.T) {
	require.Long(t)
	eachVariant(t, builtIn(t), func(t *testing.T, s sitting) {
		for i, g := range s.variant.Goals {
			for n, route := range append([][]lesson.Step{g.Solution}, g.Also...) {
				s.at(t, i, usualLag, func(l learner) {
					l.wantUnmet("resuming")
					l.take(route)
					l.wantMet(fmt.Sprintf("route %d", n))
				})
			}
		}
	})
}
