package protocol

// Facts that a reader's page records. Each names its Reader.
const (
	KindStarted    Kind = "started"
	KindSource     Kind = "source"
	KindOpen       Kind = "open"
	KindRetrying   Kind = "retrying"
	KindGaveUp     Kind = "gave-up"
	KindReleased   Kind = "released"
	KindDispatched Kind = "dispatched"
	KindAsked      Kind = "asked"
	KindLoaded     Kind = "loaded"
	KindCounted    Kind = "counted"
	KindChat       Kind = "chat"
	KindPage       Kind = "page"
)

// Why a page made or closed an EventSource.
const (
	ReasonStart    Reason = "start"
	ReasonWatchdog Reason = "watchdog"
	ReasonReopen   Reason = "reopen"
	ReasonFlapping Reason = "flapping" // streams keep ending at once, so the page backs off in the browser's place
	ReasonSignIn   Reason = "sign-in"
)

// Source is one EventSource object.
type Source struct {
	Label  string // sent as ParamPage
	Cursor string // sent as ParamCursor
}

// Event is what an EventSource dispatched.
type Event struct {
	Type        string
	Data        string
	LastEventID string
}

// Loaded is the answer to a reread.
type Loaded struct {
	Room      Room // empty for the list
	Status    int  // 0 when the request failed
	Tickets   []Ticket
	Probe     bool // the page only asked whether it is still signed in
	WentBack  bool // an older answer overwrote a newer one
	Discarded bool // an older answer was ignored, by merge: by-seq
}

// ChatStep is a page's side of sending a message.
type ChatStep struct {
	Room    Room
	Attempt int      // from 1; a later one is a resend
	Ack     *ChatAck // nil when the message is being sent
}

// Connection is an EventSource's readyState.
type Connection string

// The states of a connection.
const (
	Connecting Connection = "connecting"
	Open       Connection = "open"
	Closed     Connection = "closed"
)

// PageTicket is a ticket as a page shows it.
type PageTicket struct {
	Ticket
	Updated bool // a notification came since the chat was last opened
}

// PageState is all that a reader's page shows, and the work that it has in hand.
type PageState struct {
	Connection Connection
	Cursor     string
	Tickets    []PageTicket
	Listed     bool // the list has loaded
	Resync     bool // the page shows the resync notice, with its Reload button
	AsksSignIn bool
	Blank      bool // the page waits for a learner's script, and shows nothing yet
	Scripted   bool // a learner's script is the page: it tells its user of nothing but an ended session

	Reads    int  // rereads in flight
	Timers   int  // waits that end in a reread or a new EventSource; the watchdog is not one
	Awaiting bool // it loads the list on the stream's first cursor event
	Unacked  int  // chat messages not yet acknowledged

	Answer PageAnswer

	Tabs     int // extra streams asked for
	TabsOpen int
	// Protocol is what the browser speaks to the lab's address: "http/1.1", "h2" or "h3".
	Protocol string
}
