package audit

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/protocol"
)

const maxDelayedReads = 8

// tracking is the audit's own bookkeeping for a reader.
type tracking struct {
	source        string // the label of the page's EventSource; empty when it has none
	seenOpen      int    // the latest attempt that the server had taken when the page last heard open
	starting      bool   // the page has been told to start afresh, and has not yet
	actionPending bool   // the page has been given another action, and has not yet reacted
	startedAt     int    // the Serial of the first note after the page was told to start

	unsent       int     // chat messages that the page has been given and the desk has not yet seen
	delayedUntil []int64 // when the link lets go of each answer that it holds

	// When each ticket last came to differ from the page's copy, and when the page last got resync, by State.tick.
	// A resync tells the page of a difference only if it came later.
	changedAt [len(protocol.Rooms)]int
	resyncAt  int

	settled          int // no note before this Serial is Waiting
	lastHeard        int // the Serial of the latest note that the page received
	forgottenWaiting int // Waiting notes that no longer fit in State.Notes

	lastDraftRequest draftRequest

	newlyMissed []protocol.Span // ids that the log has yet to report as missed
	logged      Verdict         // the last verdict that the log reported
}

// expectPageToAct keeps a reader from counting as at rest between an action and the page's reaction to it.
func (s *State) expectPageToAct(a protocol.Action) {
	switch {
	case a.Do == protocol.Reload:
		r := s.Reader(a.Reader)
		// The server's news of the new page's first read comes before the page's own news that it has started.
		r.starting, r.startedAt, r.delayedUntil = true, s.nextSerial, nil
		r.Counts.Reloads++
	case a.Do == protocol.Say:
		r := s.Reader(a.Reader)
		r.actionPending = true
		r.unsent++
	case a.ForPage(), a.Do == protocol.Login:
		s.Reader(a.Reader).actionPending = true
	}
}

func (s *State) started(r *Reader) {
	s.dropSource(r)
	s.clearWaiting(r, r.startedAt)
	r.starting, r.resyncAt, r.CursorAt, r.lastHeard = false, 0, -1, r.startedAt-1
	r.Notified = false
}

// showPage takes the state with which a page ends each of its moments.
func (r *Reader) showPage(page *protocol.PageState) {
	r.Page, r.actionPending = *page, false
	r.unsent = min(r.unsent, r.Page.Unacked)
	r.delayedUntil = r.delayedUntil[max(0, len(r.delayedUntil)-r.Page.Reads):]
}

func (s *State) dropSource(r *Reader) {
	s.stopExpecting(r, func(*Stream) bool { return true })
	r.source = ""
}

func (s *State) opened(r *Reader) {
	latest := s.latestAttempt(r)
	if latest == nil {
		return
	}
	if latest.Decision != nil {
		r.seenOpen = latest.Number
	}
	// What was written to a connection that really broke may never have arrived.
	s.stopExpecting(r, func(old *Stream) bool {
		broke := old.Ended == "" || old.Ended == protocol.ReasonClientGone || old.Ended == protocol.ReasonDeadline
		return old != latest && broke
	})
}

// latestAttempt is the last request of the page's present EventSource that has reached the server, or nil.
func (s *State) latestAttempt(r *Reader) *Stream {
	for i := len(s.Streams) - 1; i >= 0; i-- {
		if r.owns(&s.Streams[i]) {
			return &s.Streams[i]
		}
	}
	return nil
}

func (s *State) dispatched(r *Reader, e *protocol.Event) {
	stream, written := s.takeExpected(r, e)
	r.Counts.Events++
	switch e.Type {
	case protocol.EventMessage:
		r.Counts.Messages++
	case protocol.EventCursor:
		r.Counts.CursorEvents++
		s.moveCursor(r, stream, e.LastEventID)
	case protocol.EventResync:
		r.Counts.Resyncs++
		r.resyncAt = s.tick
		if stream != nil {
			s.markCovered(r, stream, written.head)
		}
		if s.Settings.CursorEvents {
			s.moveCursor(r, stream, e.LastEventID)
		}
	case protocol.EventNotification:
		r.Notified = true
		if id, ok := notificationID(e.Data); ok && stream != nil {
			s.deliver(r, stream, id)
		}
	}
}

// moveCursor places a cursor that came with no notification. One that names no known note stands at the stream's start,
// and one that is not a number stands nowhere.
func (s *State) moveCursor(r *Reader, stream *Stream, cursor string) {
	id, err := strconv.ParseUint(cursor[strings.LastIndexByte(cursor, ':')+1:], 10, 64)
	if err != nil {
		r.CursorAt = -1
	}
	if stream == nil || err != nil {
		return
	}
	r.CursorAt = stream.head - 1
	if n := s.note(stream.Decision.Journal, id); n != nil {
		r.CursorAt = n.Serial
	}
}

// notificationID reads the id from data as the broker writes it, at a fraction of a JSON decoder's cost.
func notificationID(data string) (uint64, bool) {
	rest, ours := strings.CutPrefix(data, `{"id":`)
	digits, _, _ := strings.Cut(rest, ",")
	id, err := strconv.ParseUint(digits, 10, 64)
	return id, ours && err == nil
}

func (s *State) loaded(r *Reader, f *protocol.Fact) {
	l := f.Loaded
	r.delayedUntil = slices.DeleteFunc(r.delayedUntil, func(until int64) bool { return until <= f.At })
	if l.Probe {
		return
	}
	r.Counts.Rereads++
	switch {
	case l.Status != 200:
		r.Counts.FailedReads++
	case l.Discarded:
		r.Counts.Discarded++
	case l.WentBack:
		r.Counts.WentBack++
		for _, t := range l.Tickets {
			r.changedAt[t.Room.Index()] = s.tick
		}
	}
	if l.Room == "" && !r.Page.Listed {
		s.clearOlderThanList(r, l.Tickets)
	}
}

func (c *Counts) countSource(why protocol.Reason) {
	if why == protocol.ReasonWatchdog {
		c.Watchdogs++
	}
	if why == protocol.ReasonReopen {
		c.Reopens++
	}
}

func (c *Counts) countApplied(applied *protocol.Counted) {
	if applied.Skipped {
		c.RepeatsSkipped++
	} else {
		c.Counted++
	}
}

func (c *Counts) countChat(step *protocol.ChatStep) {
	switch {
	case step.Ack != nil:
	case step.Attempt == 1:
		c.Sent++
	default:
		c.Resent++
	}
}
