package lesson

import (
	"slices"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// attempt is one try at a goal, in one lab, under one choice of the settings that the goal offers.
type attempt struct {
	goal     *Goal
	settings protocol.Settings
	passed   int // checks, from the top
	// actionsBefore is how many actions the lab had taken when the attempt began.
	actionsBefore int
	// The measures that the goal names, as they stood when the attempt began and when its latest check was met.
	atStart, atCheck totals
}

// totals holds the values of measures, by their names.
type totals map[string]int

func newAttempt(g *Goal, s *audit.State) *attempt {
	a := &attempt{goal: g, settings: s.Settings, actionsBefore: s.Totals.Actions}
	a.atStart = a.totals(s)
	a.atCheck = a.atStart
	return a
}

func (a *attempt) totals(s *audit.State) totals {
	values := totals{}
	for _, check := range a.goal.Checks {
		for i := range check.When {
			for _, o := range check.When[i].measures() {
				values[o.name] = o.total(s)
			}
		}
	}
	return values
}

// outdated says that the learner has chosen another fix, which what happened so far has not put to the test.
func (a *attempt) outdated(s *audit.State) bool {
	return s.Settings != a.settings && slices.ContainsFunc(a.settings.Diff(s.Settings), func(c protocol.Change) bool {
		return a.goal.LetsChange(c.Name)
	})
}

// advance ticks off checks in order, all but the last. That one is about how things end: see complete.
func (a *attempt) advance(s *audit.State) {
	for a.passed < len(a.goal.Checks)-1 && a.holds(a.goal.Checks[a.passed], s) {
		a.passed++
		a.atCheck = a.totals(s)
	}
}

// complete says that the readers have come to rest, and that the last check holds as well as those above it.
func (a *attempt) complete(s *audit.State) bool {
	last := len(a.goal.Checks) - 1
	return a.passed == last && s.AtRest() && a.holds(a.goal.Checks[last], s)
}

func (a *attempt) holds(check Check, s *audit.State) bool {
	return !slices.ContainsFunc(check.When, func(c Condition) bool { return !c.holds(s, a.baseline) })
}

func (a *attempt) baseline(o *operand) int {
	if o.isNew {
		return a.atCheck[o.name]
	}
	return a.atStart[o.name]
}

// unmet tells an author, in English, what keeps the next check from being met.
func (a *attempt) unmet(s *audit.State) (reasons []string) {
	for _, c := range a.goal.Checks[a.passed].When {
		if !c.holds(s, a.baseline) {
			reasons = append(reasons, c.explain(s, a.baseline))
		}
	}
	switch {
	case reasons != nil:
		return reasons
	case s.AtRest():
		return []string{"its settings do not cure the failure when the solution's steps are run again"}
	}
	return []string{"the readers never come to rest"}
}
