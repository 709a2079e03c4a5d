// The stream of a support desk: it tells pages about new replies over Server-Sent Events.
// Run it with: go run .
package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	mathrand "math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	window         = 100     // how many events are kept for replay
	maxQueuedBytes = 1 << 20 // how far a reader may fall behind
	writeTimeout   = 10 * time.Second
)

// One lock guards the counter, the journal and the queues. Nothing waits for a reader while it is held.
type server struct {
	desk      *desk
	drafts    *drafts
	epoch     string
	heartbeat time.Duration

	mu          sync.Mutex
	lastID      uint64
	journal     []entry
	subscribers map[*subscriber]bool
}

type subscriber struct {
	session string
	queue   []byte        // frames that wait to be written
	wake    chan struct{} // says that the queue is not empty
	hangUp  context.CancelFunc
}

type entry struct {
	audience
	frame []byte
}

type payload struct {
	ID        uint64 `json:"id,omitempty"`
	RoomID    string `json:"roomId,omitempty"`
	MessageID string `json:"messageId,omitempty"`
	Text      string `json:"text,omitempty"`
}

// The counter starts again with the process. A random epoch tells its ids from the earlier ones.
func newEpoch() string { return strings.ToLower(rand.Text()[:8]) }

// JSON escapes line breaks, so no text can end the frame early. The blank line at the end dispatches the event.
func (s *server) frame(event string, data payload) []byte {
	encoded, _ := json.Marshal(data) // strings and numbers always encode
	return fmt.Appendf(nil, "id: %s:%d\nevent: %s\ndata: %s\n\n", s.epoch, s.lastID, event, encoded)
}

// Numbers an event, keeps it for replay, and sends it to those who may see it. One counter serves all rooms.
func (s *server) publish(to audience, event string, data payload) {
	s.lastID++
	data.ID = s.lastID
	frame := s.frame(event, data)
	s.journal = append(s.journal, entry{to, frame})
	if len(s.journal) > window {
		s.journal = s.journal[1:]
	}
	for sub := range s.subscribers {
		if s.desk.maySee(sub.session, to) {
			s.send(sub, frame)
		}
	}
}

// Returns every event after the cursor, or false if it is malformed, from another epoch, ahead or too old.
func (s *server) eventsAfter(cursor string) ([]entry, bool) {
	epoch, number, _ := strings.Cut(cursor, ":")
	id, err := strconv.ParseUint(number, 10, 64)
	kept := uint64(len(s.journal))
	if err != nil || epoch != s.epoch || id > s.lastID || s.lastID-id > kept {
		return nil, false
	}
	return s.journal[kept-(s.lastID-id):], true
}

// The header wins: a browser that reconnects repeats the URL, whose cursor is old by then.
func cursorOf(r *http.Request) string {
	return cmp.Or(strings.Join(r.Header.Values("Last-Event-ID"), ","), r.URL.Query().Get("lastEventId"))
}

func startStream(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-cache, no-transform")
	w.Header().Set("X-Accel-Buffering", "no") // only the nearest nginx sees this
	// Firefox calls the stream open only after a first byte. A random pause keeps readers from all returning at once.
	return write(w, fmt.Appendf(nil, "retry: %d\n\n", 1000+mathrand.N(250)))
}

// Without the flush, frames would wait in a buffer. Without the time limit, a write could wait for ever.
func write(w http.ResponseWriter, frames []byte) error {
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
	_, err := w.Write(frames)
	return errors.Join(err, control.Flush(), control.SetWriteDeadline(time.Time{}))
}

// The lock makes other requests wait, so nothing can be published between the replay and subscribing.
func (s *server) subscribe(sub *subscriber, cursor string) {
	replay, ok := s.eventsAfter(cursor)
	for _, e := range replay {
		if s.desk.maySee(sub.session, e.audience) {
			sub.enqueue(e.frame)
		}
	}
	greeting := "cursor"
	if cursor != "" && !ok {
		greeting = "resync"
	}
	sub.enqueue(s.frame(greeting, payload{})) // either way, the reader now has the latest id
	s.subscribers[sub] = true
	if !s.desk.isSignedIn(sub.session) { // the session may have ended since the handler checked it
		s.unsubscribe(sub)
	}
}

// Each reader is written to by its own goroutine, which releases everything however the stream ends.
func (s *server) handleEvents(w http.ResponseWriter, r *http.Request) {
	if !s.desk.isSignedIn(sessionOf(r)) {
		refuse(w, http.StatusUnauthorized, "Sign in first.")
		return
	}
	if os.Getenv("GZIP") == "1" {
		w = compress(w, r)
	}
	ctx, hangUp := context.WithCancel(r.Context())
	sub := &subscriber{session: sessionOf(r), wake: make(chan struct{}, 1), hangUp: hangUp}
	s.locked(func() { s.subscribe(sub, cursorOf(r)) })
	defer s.locked(func() { s.unsubscribe(sub) })
	heartbeat := time.NewTicker(s.heartbeat)
	defer heartbeat.Stop()

	for err := startStream(w); err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-heartbeat.C:
			s.locked(func() { s.beat(sub) })
		case <-sub.wake:
			var frames []byte
			s.locked(func() { frames, sub.queue = sub.queue, nil })
			err = write(w, frames)
		}
	}
}

// Any bytes keep a proxy from closing a quiet stream. An event, unlike a comment, also reaches the page's
// watchdog, and its id keeps the cursor inside the window.
func (s *server) beat(sub *subscriber) {
	if s.subscribers[sub] { // a reader who was dropped has missed events, and must keep the old cursor
		s.send(sub, s.frame("cursor", payload{}))
	}
}

// The publisher never waits for a reader. One who is too far behind loses the stream.
func (s *server) send(sub *subscriber, frame []byte) {
	if len(sub.queue) > maxQueuedBytes {
		s.unsubscribe(sub)
		return
	}
	sub.enqueue(frame)
}

func (sub *subscriber) enqueue(frame []byte) {
	sub.queue = append(sub.queue, frame...)
	select {
	case sub.wake <- struct{}{}:
	default:
	}
}

// Releases all that a stream holds. The reader will come back with its cursor.
func (s *server) unsubscribe(sub *subscriber) {
	delete(s.subscribers, sub)
	sub.queue = nil
	sub.hangUp()
}

func (s *server) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

// A notification says where to look, and never what was written.
func (s *server) onReply(roomID, messageID string) {
	s.locked(func() {
		s.publish(audience{roomID: roomID}, "notification", payload{RoomID: roomID, MessageID: messageID})
	})
}

func (s *server) onProbe(roomID, text string) {
	s.locked(func() { s.publish(audience{roomID: roomID}, "probe", payload{Text: text}) })
}

// A stream outlives the check that let it in, so end it with its session.
func (s *server) onSignOut(session string) {
	s.drafts.onSignOut(session)
	s.mu.Lock()
	defer s.mu.Unlock()
	for sub := range s.subscribers {
		if sub.session == session {
			s.unsubscribe(sub)
		}
	}
}

// The resync goes through the journal, so a reader who is away gets it too.
func (s *server) onAccessChange(user string) {
	s.locked(func() { s.publish(audience{user: user}, "resync", payload{}) })
}

// A page on another origin needs this, and withCredentials, for its cookie to count.
func allowOrigin(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Vary", "Origin")
		if origin := r.Header.Get("Origin"); origin != "" && origin == os.Getenv("ALLOW_ORIGIN") {
			w.Header().Set("Access-Control-Allow-Origin", origin)
			w.Header().Set("Access-Control-Allow-Credentials", "true")
			w.Header().Set("Access-Control-Allow-Headers", "Last-Event-ID, Authorization, Content-Type")
			w.Header().Set("Access-Control-Allow-Methods", "DELETE")
		}
		next.ServeHTTP(w, r)
	}
}

func main() {
	heartbeat, err := time.ParseDuration(cmp.Or(os.Getenv("HEARTBEAT_MS"), "15000") + "ms")
	if err != nil || heartbeat <= 0 {
		log.Fatal("HEARTBEAT_MS must be a positive number")
	}
	s := &server{epoch: newEpoch(), heartbeat: heartbeat, subscribers: map[*subscriber]bool{}}
	s.desk = openDesk(s)
	mux := s.desk.routes()
	s.drafts = newDrafts(s.desk, mux)
	mux.HandleFunc("GET /events", s.handleEvents)
	mux.HandleFunc("OPTIONS /events", func(http.ResponseWriter, *http.Request) {})

	// Shutdown waits for every response, and a stream never finishes by itself. So the signal ends their contexts.
	stopping, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	web := &http.Server{Handler: allowOrigin(mux), BaseContext: func(net.Listener) context.Context { return stopping }}
	go func() { log.Print(web.Serve(listen())) }()
	<-stopping.Done()
	patience, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = web.Shutdown(patience)
}
