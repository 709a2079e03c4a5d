// Package rehearsal plays lessons against the real lab, to find goals that their own solutions do not meet.
package rehearsal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/sselab/app/i18n"
	"example.com/sselab/app/lesson"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
	"example.com/sselab/server/internal/course"
	"example.com/sselab/server/internal/course/headless"
)

const (
	// patience is how long a learner should have to wait for anything.
	patience = 10 * time.Second
	// grace is how long a goal that must not be met is given to be.
	grace    = 2 * time.Second
	parallel = 64
)

// trial is one route through one goal.
type trial struct {
	lesson  *lesson.Lesson
	variant *lesson.Variant
	goal    int
	name    string
	route   []lesson.Step
	meets   bool
	choice  string // the id of a choice to press, in place of a route
}

// Check tries each goal of the course by every route that the lesson gives.
// It takes as long as the slowest would for a learner.
func Check(ctx context.Context, c *course.Course) (problems course.Problems) {
	server := headless.StartServer()
	defer server.Close()
	trials := trialsOf(c)
	findings := make([]string, len(trials))
	slots := make(chan struct{}, parallel)
	var running sync.WaitGroup
	for i, t := range trials {
		slots <- struct{}{}
		running.Go(func() {
			findings[i] = t.run(ctx, server)
			<-slots
		})
	}
	running.Wait()
	for i, t := range trials {
		goal := &t.variant.Goals[t.goal]
		for _, message := range []string{unoffered(goal), findings[i]} {
			if p := (course.Problem{Position: c.Origin(goal), Message: message}); message != "" &&
				!slices.Contains(problems, p) {
				problems = append(problems, p)
			}
		}
	}
	return problems
}

func trialsOf(c *course.Course) (trials []trial) {
	for _, summary := range c.Summaries(i18n.English) {
		l := c.Lesson(summary.ID, i18n.English)
		for i := range l.Variants {
			v := &l.Variants[i]
			for n, g := range v.Goals {
				if g.Code != nil {
					trials = append(trials, trial{lesson: l, variant: v, goal: n})
					continue
				}
				trials = append(trials, trial{l, v, n, "doing nothing", nil, false, ""},
					trial{l, v, n, "the solution", g.Solution, true, ""})
				for _, c := range g.Choices {
					trials = append(trials, trial{l, v, n, "the choice " + c.ID, nil, c.Works, c.ID})
				}
				for k, route := range g.Also {
					trials = append(trials, trial{l, v, n, fmt.Sprintf("route %d under also", k+1), route, true, ""})
				}
				for k, route := range g.Wrong {
					trials = append(trials, trial{l, v, n, fmt.Sprintf("route %d under wrong", k+1), route, false, ""})
				}
			}
		}
	}
	return trials
}

// run returns what is wrong, or "".
func (t trial) run(ctx context.Context, server *headless.Server) string {
	if code := t.variant.Goals[t.goal].Code; code != nil {
		return rehearseDrills(ctx, server, code.Drills)
	}
	browser := headless.NewBrowser(ctx, func() *headless.Server { return server }, 0)
	browser.HTTP2 = t.variant.HTTP == 2
	defer browser.Close()
	lab := session.New(browser, session.Config{})
	lab.Start()
	defer lab.Close()
	place := lesson.Place{Variant: t.variant.ID, Answer: t.variant.Answer, Goals: t.goal}
	run := lesson.Start(t.lesson, lab, lesson.Options{Place: place, Protocol: browser.Protocol()})
	defer run.Close()

	if trouble := playOut(browser, lab, run.Err); trouble != "" {
		return "the lab cannot be brought to the start of this goal: " + trouble +
			"; correct the set-up, or the solution of the goal before"
	}
	var err error
	if t.choice != "" {
		run.Choose(t.choice)
	} else {
		lab.Play(lesson.Script(t.route), func(e error) { err = e })
	}
	result := func() error {
		if errors.Is(err, script.ErrStopped) { // by the check of a fix, which a route by hand may set off
			return run.Err()
		}
		return err
	}
	if trouble := playOut(browser, lab, result); trouble != "" {
		return t.name + " does not get to its end: " + trouble
	}
	isMet := func() bool { return run.Phase() == lesson.Met }
	browser.Within(patience, func() bool { return !t.meets || isMet() || run.Task() != lesson.NoTask })
	if trouble := playOut(browser, lab, run.Err); trouble != "" {
		return "the check of the settings of " + t.name + " does not get to its end: " + trouble
	}
	switch {
	case t.meets && !browser.Within(patience, isMet):
		return fmt.Sprintf("%s does not meet check %d, where %s; change the route or the check",
			t.name, run.Passed()+1, strings.Join(run.Unmet(), " and "))
	case !t.meets && browser.Within(grace, isMet):
		return t.name + " meets this goal; add a check for something that only the right route brings about"
	}
	return ""
}

// playOut runs the page until its script ends, and says what kept it from ending well.
func playOut(browser *headless.Browser, lab *session.Session, result func() error) string {
	for step, _ := lab.Playing(); step > 0; step, _ = lab.Playing() {
		if !browser.Within(patience, func() bool { now, _ := lab.Playing(); return now != step }) {
			return fmt.Sprintf("a step waits for more than %v; shorten retryMs, keepaliveMs or the delay, "+
				"or correct its until", patience)
		}
	}
	if err := result(); err != nil {
		return err.Error()
	}
	return ""
}
