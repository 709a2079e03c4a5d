package class

import "time"

// The board's stream has these events, each with an id.
const (
	EventChanged   = "notification" // reread the board
	EventResync    = "resync"       // some were missed: reread the board
	EventHeartbeat = "cursor"       // first on every stream that needs no resync, and then every Heartbeat
)

// Heartbeat is the longest that a board's stream stays silent.
const Heartbeat = 5 * time.Second

// New asks for a class.
type New struct {
	Title string `json:"title"`
}

// Created is a new class. The key is shown this once.
type Created struct {
	Code string `json:"code"`
	Key  string `json:"key"`
}

// Change is what a teacher alters. Whatever is left out stays as it is.
type Change struct {
	Title   *string   `json:"title,omitempty"`
	Lessons *[]string `json:"lessons,omitempty"` // empty for all
	Invite  *string   `json:"invite,omitempty"`  // a lesson, or empty to withdraw the invitation
	Closed  *bool     `json:"closed,omitempty"`
	Reveal  string    `json:"reveal,omitempty"` // the lesson whose answer to show
	Conceal string    `json:"conceal,omitempty"`
}

// Rename gives a learner another name.
type Rename struct {
	Name string `json:"name"`
}

// Board is all that the teacher sees, as of one moment.
type Board struct {
	Door
	// Cursor is the id of the last event that the board takes in. A stream opened from it misses nothing.
	Cursor string `json:"cursor"`
	// Ticket opens the stream for a minute or two, so that the key stays out of its address.
	Ticket     string     `json:"ticket"`
	Now        int64      `json:"now"`
	Lessons    []string   `json:"lessons,omitempty"` // the teacher's choice; all of them when empty
	Invitation Invitation `json:"invitation,omitzero"`

	Learners []Learner     `json:"learners"` // in the order in which they joined
	Tallies  []LessonTally `json:"tallies"`  // for every lesson of the course, in its order
	Drills   []DrillTally  `json:"drills"`   // those that were run, the most failed first
}

// Learner is one row of the board. Place is empty unless they are present.
type Learner struct {
	Place
	ID   string `json:"id"`
	Name string `json:"name"`
	// Number is their place in the order of joining. It stays when others leave.
	Number  int  `json:"number"`
	Present bool `json:"present,omitempty"`
	// Awaited says that the server has only just loaded the class, and cannot tell yet whether they are present.
	Awaited bool  `json:"awaited,omitempty"`
	Since   int64 `json:"since,omitempty"`  // when they came to this step
	Done    int   `json:"done,omitempty"`   // lessons finished, of the class's
	Others  int   `json:"others,omitempty"` // lessons finished that the teacher has not chosen
	Passed  int   `json:"passed,omitempty"` // drills
}

// LessonTally is how the class stands in one lesson.
type LessonTally struct {
	ID       string `json:"id"`
	Here     int    `json:"here,omitempty"`
	Begun    int    `json:"begun,omitempty"` // those who have finished too
	Finished int    `json:"finished,omitempty"`
	// Votes counts first predictions by the answer's id.
	Votes    map[string]int `json:"votes,omitempty"`
	Revealed bool           `json:"revealed,omitempty"`
	// Right lists the ids of the right answers, once they are revealed. A lesson with variants may have several.
	Right []string `json:"right,omitempty"`
}

// DrillTally is how the class stands in one drill, in the lessons and the editor together.
type DrillTally struct {
	ID      string `json:"id"`
	Passed  int    `json:"passed,omitempty"`  // learners
	Failing int    `json:"failing,omitempty"` // learners who have run it and never passed
}
