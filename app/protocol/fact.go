package protocol

// Kind says what a fact is about, and so which of its fields is set. Each kind has a constructor in fact_new.go,
// which explains it. The linter makes every switch on a Kind name every kind, with or without a default.
type Kind string

// Facts that the server records.
const (
	KindSnapshot     Kind = "snapshot"
	KindAction       Kind = "action"
	KindSettings     Kind = "settings"
	KindReader       Kind = "reader"
	KindRestarted    Kind = "restarted"
	KindResized      Kind = "resized"
	KindPublished    Kind = "published"
	KindRequest      Kind = "request"
	KindHeld         Kind = "held"
	KindAnswered     Kind = "answered"
	KindDecided      Kind = "decided"
	KindQueued       Kind = "queued"
	KindWrote        Kind = "wrote"
	KindFinishing    Kind = "finishing"
	KindEnded        Kind = "ended"
	KindSubscriber   Kind = "subscriber"
	KindUnsubscribed Kind = "unsubscribed"
	KindRead         Kind = "read"
	KindSaid         Kind = "said"
	KindCrowd        Kind = "crowd"
)

// Fact is one thing that happened, on the server or in a reader's page. It is never changed once recorded.
//
// Facts come in moments: all that one step did, such as an action or a write. A lab is
// consistent only between moments, so nothing is judged while Partial is set.
type Fact struct {
	Kind    Kind   `json:"kind"`
	At      int64  `json:"at"`                // milliseconds since the lab was made
	Partial bool   `json:"partial,omitempty"` // more facts of the same moment follow
	Reader  Reader `json:"reader,omitempty"`
	Stream  int    `json:"stream,omitempty"` // from 1, never reused in a lab
	Reason  Reason `json:"reason,omitempty"`

	Snapshot    *Snapshot     `json:"snapshot,omitempty"`
	Action      *Action       `json:"action,omitempty"`
	Settings    *Settings     `json:"settings,omitempty"`
	ReaderState *ReaderState  `json:"readerState,omitempty"`
	Brokers     []BrokerState `json:"brokers,omitempty"`
	Published   *Published    `json:"published,omitempty"`
	Request     *Request      `json:"request,omitempty"`
	Response    *Response     `json:"response,omitempty"`
	Decision    *Decision     `json:"decision,omitempty"`
	Queued      *Queued       `json:"queued,omitempty"`
	Wrote       *Wrote        `json:"wrote,omitempty"`
	Subscriber  *Subscriber   `json:"subscriber,omitempty"`
	Read        *Read         `json:"read,omitempty"`
	Said        *Said         `json:"said,omitempty"`
	Crowd       *Crowd        `json:"crowd,omitempty"`
	Draft       *DraftStep    `json:"draft,omitempty"`

	// The page's own facts never leave the browser.
	Source    *Source    `json:"-"`
	Event     *Event     `json:"-"`
	Loaded    *Loaded    `json:"-"`
	Counted   *Counted   `json:"-"`
	Chat      *ChatStep  `json:"-"`
	Console   *Console   `json:"-"`
	DraftRead *DraftRead `json:"-"`
	Page      *PageState `json:"-"` // on the last fact of each of the page's moments
}

// Reason says why something began or ended.
type Reason string

// Why a snapshot was sent.
const (
	ReasonAttach Reason = "attach" // a page asked for one
	ReasonReset  Reason = "reset"  // also why reset ends a stream
	ReasonGap    Reason = "gap"    // the page fell so far behind that facts were lost
)

// Why a stream ended, or is finishing.
const (
	ReasonClientGone Reason = "client-gone" // the client closed it, or a write failed
	ReasonRestart    Reason = "restart"
	ReasonDrop       Reason = "drop"
	ReasonOffline    Reason = "offline"      // the offline action
	ReasonHoldOver   Reason = "hold-over"    // a held attempt got its empty 200
	ReasonOnline     Reason = "online"       // online ends a blackholed stream
	ReasonRefuse     Reason = "refuse"       // the refuse action
	ReasonRefused    Reason = "refused"      // the attempt was answered with an error status
	ReasonBufferFull Reason = "buffer-full"  // close or queue
	ReasonHardCap    Reason = "hard-cap"     // grow, or any queue, reached the lab's own limit
	ReasonDeadline   Reason = "deadline"     // a finishing stream did not drain in time, or the socket stalled
	ReasonIdle       Reason = "idle-timeout" // the lab's proxy
	ReasonSignedOut  Reason = "signed-out"
	ReasonLabEnded   Reason = "lab-ended"
)

// Snapshot is the state from which the following facts go on. Its fact carries a Reason.
type Snapshot struct {
	LabState
	Kept   []Run `json:"kept,omitempty"` // what the windows hold, oldest first
	Resets int   `json:"resets,omitempty"`
}

// Run is consecutive ids of one journal, all about one room.
type Run struct {
	Journal int    `json:"journal"`
	Room    Room   `json:"room"`
	From    uint64 `json:"from"`
	To      uint64 `json:"to"`
}

// Published says that the desk stored messages and a broker numbered their notifications.
type Published struct {
	Run
	Node    int    `json:"node"`
	RoomSeq uint64 `json:"roomSeq"` // the room's seq after the last of them
	First   uint64 `json:"first"`   // the oldest id that the journal keeps now
}

// Read is one request for the list or for a ticket.
type Read struct {
	Room    Room `json:"room,omitempty"` // empty for the list
	Status  int  `json:"status"`
	DelayMs int  `json:"delayMs,omitempty"` // the link holds the answer this long
}

// Said is a chat message that reached the desk.
type Said struct {
	Room      Room   `json:"room"`
	Seq       uint64 `json:"seq"`
	Keyed     bool   `json:"keyed,omitempty"`
	Duplicate bool   `json:"duplicate,omitempty"` // the key was known, so nothing was stored
	AckLost   bool   `json:"ackLost,omitempty"`
}
