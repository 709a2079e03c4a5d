package reader

import (
	"cmp"
	"encoding/json"
	"net/url"
	"strconv"
	"time"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

// stream is the page's EventSource, and what the page remembers from one to the next.
type stream struct {
	close   func() // nil when there is no EventSource
	sources int
	seed    string // the cursor in this EventSource's URL
	opened  bool   // this EventSource has fired open before
	bare    bool   // this connection began with no cursor, and none has come yet
	// owesList is set while the page means to load its list once a stream is open. It outlives a change of the
	// snapshot setting, after which nothing else would load the list.
	owesList bool

	openedAt, failedAt, heardAt time.Time
	failures                    int
	stopWatchdog                func()
	abandoned                   bool // the browser gave up, and the page let it be
	needsSignIn                 bool
}

// openStream makes a new EventSource. A new one sends no Last-Event-ID, so the cursor goes in its URL.
func (p *Page) openStream(why protocol.Reason) {
	s := &p.stream
	s.sources++
	source := protocol.Source{Label: p.Label + "-" + strconv.Itoa(s.sources), Cursor: p.state.Cursor}
	query := url.Values{protocol.ParamPage: {source.Label}}
	if source.Cursor != "" {
		query.Set(protocol.ParamCursor, source.Cursor)
	}
	s.seed, s.opened = source.Cursor, false
	s.close = p.Platform.EventSource(p.url("/events", query), protocol.EventTypes, platform.StreamHandlers{
		Open:  func() { p.step(p.onOpen) },
		Event: func(e protocol.Event) { p.step(func() { p.onEvent(e) }) },
		Error: func(closedForGood bool) { p.step(func() { p.onError(closedForGood) }) },
	})
	p.state.Connection = protocol.Connecting
	p.record(protocol.SourceFact(why, source))
}

func (p *Page) closeStream() {
	if p.stream.close != nil {
		p.stream.close()
		p.stream.close = nil
	}
	p.disconnected(protocol.Closed)
}

// release closes an EventSource that the browser would have kept.
func (p *Page) release(why protocol.Reason) {
	p.closeStream()
	p.record(protocol.ReleasedFact(why))
}

func (p *Page) disconnected(now protocol.Connection) {
	p.state.Connection, p.state.Awaiting = now, false
	p.watch()
}

func (p *Page) onOpen() {
	s := &p.stream
	first := !s.opened
	s.opened, s.bare, s.openedAt = true, p.state.Cursor == "", p.Platform.Now()
	p.state.Connection = protocol.Open
	p.record(protocol.OpenFact())
	p.watch()

	listFollows := s.bare && p.Settings.Snapshot == protocol.SnapshotAfter
	switch {
	case listFollows && p.Settings.CursorEvents:
		p.state.Awaiting = true
	case listFollows && first, s.owesList:
		p.takeSnapshot()
	}
}

func (p *Page) onEvent(e protocol.Event) {
	p.stream.heardAt = p.Platform.Now()
	p.state.Cursor = cmp.Or(e.LastEventID, p.stream.seed)
	p.record(protocol.DispatchedFact(e))
	switch e.Type {
	case protocol.EventNotification:
		p.onNotification(e.Data)
	case protocol.EventResync:
		p.onResync()
	case protocol.EventCursor:
		p.onCursor()
	}
}

func (p *Page) onNotification(data string) {
	var n protocol.Notification
	if json.Unmarshal([]byte(data), &n) != nil || n.Room.Index() < 0 {
		return
	}
	p.stream.failures = 0
	p.markUpdated(n.Room, true)
	p.apply(n)
}

func (p *Page) onResync() {
	switch {
	case p.state.Awaiting: // it came in place of the first cursor event
		p.onCursor()
	case p.Settings.OnResync == protocol.OnResyncRefetch:
		p.reread(wholeList)
	default:
		p.state.Resync = true
	}
}

// onCursor loads the list once the page has a place in the stream: whatever the list lacks will then come as an event.
func (p *Page) onCursor() {
	if p.state.Awaiting || p.stream.bare && p.Settings.Snapshot == protocol.SnapshotAfter {
		p.takeSnapshot()
	}
	p.stream.bare = false
}

func (p *Page) takeSnapshot() {
	p.state.Awaiting, p.stream.owesList = false, false
	p.afterPause(func() { p.reread(wholeList) })
}
