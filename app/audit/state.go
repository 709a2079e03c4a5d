// Package audit folds facts into what the screen shows: what the server knows,
// what each page believes, and the verdict on the difference. It has no clock, DOM or network.
package audit

import (
	"bytes"

	"example.com/sselab/app/protocol"
)

// Bounds on what a State remembers. Older items go first.
const (
	MaxNotes       = 4096
	MaxLog         = 400
	MaxStreams     = 48
	MaxStreamBytes = 32 << 10 // of a stream's writes, kept for the wire view
	MaxRestarts    = 64
)

// State is all that is known about a lab after some facts: the server's side, each page's side, and a verdict for
// each reader. Its zero value is ready for use. Give Apply the facts in order, beginning with a snapshot.
//
// Facts come in moments, each being all that one step of the server or of a page did. Verdicts are brought up to date
// only at the end of a moment, so do not read a State after a fact that is Partial. Only Apply may change it.
type State struct {
	Ready   bool  // a snapshot has arrived
	Since   int64 // when it did, on the lab's clock
	Now     int64 // when the last fact happened
	Moments int   // how many moments have been applied since the snapshot, its own included

	Settings    protocol.Settings
	Tickets     [len(protocol.Rooms)]protocol.Ticket // the desk, by Room.Index
	Brokers     []protocol.BrokerState
	Subscribers []protocol.Subscriber
	Readers     protocol.PerReader[Reader] // by Reader.Index
	Crowd       protocol.Crowd

	Notes    []Note // in the order of publishing
	Restarts []RestartMark
	Streams  []Stream // every attempt, oldest first
	Log      []Entry
	Totals   Totals

	Drafts       []Draft  // oldest first
	DraftStreams []Stream // every request about a draft, oldest first

	// LogEdits grows whenever the log changes, also when an entry only takes in one more fact.
	LogEdits int

	serials    map[noteKey]int // finds a Note by its journal and id
	nextSerial int             // of a Note
	nextEntry  int             // the Serial of the next Entry
	tick       int             // counts facts, to say which of two things came first
}

// Totals counts what happened to the whole lab since the snapshot.
type Totals struct {
	Published int
	Restarts  int
	Actions   int
}

// Note is one notification, and what became of it for each reader.
type Note struct {
	Serial  int // its place among all notifications since the snapshot, from 0
	Journal int
	Node    int
	ID      uint64
	Room    protocol.Room
	RoomSeq uint64                   // 0 for a note that the snapshot brought
	Marks   protocol.PerReader[Mark] // by Reader.Index

	queuedOn  protocol.PerReader[int]  // the last stream of the reader's page that the broker queued it for, or 0
	replay    protocol.PerReader[bool] // it was queued as part of a replay
	forbidden protocol.PerReader[bool] // the reader had no right to it then
}

// Mark is what became of a notification for one reader.
type Mark uint8

// The marks.
const (
	NotFor   Mark = iota // another reader's, or older than this page
	Waiting              // in a buffer, on the wire, or in the window until the reader is back
	Received             // live
	Replayed
	Missed  // never delivered; a later replay can still change that
	Covered // not delivered, but a resync told the page so
	Leak    // delivered to a reader with no right to it
)

// RestartMark is a restart's place on the axis of notes.
type RestartMark struct {
	Before int // the Serial of the first note after it
	At     int64
}

// Verdict names the difference between a page and the desk.
type Verdict string

// The verdicts. The first that fits wins.
const (
	Leaked     Verdict = "leaked"
	InSync     Verdict = "in-sync"
	CatchingUp Verdict = "catching-up"
	Told       Verdict = "told"
	Stale      Verdict = "stale"
)

// Activity says whether a reader's situation will change with no further action.
type Activity uint8

// The levels of activity.
const (
	Moving  Activity = iota // something is on the network right now
	Timed                   // it waits out a retry, a throttle, a delay, a pause or a watchdog
	Resting                 // only an action will change it
)

// Reader is one reader: the truth, the page's belief, and the verdict.
type Reader struct {
	protocol.ReaderState
	Page     protocol.PageState
	Verdict  Verdict
	Activity Activity
	Wrong    []Difference
	Answer   Answer
	// Stream is the number of the page's latest attempt, or 0. See State.Stream and State.Subscriber.
	Stream int
	// CursorAt is the Serial of the last note that the page's cursor has passed, or -1.
	CursorAt int
	// InFlightSince is when the oldest bytes that the server wrote and the page has not yet heard of
	// were written, or 0. If it grows old, something real between them is buffering.
	InFlightSince int64
	// Notified says that a notification has reached the page since it loaded.
	Notified bool
	Counts   Counts

	tracking
}

// Difference is a ticket that a page has wrong.
type Difference struct {
	Room     protocol.Room
	Page     uint64
	Server   uint64
	Absent   bool // the page does not show it
	Unlawful bool // the page shows it, and the reader may no longer enter
}

// Counts is what happened to one reader's page since the snapshot.
type Counts struct {
	Received, Replayed, Missed, Covered int // notes that have that mark now
	LeakedLive, LeakedReplay            int
	Skipped                             int // by slowReader: skip
	Repeated                            int // delivered to a page that had them already
	Hidden                              int // left out of a replay by the access check

	Requests   int // attempts that reached the server
	WithCursor int // those that carried a cursor
	Opens      int // those that the broker took
	Ends       int // of those
	Retries    int // times the browser set out to reconnect by itself
	GaveUp     int
	Reopens    int // new EventSources after the browser gave up
	Watchdogs  int
	Reloads    int

	TooOld, Ahead, Malformed int // cursors that the broker turned down

	Events                          int // dispatched, of any type
	Unheard                         int // events on the wire of a type that the page does not listen for
	MuteWrites                      int // injected writes that completed no event
	Resyncs, CursorEvents, Messages int // events dispatched, by type
	Keepalives                      int // comments or cursor events that the timer sent and the link delivered
	Overflows                       int // streams finished for a full buffer or the hard cap
	IdleCuts                        int
	PeakBuffered                    int

	Rereads, FailedReads, WentBack, Discarded int
	Counted, RepeatsSkipped                   int // notifications added to a count; those known by their id
	Sent, Resent, Stored, Deduplicated        int // chat messages

	Drafts DraftCounts
}

// Stream is one attempt to open a stream, with all that crossed the wire for it.
type Stream struct {
	Number   int
	Reader   protocol.Reader
	At       int64
	Request  *protocol.Request
	Held     bool
	Response *protocol.Response // nil until answered
	Decision *protocol.Decision // nil unless the broker took it
	Ended    protocol.Reason    // empty while it lasts
	EndedAt  int64

	// Only in DraftStreams.
	Draft  int   // the number of the draft that it began or named, or 0
	Chunks []int // the size of each chunk that the page's fetch has read; a busy browser joins writes

	Writes    []Write // the latest, up to MaxStreamBytes
	Forgotten int     // how many earlier bytes are no longer kept
	keptBytes int

	inFlight
}

// Write is one write with its time.
type Write struct {
	At int64
	*protocol.Wrote
}

// Live says whether the broker took the attempt and its response is not over.
func (s *Stream) Live() bool { return s.Decision != nil && s.Ended == "" }

// MidFrame says that the stream's bytes stop short of a blank line.
func (s *Stream) MidFrame() bool {
	var tail []byte
	for _, w := range s.Writes[max(0, len(s.Writes)-2):] {
		tail = append(tail, w.Bytes...)
	}
	return len(tail) > 0 && !bytes.HasSuffix(tail, []byte("\n\n"))
}

// Entry is a line of the event log: a fact worth telling, or a finding of the audit.
type Entry struct {
	Serial int // grows by one with each entry
	At     int64
	Fact   *protocol.Fact // nil for a finding
	// A long run of like facts is one entry: Fact is the first, Last the last, and Count how many.
	// That applies to dispatched notifications, rereads, writes and one action's Published facts.
	Last  *protocol.Fact
	Count int
	run   runKey
	// Before is set for KindRestarted and KindResized: the brokers as they were.
	Before []protocol.BrokerState
	// Patch is set for KindSettings: what changed.
	Patch   protocol.Patch
	Finding *Finding
}

// Finding is something that only the audit can know.
type Finding struct {
	Reader protocol.Reader
	// Verdict is set when the page came to rest on a new one; catching-up is never logged.
	Verdict Verdict
	Wrong   []Difference
	// Missed is set when notifications turned out never to have been delivered.
	Missed []protocol.Span
	// Answer is set when the page's answer came to rest on a new verdict.
	Answer AnswerVerdict
}

// Reader returns the named reader.
func (s *State) Reader(name protocol.Reader) *Reader { return &s.Readers[name.Index()] }

// Stream returns the attempt with that number, or nil if it is forgotten.
func (s *State) Stream(number int) *Stream {
	for i := len(s.Streams) - 1; i >= 0; i-- {
		if s.Streams[i].Number == number {
			return &s.Streams[i]
		}
	}
	return nil
}

// Subscriber returns what the broker holds for a stream, or nil.
func (s *State) Subscriber(stream int) *protocol.Subscriber {
	for i := range s.Subscribers {
		if s.Subscribers[i].Stream == stream {
			return &s.Subscribers[i]
		}
	}
	return nil
}

// CursorLag is how many notifications, anyone's, are newer than the cursor of the reader's page.
func (s *State) CursorLag(r *Reader) int {
	if len(s.Notes) == 0 {
		return 0
	}
	return s.Notes[len(s.Notes)-1].Serial - r.CursorAt
}

// InWindow says whether a broker could still replay the note.
func (s *State) InWindow(n *Note) bool {
	for _, b := range s.Brokers {
		if b.Journal == n.Journal {
			return n.ID >= b.First
		}
	}
	return false
}

// LeakedSubscribers counts those that the broker has kept after their streams closed.
func (s *State) LeakedSubscribers() (n int) {
	for _, sub := range s.Subscribers {
		if sub.Leaked {
			n++
		}
	}
	return n
}
