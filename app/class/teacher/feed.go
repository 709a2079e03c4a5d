// Package teacher is the teacher's side of a class in the browser: the keys that it remembers, and the live board.
package teacher

import (
	"net/url"
	"time"

	"example.com/sselab/app/class"
	"example.com/sselab/app/class/request"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

const (
	// readGap is the least time between two reads. A class that votes sends hundreds of notifications in a second.
	readGap = 150 * time.Millisecond
	// slowRead is how long a read may take before the board admits that it may be behind.
	slowRead = 3 * time.Second
	// longestSilence is two lost heartbeats, and time for the third to arrive late.
	longestSilence = 2*class.Heartbeat + 2*time.Second
	// shortStream is how long a stream must last to show that the server is well.
	shortStream = class.Heartbeat / 2
)

// Status says how far the board can be trusted.
type Status string

// The statuses of a feed.
const (
	Connecting Status = "connecting" // nothing has failed, but the stream is not open yet
	Live       Status = "live"
	Behind     Status = "behind" // the board may be out of date, and the feed is trying again
	Ended      Status = "ended"  // the key opens nothing; see Feed.Refusal
)

// Feed keeps a class's board up to date. An event only says that the board has changed, and the feed then reads
// all of it, so a lost or repeated event costs nothing once a later read has succeeded.
//
// At most one read is in flight, and only a read ever replaces the board, so an older answer cannot overtake a newer.
// All its methods must be called on the platform's thread.
type Feed struct {
	// Board is nil until the first read, and again once the feed has ended.
	Board *class.Board
	// Refusal is why the latest read failed, or nil.
	Refusal *class.Refusal

	client    request.Client
	code, key string
	changed   func()
	paused    bool

	readAt       time.Time
	cancelRead   func() // nil unless a read is in flight
	readAgain    bool
	readIsSlow   bool
	readFailures int
	slowTimer    platform.Timer
	readTimer    platform.Timer // holds the next read back

	closeStream    func() // nil unless there is an EventSource
	openedAt       time.Time
	heard          bool // the stream has sent an event
	caughtUp       bool // a read that began after that has succeeded
	streamFailures int
	watchdog       platform.Timer
	reopenTimer    platform.Timer
}

// Follow begins to follow a class. It calls changed whenever there may be something new to show.
func Follow(client request.Client, code, key string, changed func()) *Feed {
	f := &Feed{client: client, code: code, key: key, changed: changed}
	f.Reread()
	return f
}

// Status says how far the board can be trusted.
func (f *Feed) Status() Status {
	switch {
	case request.Final(f.Refusal):
		return Ended
	case f.Refusal != nil || f.readIsSlow || f.paused || f.streamFailures > 0 && !f.caughtUp:
		return Behind
	case f.caughtUp:
		return Live
	}
	return Connecting
}

// Age is the time since the board was read.
func (f *Feed) Age() time.Duration { return f.client.Now().Sub(f.readAt) }

// Do makes one of the teacher's calls, whose path is below the class's own, and then reads the board.
// It does so after a failure too, since a call whose answer was lost may have taken effect.
func (f *Feed) Do(call request.Call, then func(*class.Refusal)) {
	call.Path, call.Bearer = "/"+f.code+call.Path, f.key
	f.client.Do(call, func(refusal *class.Refusal) {
		f.Reread()
		then(refusal)
		f.changed()
	})
}

// Pause lets go of the stream and the timers, until Resume.
func (f *Feed) Pause() {
	f.paused = true
	f.release()
}

// Resume undoes Pause, and cuts short any wait after a failure.
func (f *Feed) Resume() {
	f.paused = false
	f.readTimer.Stop()
	f.reopenTimer.Stop()
	f.Reread()
}

func (f *Feed) release() {
	f.dropStream()
	if f.cancelRead != nil {
		f.cancelRead()
		f.cancelRead = nil
	}
	f.slowTimer.Stop()
	f.readTimer.Stop()
	f.reopenTimer.Stop()
}

// Reread reads the board as soon as it may. A read that is in flight may have been answered before the change,
// so another follows it.
func (f *Feed) Reread() {
	f.readAgain = true
	f.readIfDue()
}

func (f *Feed) readIfDue() {
	if !f.readAgain || f.cancelRead != nil || f.readTimer.Running() || f.paused || f.Status() == Ended {
		return
	}
	f.readAgain = false
	f.slowTimer.Reset(f.client, slowRead, func() {
		f.readIsSlow = true
		f.changed()
	})
	board, afterOpen := &class.Board{}, f.heard
	call := request.Call{Path: "/" + f.code + "/board", Bearer: f.key, Into: board}
	f.cancelRead = f.client.Do(call, func(refusal *class.Refusal) {
		f.cancelRead, f.readIsSlow, f.Refusal = nil, false, refusal
		f.slowTimer.Stop()
		switch {
		case refusal == nil:
			f.take(board, afterOpen)
		case request.Final(refusal):
			f.Board = nil
			f.release()
		default:
			f.readFailures++
			f.readAgain = true
			f.readTimer.Reset(f.client, platform.Backoff(f.readFailures), f.readIfDue)
		}
		f.changed()
	})
}

func (f *Feed) take(board *class.Board, afterOpen bool) {
	f.Board, f.readAt, f.readFailures = board, f.client.Now(), 0
	f.caughtUp = f.caughtUp || afterOpen && f.heard
	f.readTimer.Reset(f.client, readGap, f.readIfDue)
	if f.closeStream == nil && !f.reopenTimer.Running() {
		f.openStream()
	}
}

// openStream follows a read, which brings the ticket and the cursor, and shows that the key still holds.
func (f *Feed) openStream() {
	address := f.client.URL("/" + f.code + "/events?ticket=" + url.QueryEscape(f.Board.Ticket) +
		"&lastEventId=" + url.QueryEscape(f.Board.Cursor))
	types := []string{class.EventChanged, class.EventResync, class.EventHeartbeat}
	f.openedAt = f.client.Now()
	f.closeStream = f.client.EventSource(address, types, platform.StreamHandlers{
		Open:  func() {}, // a proxy that buffers lets the headers through, so only an event counts
		Event: f.hear,
		Error: func(bool) { f.reopenLater() },
	})
	f.watchdog.Reset(f.client, longestSilence, f.reopenLater)
}

func (f *Feed) hear(event protocol.Event) {
	f.watchdog.Reset(f.client, longestSilence, f.reopenLater)
	if f.client.Now().Sub(f.openedAt) >= shortStream {
		f.streamFailures = 0
	}
	first := !f.heard
	f.heard = true
	if first || event.Type != class.EventHeartbeat {
		f.Reread()
	} else {
		f.changed() // the board shows how long each learner has been on their step
	}
}

// reopenLater takes over from the browser even where that would retry: its retry never slows down, and would
// present a ticket that has run out.
func (f *Feed) reopenLater() {
	f.dropStream()
	f.streamFailures++
	f.reopenTimer.Reset(f.client, platform.Backoff(f.streamFailures), f.Reread)
	f.changed()
}

func (f *Feed) dropStream() {
	if f.closeStream != nil {
		f.closeStream()
	}
	f.closeStream, f.heard, f.caughtUp = nil, false, false
	f.watchdog.Stop()
}
