package audit

import (
	"bytes"
	"slices"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/protocol"
)

// maxExpected is above what a page can fall behind by before its history is given up and begun again.
const maxExpected = 1 << 15

// inFlight is what a page's stream has handed to the socket, and the page has not yet dispatched.
// The audit reads the bytes as a browser does, so that it holds for injected ones too.
type inFlight struct {
	parser   eventstream.Parser
	expected []expectation
	head     int  // the Serial that the next note would get when the broker took the stream
	greeted  bool // the cursor event or resync that follows the cursor rule has been written
}

type expectation struct {
	kind, data string
	at         int64
	head       int // the Serial that the next note would get when it was written
}

// changeStream calls change with the stream that a fact is about, unless that stream is older than the snapshot.
// Only a page's own streams add to its reader's counts.
func (s *State) changeStream(f *protocol.Fact, change func(*Stream, *Counts)) {
	switch stream := s.Stream(f.Stream); {
	case stream == nil:
	case stream.Request.Origin == protocol.FromPage:
		change(stream, &s.Reader(f.Reader).Counts)
	default:
		change(stream, &Counts{})
	}
}

func (s *State) decided(r *Reader, f *protocol.Fact) {
	s.changeStream(f, func(stream *Stream, counts *Counts) {
		stream.Decision, stream.head = f.Decision, s.nextSerial
		stream.greeted = !s.Settings.CursorEvents
		counts.countDecision(f.Decision)
		s.markQueued(r, stream, f.Decision.Replayed, true)
	})
}

func (s *State) queued(r *Reader, f *protocol.Fact) {
	s.changeStream(f, func(stream *Stream, counts *Counts) {
		counts.Skipped += protocol.CountIDs(f.Queued.Skipped)
		s.markQueued(r, stream, f.Queued.Accepted, false)
	})
}

func (s *State) wrote(r *Reader, f *protocol.Fact) {
	s.changeStream(f, func(stream *Stream, _ *Counts) {
		stream.keep(Write{f.At, f.Wrote})
		if f.Wrote.Fate == protocol.Delivered && stream.Request.Origin == protocol.FromPage {
			s.expect(r, stream, f)
		}
	})
}

func (s *State) ended(f *protocol.Fact) {
	s.changeStream(f, func(stream *Stream, counts *Counts) {
		stream.Ended, stream.EndedAt = f.Reason, f.At
		if stream.Decision != nil {
			counts.Ends++
		}
		if f.Reason == protocol.ReasonIdle {
			counts.IdleCuts++
		}
	})
}

func (s *State) removeSubscriber(stream int) {
	s.Subscribers = slices.DeleteFunc(s.Subscribers, func(sub protocol.Subscriber) bool { return sub.Stream == stream })
}

func (c *Counts) countDecision(d *protocol.Decision) {
	c.Opens++
	c.Hidden += d.Hidden
	switch d.Outcome {
	case protocol.TooOld:
		c.TooOld++
	case protocol.Ahead:
		c.Ahead++
	case protocol.Malformed:
		c.Malformed++
	default:
	}
}

func (s *State) addStream(r *Reader, f *protocol.Fact) {
	if len(s.Streams) >= MaxStreams {
		spare := slices.IndexFunc(s.Streams, func(old Stream) bool {
			return old.Ended != "" && old.Number != s.Reader(old.Reader).Stream
		})
		spare = max(spare, 0)
		s.Streams = slices.Delete(s.Streams, spare, spare+1)
	}
	s.Streams = append(s.Streams, Stream{Number: f.Stream, Reader: f.Reader, At: f.At, Request: f.Request})
	if f.Request.Origin == protocol.FromPage {
		r.Counts.Requests++
		if f.Request.Cursor != "" {
			r.Counts.WithCursor++
		}
	}
}

func (s *State) putSubscriber(r *Reader, now protocol.Subscriber) {
	if now.Origin == protocol.FromPage && !now.Leaked {
		r.Counts.PeakBuffered = max(r.Counts.PeakBuffered, now.Buffered)
	}
	if old := s.Subscriber(now.Stream); old != nil {
		*old = now
		return
	}
	s.Subscribers = append(s.Subscribers, now)
}

func (s *Stream) keep(w Write) {
	s.Writes = append(s.Writes, w)
	s.keptBytes += len(w.Bytes)
	for s.keptBytes > MaxStreamBytes && len(s.Writes) > 1 {
		size := len(s.Writes[0].Bytes)
		s.keptBytes, s.Forgotten = s.keptBytes-size, s.Forgotten+size
		s.Writes[0] = Write{}
		s.Writes = s.Writes[1:]
	}
}

// expect parses a delivered write, and notes the events that the page is now bound to dispatch.
func (s *State) expect(r *Reader, stream *Stream, f *protocol.Fact) {
	ours := !f.Wrote.Injected
	if ours {
		r.Counts.Keepalives += bytes.Count(f.Wrote.Bytes, []byte(": keepalive\n"))
	}
	events := stream.parser.Feed(f.Wrote.Bytes)
	if !ours && len(events) == 0 {
		r.Counts.MuteWrites++
	}
	for _, e := range events {
		if !slices.Contains(protocol.EventTypes, e.Type) {
			r.Counts.Unheard++
			continue
		}
		if ours && e.Type == protocol.EventCursor && stream.greeted {
			r.Counts.Keepalives++
		}
		stream.greeted = stream.greeted || e.Type == protocol.EventCursor || e.Type == protocol.EventResync
		stream.expected = appendBounded(stream.expected, expectation{e.Type, e.Data, f.At, s.nextSerial}, maxExpected)
	}
}

// EventIsDue says whether a write completed an event that its page has yet to dispatch.
func (s *State) EventIsDue(wrote *protocol.Fact) bool {
	stream := s.Stream(wrote.Stream)
	return stream != nil && slices.ContainsFunc(stream.expected, func(x expectation) bool { return x.at == wrote.At })
}

// takeExpected finds the stream that a dispatched event came from. Whatever was expected before it is lost.
func (s *State) takeExpected(r *Reader, e *protocol.Event) (*Stream, expectation) {
	for i := range s.Streams {
		stream := &s.Streams[i]
		if !r.owns(stream) {
			continue
		}
		at := slices.IndexFunc(stream.expected, func(x expectation) bool {
			return x.kind == e.Type && x.data == e.Data
		})
		if at < 0 {
			continue
		}
		found := stream.expected[at]
		if stream.expected = stream.expected[at+1:]; len(stream.expected) == 0 {
			stream.expected = nil
		}
		s.stopExpecting(r, func(older *Stream) bool { return older.Number < stream.Number })
		return stream, found
	}
	return nil, expectation{}
}

func (s *State) stopExpecting(r *Reader, lost func(*Stream) bool) {
	for i := range s.Streams {
		if stream := &s.Streams[i]; r.owns(stream) && lost(stream) {
			stream.expected = nil
		}
	}
}

// owns says whether the stream is an attempt of the page's present EventSource.
func (r *Reader) owns(stream *Stream) bool {
	return r.source != "" && stream.Request.Source == r.source && stream.Reader == r.Reader
}
