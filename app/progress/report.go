package progress

import "slices"

// Help is the most help that a learner had with a goal before they first met it.
type Help string

// The kinds of help.
const (
	NoHelp      Help = "none"
	HelpUnknown Help = "unknown" // the work was done, or begun, before help was recorded
	Hints       Help = "hints"
	ShowMe      Help = "show-me"
)

// Report is a record as a person reads it, with ids in place of numbers. A lesson makes it, and an embed's messages
// carry it as their details.
type Report struct {
	Done bool `json:"done"`
	// FinishedAt is 0 if the lesson is not done, or if the time is not known.
	FinishedAt Time `json:"finishedAt,omitempty"`
	// Prediction is the first one. It is nil if there was none, or if it is not known.
	Prediction *PredictionReport `json:"prediction,omitempty"`
	// Help is the most on any goal. Hints and Shown say which kinds are known to have been used.
	Help          Help         `json:"help"`
	Hints         bool         `json:"-"`
	Shown         bool         `json:"-"`
	Goals         []GoalReport `json:"goals"`
	DrillsPassed  []string     `json:"drillsPassed,omitempty"`
	DrillsFailing []string     `json:"drillsFailing,omitempty"`
}

// PredictionReport gives answers by their ids, and by their numbers in stored progress.
type PredictionReport struct {
	Answer string `json:"answer"`
	Number int    `json:"number"`
	// Correct and CorrectNumber are empty if the right answer is not known.
	Correct       string `json:"correct,omitempty"`
	CorrectNumber int    `json:"correctNumber,omitempty"`
	Right         bool   `json:"right"`
	At            Time   `json:"at,omitempty"`
}

// GoalReport is one goal of a lesson, or an incident's Diagnosis.
type GoalReport struct {
	ID   string `json:"id"`
	Met  bool   `json:"met"`
	Help Help   `json:"help"`
	// Own says that it is known to have been met without Show me, at the first try or a later one.
	Own bool `json:"own"`
}

// Help is the most that is recorded for the goal.
func (g Goal) Help() Help { return mostHelp(g.HintAt != 0, g.ShownAt != 0, false) }

// HelpUsed says which kinds of help are known to have been used on any goal before it was first met.
func (r Record) HelpUsed() (hints, shown bool) {
	if r.doneUnrecorded() {
		return false, false
	}
	for _, g := range r.Goals {
		hints, shown = hints || g.HintAt != 0, shown || g.ShownAt != 0
	}
	return hints, shown
}

// Help is the most that was used on any goal before it was first met.
func (r Record) Help() Help {
	hints, shown := r.HelpUsed()
	return mostHelp(hints, shown, r.UnrecordedSteps() > 0)
}

func mostHelp(hints, shown, unknown bool) Help {
	switch {
	case shown:
		return ShowMe
	case hints:
		return Hints
	case unknown:
		return HelpUnknown
	}
	return NoHelp
}

// DrillsPassed lists the drills that the learner's own code has passed in any run.
func (r Record) DrillsPassed() []string {
	return slices.DeleteFunc(sortedKeys(r.Drills), func(id string) bool { return !r.Drills[id].Passed })
}

// DrillsFailing lists the drills that it failed in their latest run.
func (r Record) DrillsFailing() []string {
	return slices.DeleteFunc(sortedKeys(r.Drills), func(id string) bool { return !r.Drills[id].Failing })
}
