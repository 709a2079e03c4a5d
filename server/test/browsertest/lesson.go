package browsertest

import (
	"fmt"

	"example.com/sselab/app/lesson"
)

// OpenLessonAt opens a lesson of the site in a tab that has been at that place before. A query may follow the id.
// Without a place, an incident draws its fault at random.
func (p *Tab) OpenLessonAt(siteURL, id string, place lesson.Place) {
	p.t.Helper()
	address := siteURL + "/lessons/" + id
	bookmark := fmt.Sprintf(`{"version":2,"place":%s}`, JS(place))
	p.Open(siteURL + "/healthz")
	p.Eval(fmt.Sprintf(`sessionStorage["sselab.place " + new URL(%s).pathname] = %s`, JS(address), JS(bookmark)), nil)
	p.Open(address)
}

// LessonState waits until the page's lesson is running and is not driving its lab, and returns its data-state.
func (p *Tab) LessonState() (state string) {
	p.t.Helper()
	p.poll("the lesson to wait for the learner", func() (bool, error) {
		return true, p.eval(query("[data-lesson][data-task=none]")+".dataset.state", &state)
	})
	return state
}

// SolveLesson finishes the lesson that the page or frame shows, from wherever it stands, by its own buttons:
// any answer, then "Show me" at each goal. In an embed, press Start first.
func (p *Tab) SolveLesson() {
	p.t.Helper()
	for p.LessonState() != "finished" {
		p.SolveStep()
	}
}

// SolveStep takes the lesson to its next data-state.
func (p *Tab) SolveStep() {
	p.t.Helper()
	state := p.LessonState()
	switch {
	case p.Count("[data-lesson] .step-buttons [role=alert]") > 0:
		p.Fatalf("the lesson reports an error")
	case p.Count("[data-press=show]") > 0: // a goal, or an incident's diagnosis
		p.Click("[data-press=show]")
	case state == "predicting":
		p.Click("[data-answer]")
	default:
		p.Click("[data-press=next]")
	}
	p.WaitGone("[data-lesson][data-state=" + state + "]")
}
