package class

import (
	"time"

	"example.com/sselab/app/progress"
)

// CheckInEvery is how often a visible tab checks in when nothing has changed.
const CheckInEvery = 5 * time.Second

// The longest texts, in characters.
const (
	MaxTitleLength = 100
	MaxNameLength  = 60
)

// Door is all that a class's code shows by itself.
type Door struct {
	Code    string `json:"code"`
	Title   string `json:"title"`
	Expires int64  `json:"expires"`          // in Unix milliseconds, as every time here is
	Closed  bool   `json:"closed,omitempty"` // to new learners
}

// Join asks for a place in a class.
type Join struct {
	Name string `json:"name"`
	// Attempt is 16 to 64 random characters. Sending the same one again makes no second learner.
	Attempt string `json:"attempt,omitempty"`
}

// Admission is a learner's id and secret. The return code is both what they type on another device
// and the bearer token of their requests.
type Admission struct {
	ID         string `json:"id"`
	ReturnCode string `json:"returnCode"`
}

// CheckIn is a learner's one request: where they are, and any results. Sending it twice changes nothing.
type CheckIn struct {
	// Place is nil when the tab has nothing to say about that.
	Place    *Place            `json:"place,omitempty"`
	Tab      Tab               `json:"tab,omitzero"`
	Progress progress.Progress `json:"progress,omitempty"`
	// Restore asks for all the results that the class holds for this learner.
	Restore bool `json:"restore,omitempty"`
}

// Place is where a learner is. The server never stores it.
type Place struct {
	Lesson string `json:"lesson,omitempty"` // empty on any other screen
	// Step is 0 at the prediction, then the goal's number from 1. It is past Steps at the take-away.
	Step  int  `json:"step,omitempty"`
	Steps int  `json:"steps,omitempty"` // how many goals the lesson has
	Hints int  `json:"hints,omitempty"` // opened on this step
	Shown bool `json:"shown,omitempty"` // Show me was pressed on this step
	// Ready says that the prediction is made or the goal met, and the learner has only to go on.
	Ready bool `json:"ready,omitempty"`
	// Stuck is the learner's raised hand. The server adds those who work long on one step.
	Stuck bool `json:"stuck,omitempty"`
}

// Tab is what the tab that tells a Place knows besides.
type Tab struct {
	ID uint32 `json:"id,omitempty"` // random
	// IdleMs is the time since the learner last did anything in it.
	IdleMs int64 `json:"idleMs,omitempty"`
	// OnStepMs is how long the step has been on screen.
	OnStepMs int64 `json:"onStepMs,omitempty"`
}

// Standing answers a check-in. By then the results in it are stored.
type Standing struct {
	ID         string     `json:"id"`
	Name       string     `json:"name"`
	Title      string     `json:"title"`
	Expires    int64      `json:"expires"`
	Lessons    []string   `json:"lessons,omitempty"` // the teacher's choice; all of them when empty
	Invitation Invitation `json:"invitation,omitzero"`
	// Progress is there if Restore asked for it.
	Progress progress.Progress `json:"progress,omitempty"`
}

// Invitation is the teacher's call to open a lesson. Each has a greater ID than the one before.
type Invitation struct {
	ID     int64  `json:"id"` // when it was made
	Lesson string `json:"lesson"`
}
