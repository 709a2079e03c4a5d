package lesson

import (
	"slices"

	"example.com/sselab/app/drill"
)

// Code makes a goal one of writing Alice's page. Such a goal has no checks and no solution in steps:
// it is met by a script that passes every drill.
type Code struct {
	Starter  string        `json:"starter"`
	Solution string        `json:"solution"`
	Drills   []drill.Drill `json:"drills"`
}

// DrillsPassed meets the present code goal. shown says that the script was the solution, and not the learner's.
func (r *Run) DrillsPassed(shown bool) {
	if r.Goal().Code != nil && (r.phase == Working || r.phase == Met && !shown) {
		r.phase, r.shown = Met, shown
		r.lab.Touch()
	}
}

// HasCode says whether the lesson, which may be nil, has a code goal.
func (l *Lesson) HasCode() bool {
	return l != nil && slices.ContainsFunc(l.Variants, func(v Variant) bool {
		return slices.ContainsFunc(v.Goals, func(g Goal) bool { return g.Code != nil })
	})
}

// ReturnTo goes back from the take-away to a goal, by its place in Variant.Goals. Progress keeps what was met.
func (r *Run) ReturnTo(goal int) {
	if r.phase == Finished {
		r.phase = Working
		r.enter(goal)
		r.prepare()
	}
}
