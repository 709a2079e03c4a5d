package protocol

// A draft is the assistant's work for one POST. An answer is what a page shows after asking once:
// a page that retries its POST pays for several drafts to get one answer.

// DraftOrder is the body of POST …/drafts.
type DraftOrder struct {
	Room Room   `json:"room"`
	Lang string `json:"lang,omitempty"` // English if the assistant has no such language
}

// DraftCreated is the data of a draft's first event. It also answers a POST that accepts only JSON.
type DraftCreated struct {
	ID string `json:"id"`
}

// DraftToken is the data of a token event under tokenFormat: json.
type DraftToken struct {
	Text string `json:"text"`
}

// DraftFailure is the data of an error event.
type DraftFailure struct {
	Message string `json:"message"`
}

// The events of a draft's stream. Exactly one of the last three ends it.
const (
	EventStart     = "start"
	EventToken     = "token"
	EventDone      = "done"
	EventError     = "error"
	EventCancelled = "cancelled"
)

// DraftEventTypes lists them.
var DraftEventTypes = []string{EventStart, EventToken, EventDone, EventError, EventCancelled}

// DraftStatus says how the assistant's work on a draft stands.
type DraftStatus string

// The statuses of a draft.
const (
	DraftWriting   DraftStatus = "writing"
	DraftDone      DraftStatus = "done"
	DraftFailed    DraftStatus = "failed"
	DraftCancelled DraftStatus = "cancelled"
)

// AnswerMark is what a page tells its user about an answer. It is empty until the page has asked for one.
type AnswerMark string

// The marks.
const (
	MarkReading    AnswerMark = "reading"
	MarkComplete   AnswerMark = "complete"
	MarkIncomplete AnswerMark = "incomplete"
	MarkStopped    AnswerMark = "stopped"
)

// PageAnswer is the answer that a page shows, and the work that it has in hand for it.
type PageAnswer struct {
	Label  string // sent as ParamPage with each of this answer's requests
	Room   Room
	Text   string
	Tokens int // token events that the page took into Text
	Heard  int // the same, with those of any draft that it threw away
	Mark   AnswerMark
	Error  string // the message of an error event

	Unsent    bool // a learner's script has yet to send any request for it
	Busy      bool // a request or an EventSource is open
	Waiting   bool // a timer will make another request
	Listening bool // what is open is an EventSource, which reconnects by itself
	Ends      int  // streams whose end the page has seen
}
