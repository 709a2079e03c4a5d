package audit

import (
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
)

// poolSize is how many HTTP/1.1 connections a browser opens to one host.
const poolSize = 6

// AtRest says that only an action will change anything for any reader.
func (s *State) AtRest() bool {
	return !slices.ContainsFunc(s.Readers[:], func(r Reader) bool { return r.Activity != Resting })
}

// Moving says that something of some reader's is on the network right now.
func (s *State) Moving() bool {
	return slices.ContainsFunc(s.Readers[:], func(r Reader) bool { return r.Activity == Moving })
}

// outlook is what will still happen to a reader if nobody acts. Each thing under way adds to it,
// and the least settled of them decides the activity.
type outlook struct {
	// pending is set when something on its way could still put the page right.
	pending  bool
	activity Activity
}

func (o *outlook) add(pending bool, activity Activity) {
	o.pending = o.pending || pending
	o.activity = min(o.activity, activity)
}

func (s *State) outlook(r *Reader) outlook {
	o := outlook{activity: Resting}
	if r.starting || r.actionPending {
		o.add(r.starting, Moving)
	}
	o.add(r.Page.Blank, Resting) // a page that has yet to get its script is not wrong
	if s.Crowd.Storming {        // the lab is not at rest, so whatever waits for the readers waits for the crowd too
		o.add(false, Timed)
	}
	s.addPageWork(r, &o)
	s.addWire(r, &o)
	s.addAnswer(r, &o)
	switch latest := s.latestAttempt(r); {
	case r.source == "":
	case latest == nil:
		o.add(true, s.requestActivity())
	case latest.Live():
		s.addLiveStream(r, latest, &o)
	default:
		o.add(true, reconnectActivity(r, latest))
	}
	return o
}

// addPageWork adds the page's own rereads, timers, chat messages and extra tabs.
func (s *State) addPageWork(r *Reader, o *outlook) {
	page := &r.Page
	switch {
	case page.Reads > len(r.delayedUntil):
		o.add(true, s.requestActivity())
	case page.Reads > 0:
		o.add(true, Timed)
	}
	switch {
	case s.reopensInVain(r):
		o.add(true, Resting)
	case page.Timers > 0:
		o.add(true, Timed)
	}
	switch {
	case r.unsent > 0:
		o.add(false, Moving)
	case page.Unacked > 0:
		o.add(false, Timed)
	}
	if page.TabsOpen < page.Tabs && !r.Link.Offline && r.Link.ProxyBufferBytes == 0 {
		activity := s.requestActivity()
		if page.Connection != protocol.Open { // what cut the page's stream cut the tabs' too, and they wait to retry
			activity = max(activity, Timed)
		}
		o.add(false, activity)
	}
}

// reopensInVain says that all the page waits for is to make another EventSource, which a lasting refusal will turn
// down like the last. That goes on until an action ends it, so a script that waited for it would wait for ever.
// What a learner's code will do next is not known.
func (s *State) reopensInVain(r *Reader) bool {
	page := &r.Page
	return r.Link.RefuseLasting && s.Settings.OnClosed == protocol.OnClosedReopen && !page.Scripted &&
		page.Connection == protocol.Closed && page.Timers == 1 && page.Reads == 0
}

// addWire counts events that the socket has taken and the page has not dispatched.
func (s *State) addWire(r *Reader, o *outlook) {
	r.InFlightSince = 0
	for i := range s.Streams {
		stream := &s.Streams[i]
		if len(stream.expected) == 0 || !r.owns(stream) {
			continue
		}
		if r.InFlightSince == 0 {
			r.InFlightSince = max(stream.expected[0].at, 1)
		}
		o.add(false, Moving)
		for _, e := range stream.expected {
			loadsList := e.kind == protocol.EventCursor && s.listFollowsCursor(r)
			if e.kind == protocol.EventNotification || e.kind == protocol.EventResync || loadsList {
				o.pending = true
				break
			}
		}
	}
}

// listFollowsCursor says whether a cursor event would make the page load its list.
func (s *State) listFollowsCursor(r *Reader) bool {
	return r.Page.Awaiting || r.Page.Cursor == "" && s.Settings.Snapshot == protocol.SnapshotAfter
}

// addLiveStream adds what the broker and the link still hold for an open stream.
func (s *State) addLiveStream(r *Reader, stream *Stream, o *outlook) {
	sub := s.Subscriber(stream.Number)
	if sub == nil {
		return
	}
	linkPace := Moving
	if r.Link.BytesPerSecond > 0 {
		linkPace = Timed
	}
	if sub.Frames > 0 {
		o.add(false, linkPace)
	}
	if sub.Finishing {
		o.add(true, linkPace)
	}
	if r.Page.Connection != protocol.Open || r.seenOpen != stream.Number {
		s.addOpening(r, stream, sub, o)
	}
	switch {
	case sub.Blackholed && s.Settings.WatchdogArmed():
		o.add(false, Timed)
	case sub.Blackholed:
	case sub.Pending > 0, r.Page.Awaiting:
		o.add(true, Resting) // if only the proxy holds it, it stays there
	}
}

// addOpening is for a stream that the broker has taken and the page has not heard of.
func (s *State) addOpening(r *Reader, stream *Stream, sub *protocol.Subscriber, o *outlook) {
	// Firefox fires open on the first byte of the body, and the link may be keeping that back.
	if sub.Blackholed || sub.ProxyBytes > 0 {
		o.add(true, Resting)
		return
	}
	if sub.Frames > 0 && r.Link.BytesPerSecond > 0 {
		o.add(true, Timed)
		return
	}
	o.add(true, Moving)
	if r.InFlightSince == 0 && len(stream.Writes) > 0 {
		r.InFlightSince = max(stream.Writes[0].At, 1)
	}
}

// reconnectActivity is for an attempt that is held, or over.
func reconnectActivity(r *Reader, latest *Stream) Activity {
	refused := latest.Response != nil && latest.Response.Status != 200
	switch {
	case r.Page.Connection == protocol.Open, refused:
		return Moving // the page has yet to hear of it
	case r.Link.Offline && r.SignedIn: // signed out, the next attempt gets its 401 before the link can hold it
		return Resting
	case r.Link.Offline:
		return Timed
	case latest.Ended == "":
		return Moving
	}
	return Timed
}

// requestActivity is that of a request that the page has made: with no connection free, it waits for an action.
func (s *State) requestActivity() Activity {
	if s.PoolFull() {
		return Resting
	}
	return Moving
}

// PoolFull says whether the pages' streams hold every connection that the browser will open, so that any request waits.
func (s *State) PoolFull() bool {
	if !strings.HasPrefix(s.Reader(protocol.Alice).Page.Protocol, "http/1") {
		return false
	}
	held := 0
	for i := range s.Streams {
		if stream := &s.Streams[i]; stream.Ended == "" && stream.Request.Origin != protocol.FromOutside {
			held++
		}
	}
	// A stream that a page has just closed is still open on the server for an instant.
	wanted := 0
	for i := range s.Readers {
		r := &s.Readers[i]
		if wanted += r.Page.Tabs; r.source != "" {
			wanted++
		}
	}
	return min(held, wanted)+s.openDraftStreams() >= poolSize
}
