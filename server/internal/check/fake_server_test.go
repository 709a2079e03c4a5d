package check_test

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// traits says how a fake server differs from one that passes every check. The first group are faults.
type traits struct {
	contentType, cacheControl string
	noFirstByte               bool
	compresses                bool // and never flushes the compressor
	holdsHead                 bool // while it compresses
	neverFlushes              bool
	oneBehind                 bool                         // an event is written only when the next is published
	frame                     func(id, text string) string // replaces the frame of a published event
	noHeartbeat               bool
	noCORS, noPreflight       bool
	noIDs, noReplay           bool
	replaysCursorToo          bool
	replaysAllIfUpToDate      bool
	join                      string // "gap", "twice" or "overtaken"
	noFirstCursor, bareCursor bool
	junk                      string // "dies", "panics" or "silent"
	silentWindow              bool
	noEpoch, timeIDs          bool
	leaks                     string // "live" or "replay"
	stall                     string // "blocks", "skips", "grows" or "dies"

	withoutText    bool // an event only says that something has changed
	idsPerStream   bool
	idsAfterwards  bool // in a frame of their own
	history        int  // how many events a new reader gets
	endsAfter      int  // events
	lifetime       time.Duration
	heartbeat      string
	greeting       string
	otherTraffic   time.Duration
	subscribeDelay time.Duration
	deliveryDelay  time.Duration
	lateHead       bool
	window         int
	gapStatus      int
	gapEvent       string
	durable        bool
	flushesGzip    bool
	crlf           bool
	throttles      bool // every 50th publication gets 429
}

type record struct {
	seq     int
	text    string
	private bool
}

type subscriber struct {
	queue   chan record
	dropped chan struct{}
}

// fakeServer serves /events, /publish and /private.
type fakeServer struct {
	traits
	die func()

	fanOut chan struct{} // a lock that a goroutine can wait for while the simulated clock runs

	mu                  sync.Mutex
	epoch, seq, streams int
	posts               int
	journal             []record
	subscribers         []*subscriber
}

func newFakeServer(t traits, die func()) *fakeServer {
	t.window = cmp.Or(t.window, 50)
	return &fakeServer{traits: t, die: die, fanOut: make(chan struct{}, 1), epoch: int(time.Now().UnixNano() % 1e9)}
}

func (f *fakeServer) forget() {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case f.durable:
	case f.timeIDs:
		f.journal = nil
	default:
		f.epoch, f.seq, f.journal = f.epoch+1, 0, nil
	}
}

func (f *fakeServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !f.noCORS {
		w.Header().Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
	}
	switch {
	case r.Method == http.MethodOptions && !f.noPreflight:
		w.Header().Set("Access-Control-Allow-Headers", "Authorization, Last-Event-ID")
		w.WriteHeader(http.StatusNoContent)
	case r.Method == http.MethodOptions:
		w.WriteHeader(http.StatusMethodNotAllowed)
	case r.URL.Path == "/events":
		f.stream(w, r)
	case f.countPost()%50 == 0 && f.throttles:
		w.WriteHeader(http.StatusTooManyRequests)
	default:
		text, _ := io.ReadAll(r.Body)
		f.publish(string(text), r.URL.Path == "/private")
	}
}

func (f *fakeServer) countPost() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.posts++
	return f.posts
}

func (f *fakeServer) publish(text string, private bool) {
	f.fanOut <- struct{}{}
	defer func() { <-f.fanOut }()
	f.mu.Lock()
	f.seq++
	rec := record{f.seq, text, private}
	f.journal = append(f.journal[max(len(f.journal)+1-f.window, 0):], rec)
	subscribers := slices.Clone(f.subscribers)
	f.mu.Unlock()
	if private && f.leaks != "live" {
		return
	}
	for _, s := range subscribers {
		select {
		case s.queue <- rec:
		default:
			f.onFullQueue(s, rec)
		}
	}
}

func (f *fakeServer) onFullQueue(s *subscriber, rec record) {
	switch f.stall {
	case "blocks":
		select {
		case s.queue <- rec:
		case <-s.dropped:
		}
	case "dies":
		f.die()
	case "":
		f.unsubscribe(s)
	}
}

func (f *fakeServer) unsubscribe(s *subscriber) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if at := slices.Index(f.subscribers, s); at >= 0 {
		f.subscribers = slices.Delete(f.subscribers, at, at+1)
		close(s.dropped)
	}
}

// replayAfter needs the lock. It returns false for a cursor that it cannot honour.
func (f *fakeServer) replayAfter(cursor string) ([]record, bool) {
	if cursor == "" {
		return slices.Clone(f.journal[max(len(f.journal)-f.history, 0):]), true
	}
	cursor, _, _ = strings.Cut(cursor, "@")
	number, isOurs := strings.CutPrefix(cursor, f.idPrefix())
	seq, err := strconv.Atoi(number)
	switch isJunk := err != nil && !strings.Contains(cursor, ":"); {
	case isJunk && f.junk == "dies":
		go f.die()
	case isJunk && f.junk == "panics":
		panic(http.ErrAbortHandler)
	case isJunk && f.junk == "silent", f.noReplay:
		return nil, true
	case seq == f.seq && f.replaysAllIfUpToDate:
		return slices.Clone(f.journal), true
	}
	tooOld := seq < f.seq-len(f.journal) && !f.silentWindow && (!f.timeIDs || len(f.journal) == f.window)
	if err != nil || !isOurs || seq > f.seq || tooOld {
		return nil, false
	}
	return slices.DeleteFunc(slices.Clone(f.journal), func(r record) bool {
		return r.seq < seq || r.seq == seq && !f.replaysCursorToo
	}), true
}

func (f *fakeServer) idPrefix() string {
	if f.noEpoch || f.timeIDs {
		return ""
	}
	return strconv.Itoa(f.epoch) + ":"
}

// fakeStream is one response.
type fakeStream struct {
	*fakeServer
	out            io.Writer
	flush          func()
	prefix, suffix string // of its ids
	held           string
}

func (f *fakeServer) stream(w http.ResponseWriter, r *http.Request) {
	s := &fakeStream{fakeServer: f, out: w, flush: func() { _ = http.NewResponseController(w).Flush() }}
	w.Header().Set("Content-Type", cmp.Or(f.contentType, "text/event-stream"))
	w.Header().Set("Cache-Control", cmp.Or(f.cacheControl, "no-cache"))
	w.Header().Set("X-Accel-Buffering", "no")
	s.chooseEncoding(w, r)
	if f.subscribeDelay > 0 {
		s.write(": open\n\n")
		time.Sleep(f.subscribeDelay)
	}

	size := 300
	if f.stall == "grows" {
		size = 5000
	}
	sub := &subscriber{queue: make(chan record, size), dropped: make(chan struct{})}
	defer f.unsubscribe(sub)
	replay, honoured, head := s.subscribe(sub, r.Header.Get("Last-Event-ID"))
	if !honoured && f.gapStatus != 0 {
		w.WriteHeader(f.gapStatus)
		return
	}
	if f.join == "overtaken" && len(replay) > 0 {
		s.relay(r, sub, time.After(50*time.Millisecond))
	}
	s.greet(replay, honoured, head)
	var end <-chan time.Time
	if f.lifetime > 0 {
		end = time.After(f.lifetime)
	}
	s.relay(r, sub, end)
}

func (s *fakeStream) chooseEncoding(w http.ResponseWriter, r *http.Request) {
	flush := s.flush
	switch {
	case s.neverFlushes:
		s.flush = func() {}
	case (s.compresses || s.flushesGzip) && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip"):
		w.Header().Set("Content-Encoding", "gzip")
		compressor := gzip.NewWriter(w)
		s.out, s.flush = compressor, func() {
			if s.flushesGzip {
				_ = compressor.Flush()
			}
			if !s.holdsHead {
				flush()
			}
		}
	}
}

func (s *fakeStream) subscribe(sub *subscriber, cursor string) (replay []record, honoured bool, head int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	pause := func() {
		s.mu.Unlock()
		time.Sleep(50 * time.Millisecond)
		s.mu.Lock()
	}
	if s.streams++; s.idsPerStream {
		s.suffix = "@" + strconv.Itoa(s.streams)
	}
	s.prefix = s.idPrefix()
	if s.join == "twice" && cursor != "" {
		s.subscribers = append(s.subscribers, sub)
		pause()
	}
	replay, honoured = s.replayAfter(cursor)
	head = s.seq
	if s.join == "gap" && cursor != "" {
		pause()
	}
	if !slices.Contains(s.subscribers, sub) {
		s.subscribers = append(s.subscribers, sub)
	}
	return replay, honoured, head
}

func (s *fakeStream) greet(replay []record, honoured bool, head int) {
	if !s.lateHead {
		s.flush()
	}
	if !s.noFirstByte && !s.lateHead {
		s.write(cmp.Or(s.greeting, ": open\n\n"))
	}
	for _, rec := range replay {
		if !rec.private || s.leaks != "" {
			s.write(s.frameOf(rec))
		}
	}
	switch {
	case !honoured:
		s.write(s.idLine(head) + "event: " + cmp.Or(s.gapEvent, "resync") + "\ndata: {}\n\n")
	case s.bareCursor:
		s.write(s.idLine(head) + "\n")
	case !s.noFirstCursor && !s.noFirstByte && !s.lateHead && s.history == 0:
		s.write(s.idLine(head) + "event: cursor\ndata: {}\n\n")
	}
}

func (s *fakeStream) relay(r *http.Request, sub *subscriber, end <-chan time.Time) {
	beat := time.NewTicker(15 * time.Second)
	if s.heartbeat != "" {
		beat.Reset(200 * time.Millisecond) // so that it turns up in every check
	}
	defer beat.Stop()
	for sent := 0; s.endsAfter == 0 || sent < s.endsAfter; {
		select {
		case rec := <-sub.queue:
			if len(sub.queue) == 0 {
				time.Sleep(s.deliveryDelay)
			}
			frame := s.frameOf(rec)
			if s.oneBehind {
				frame, s.held = s.held, frame
			}
			s.write(frame)
			sent++
		case now := <-beat.C:
			if !s.noHeartbeat {
				s.write(strings.ReplaceAll(cmp.Or(s.heartbeat, ":\n\n"), "NOW", now.Format(time.StampMicro)))
			}
		case <-sub.dropped:
			return
		case <-end:
			return
		case <-r.Context().Done():
			return
		}
	}
}

func (s *fakeStream) idLine(seq int) string {
	if s.noIDs {
		return ""
	}
	return "id: " + s.prefix + strconv.Itoa(seq) + s.suffix + "\n"
}

func (s *fakeStream) frameOf(rec record) string {
	if s.frame != nil {
		return s.frame(s.idLine(rec.seq), rec.text)
	}
	data, _ := json.Marshal(map[string]string{"text": rec.text})
	if s.withoutText {
		data = fmt.Appendf(nil, `{"changed":"%s%d"}`, s.prefix, rec.seq)
	}
	if s.idsAfterwards {
		return "data: " + string(data) + "\n\n" + s.idLine(rec.seq) + "\n"
	}
	return s.idLine(rec.seq) + "data: " + string(data) + "\n\n"
}

func (s *fakeStream) write(text string) {
	if s.crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, _ = io.WriteString(s.out, text)
	s.flush()
}
