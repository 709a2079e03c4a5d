// Package lab joins a desk, its brokers and two links for one learner, applies actions to them, and keeps labs within limits.
package lab

import (
	"crypto/rand"
	"crypto/subtle"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/desk"
	"example.com/sselab/server/internal/link"
)

// burstSeconds is how many seconds' worth of actions a lab may send at once.
const burstSeconds = 10

// Lab is safe for concurrent use. All that happens in it happens in moments, one at a time, and no moment waits for a client.
type Lab struct {
	registry    *Registry
	id, address string
	secrets     protocol.Created
	browser     atomic.Pointer[string] // the secret in the cookie of the browser that made the lab
	born        time.Time
	usedAt      atomic.Int64 // Unix nanoseconds
	connected   atomic.Int64 // streams and sockets
	hadPage     atomic.Bool

	mu       sync.Mutex
	closed   bool
	limiter  *rate.Limiter
	settings protocol.Settings
	desk     *desk.Desk
	readers  [len(protocol.Readers)]reader
	nodes    []node
	journals int // how many it has made
	turn     int // of the nodes, for replies
	resets   int

	attempts int
	streams  []*Stream // held, open and leaked
	leaked   int
	dirty    []*Stream // changed in this moment
	chats    []*Chat
	trace    trace
	control  *Control

	queuedBytes, chargedBytes, chargedConnections int
}

// reader is what the lab holds for one reader, besides streams.
type reader struct {
	link       link.Link
	signedOut  bool
	owedResync bool // rights have changed, and no resync has reached the reader since
	turn       int  // of the nodes, for connections
	delayed    int  // answers that the link is holding
}

func newLab(r *Registry, id, address string) *Lab {
	perSecond := r.config.ActionsPerSecond
	l := &Lab{
		registry: r, id: id, address: address, born: time.Now(), settings: protocol.Basic(),
		secrets: protocol.Created{Key: rand.Text(), Sessions: protocol.Sessions{Alice: rand.Text(), Boris: rand.Text()}},
		limiter: rate.NewLimiter(rate.Limit(perSecond), burstSeconds*perSecond),
		desk:    desk.New(r.config.History),
	}
	l.startNodes(nil)
	l.touch()
	return l
}

// HasKey says whether this is the lab's key.
func (l *Lab) HasKey(key string) bool { return same(key, l.secrets.Key) }

// HasToken says whether this is the reader's token, suspended or not.
func (l *Lab) HasToken(r protocol.Reader, token string) bool {
	return same(token, l.secrets.Sessions.Of(r))
}

// AdmitBrowser lets the browser that holds this secret sign in as any reader of the lab.
func (l *Lab) AdmitBrowser(secret string) { l.browser.Store(&secret) }

// HasBrowser says whether this is the secret of the browser that made the lab.
func (l *Lab) HasBrowser(secret string) bool {
	known := l.browser.Load()
	return known != nil && same(secret, *known)
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func (l *Lab) touch() { l.usedAt.Store(time.Now().UnixNano()) }

func (l *Lab) reader(r protocol.Reader) *reader { return &l.readers[r.Index()] }

// moment runs one step under the lock, then moves the streams that it stirred and records its facts together.
func (l *Lab) moment(step func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	step()
	for i := 0; i < len(l.dirty); i++ { //nolint:intrange // settling may add to the list
		l.dirty[i].settle()
	}
	clear(l.dirty)
	l.dirty = l.dirty[:0]
	l.commitFacts()
	l.charge()
}

// request is a moment that a client asked for.
func (l *Lab) request(step func() error) (refusal error) {
	l.touch()
	l.moment(func() {
		if refusal = ErrGone; !l.closed {
			refusal = step()
		}
	})
	return refusal
}

func (l *Lab) after(d time.Duration, step func()) *time.Timer {
	return time.AfterFunc(d, func() { l.moment(step) })
}

func (l *Lab) close() {
	l.moment(func() {
		if l.closed {
			return
		}
		l.closed = true
		l.endStreams(everyStream, protocol.ReasonLabEnded)
		l.stopNodes(nil)
		l.closeChats(func(*Chat) bool { return true })
		l.dropControl(protocol.CloseLabGone)
		l.stopTrace()
		l.desk = desk.New(0)
	})
}

// State is what the server knows now.
func (l *Lab) State() (state protocol.LabState, refusal error) {
	refusal = l.request(func() error {
		state = l.state()
		return nil
	})
	return state, refusal
}

func (l *Lab) state() protocol.LabState {
	state := protocol.LabState{Settings: l.settings, Brokers: l.brokerStates(), Subscribers: []protocol.Subscriber{}}
	for i, room := range protocol.Rooms {
		state.Tickets[i] = l.desk.Ticket(room)
	}
	for i, r := range protocol.Readers {
		state.Readers[i] = l.readerState(r)
	}
	for _, s := range l.streams {
		if s.subscriber != nil {
			state.Subscribers = append(state.Subscribers, s.report())
		}
	}
	return state
}

func (l *Lab) readerState(r protocol.Reader) protocol.ReaderState {
	return protocol.ReaderState{Reader: r, SignedIn: !l.reader(r).signedOut, Rooms: l.desk.RoomsOf(r), Link: l.reader(r).link.State()}
}

func (l *Lab) recordReader(r protocol.Reader) {
	if l.trace.on {
		l.record(protocol.Fact{Kind: protocol.KindReader, Reader: r, ReaderState: new(l.readerState(r))})
	}
}
