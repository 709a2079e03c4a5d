package protocol

// LabState is what the server knows now. It answers GET /labs/{lab} and starts a page's history.
type LabState struct {
	Settings    Settings               `json:"settings"`
	Tickets     [len(Rooms)]Ticket     `json:"tickets"` // by Room.Index
	Readers     PerReader[ReaderState] `json:"readers"`
	Brokers     []BrokerState          `json:"brokers"`
	Subscribers []Subscriber           `json:"subscribers"`
	Crowd       Crowd                  `json:"crowd,omitzero"`
}

// Reader returns one reader's state.
func (s LabState) Reader(r Reader) ReaderState { return s.Readers[r.Index()] }

// ReaderState is a reader's rights and the faults on that reader's link.
type ReaderState struct {
	Reader   Reader    `json:"reader"`
	SignedIn bool      `json:"signedIn"`
	Rooms    []Room    `json:"rooms"`
	Link     LinkState `json:"link"`
	// CrashAfter is the token after which the assistant will fail in the reader's next draft, or 0.
	CrashAfter int `json:"crashAfter,omitempty"`
}

// LinkState lists the faults on a link. A blackhole belongs to one stream: see Subscriber.
type LinkState struct {
	Offline          bool `json:"offline,omitempty"`
	BytesPerSecond   int  `json:"bytesPerSecond,omitempty"`
	RefuseStatus     int  `json:"refuseStatus,omitempty"` // until an attempt uses it up, unless it is lasting
	RefuseLasting    bool `json:"refuseLasting,omitempty"`
	ProxyBufferBytes int  `json:"proxyBufferBytes,omitempty"`
	IdleTimeoutMs    int  `json:"idleTimeoutMs,omitempty"`
	DelayMs          int  `json:"delayMs,omitempty"` // until the next reread uses it up

	// Others are the faults that have no field above, each as the action that put it on.
	Others []Action `json:"others,omitempty"`
}

// BrokerState is one node's counter and window.
type BrokerState struct {
	Node int `json:"node"` // from 1
	// Journal numbers the lab's journals from 1, never twice. An id means something only within its journal.
	// A durable journal keeps its number across a restart, and both nodes have the same one.
	Journal int    `json:"journal"`
	Epoch   string `json:"epoch,omitempty"` // only with ids: epoch
	First   uint64 `json:"first"`           // the oldest id kept, or Seq+1
	Seq     uint64 `json:"seq"`             // the last id issued
}

// Subscriber is what a broker, and the link after it, hold for one stream.
type Subscriber struct {
	Stream int    `json:"stream"`
	Reader Reader `json:"reader"`
	Node   int    `json:"node"`
	Origin Origin `json:"origin"`

	Frames int `json:"frames"` // queued frames of every kind
	Bytes  int `json:"bytes"`  // their size
	// Buffered is the part of Bytes that counts against bufferBytes: live frames that a slow link has not taken.
	Buffered int `json:"buffered"`
	// Pending counts the notifications and resyncs that are queued here or held by the lab's proxy.
	Pending    int `json:"pending"`
	ProxyBytes int `json:"proxyBytes,omitempty"` // held on the way, by the proxy or the compressor
	// InGzip says that it is the compressor that holds them.
	InGzip bool `json:"inGzip,omitempty"`

	Timer      bool `json:"timer"`                // a keepalive timer is running
	Ticks      int  `json:"ticks,omitempty"`      // how often it has fired
	Finishing  bool `json:"finishing,omitempty"`  // it takes no new frame, and ends when the queue is empty
	Blackholed bool `json:"blackholed,omitempty"` // the link swallows whatever is written
	Leaked     bool `json:"leaked,omitempty"`     // the response is over, and nothing cleaned up
}

// Origin says who opened a stream.
type Origin string

// The origins of a stream.
const (
	FromPage    Origin = "page"    // the reader's page, with ParamPage
	FromTab     Origin = "tab"     // an extra stream, with ParamTab
	FromOutside Origin = "outside" // curl or any other client
)
