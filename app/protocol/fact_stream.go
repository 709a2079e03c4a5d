package protocol

// Header is one HTTP header. Secrets in it are already masked.
type Header struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Request is an attempt to open a stream, or any request about a draft.
type Request struct {
	Origin     Origin   `json:"origin"`
	Source     string   `json:"source,omitempty"` // the value of ParamPage: which EventSource asks
	Cursor     string   `json:"cursor,omitempty"`
	FromQuery  bool     `json:"fromQuery,omitempty"` // Cursor came as ParamCursor, not as Last-Event-ID
	Target     string   `json:"target"`              // path and query, any token masked
	Proto      string   `json:"proto"`
	Headers    []Header `json:"headers,omitempty"`
	TokenInURL bool     `json:"tokenInUrl,omitempty"`
	Played     bool     `json:"played,omitempty"` // by the lab, for the curl action
	Method     string   `json:"method,omitempty"` // only for a draft, as is Body
	Body       string   `json:"body,omitempty"`
}

// Answerer says which part answered an attempt.
type Answerer string

// The parts that answer.
const (
	ByBroker    Answerer = "broker" // the stream is open
	ByLink      Answerer = "link"   // refuse, or the empty 200 after a hold
	BySignIn    Answerer = "sign-in"
	ByLimit     Answerer = "limit"
	ByAssistant Answerer = "assistant"
)

// Response is the head of the answer to an attempt.
type Response struct {
	Status  int      `json:"status"`
	By      Answerer `json:"by"`
	Headers []Header `json:"headers,omitempty"`
}

// Outcome is what the cursor rule made of a cursor.
type Outcome string

// The outcomes. All but the first two send resync.
const (
	StartAtHead    Outcome = "head"   // no cursor
	ReplayAfter    Outcome = "replay" // inside the window; there may be nothing to replay
	TooOld         Outcome = "too-old"
	Ahead          Outcome = "ahead"
	Malformed      Outcome = "malformed"
	OtherEpoch     Outcome = "other-epoch"
	RightsChanged  Outcome = "rights-changed" // while the reader was away
	JournalFailure Outcome = "journal-failure"
)

// Resync says whether the outcome sends resync.
func (o Outcome) Resync() bool { return o != StartAtHead && o != ReplayAfter }

// Decision is the cursor rule applied to one attempt.
type Decision struct {
	BrokerState
	Outcome  Outcome `json:"outcome"`
	Cursor   string  `json:"cursor,omitempty"`
	Replayed []Span  `json:"replayed,omitempty"`
	Hidden   int     `json:"hidden,omitempty"` // later notifications that the access check left out
}

// Span is the ids From to To, both included.
type Span struct {
	From uint64 `json:"from"`
	To   uint64 `json:"to"`
}

// AppendID adds an id to ascending spans.
func AppendID(spans []Span, id uint64) []Span {
	if n := len(spans); n > 0 && spans[n-1].To+1 == id {
		spans[n-1].To = id
		return spans
	}
	return append(spans, Span{id, id})
}

// CountIDs returns how many ids the spans hold.
func CountIDs(spans []Span) int {
	n := 0
	for _, s := range spans {
		n += int(s.To - s.From + 1)
	}
	return n
}

// Queued is the live notifications of one moment that a stream's broker took on, or skipped, for it.
// It follows their Published facts. Replayed ones are in the Decision.
type Queued struct {
	Accepted []Span `json:"accepted,omitempty"`
	Skipped  []Span `json:"skipped,omitempty"` // by slowReader: skip
}

// Fate is what the link did with a write.
type Fate string

// The fates of a write.
const (
	Delivered Fate = ""          // handed to the socket
	Swallowed Fate = "swallowed" // by a blackhole
	ProxyHeld Fate = "held"      // kept by the lab's proxy; they come again as Delivered if it lets them go
	GzipHeld  Fate = "gzip"      // likewise, by the compressor
)

// GzipBlockBytes is how much text the lab's compressor waits for, unless it is flushed.
const GzipBlockBytes = 16 << 10

// Held says that the bytes are kept on the way, and may still be delivered.
func (f Fate) Held() bool { return f == ProxyHeld || f == GzipHeld }

// Wrote is one write. The Delivered ones of a stream, joined, are exactly its body, before any gzip.
// A tab's writes are not recorded.
type Wrote struct {
	Bytes    []byte `json:"bytes"`
	Fate     Fate   `json:"fate,omitempty"`
	Injected bool   `json:"injected,omitempty"`
}
