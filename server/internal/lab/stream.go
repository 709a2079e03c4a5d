package lab

import (
	"slices"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/link"
)

// stalledAfter is how long a socket may sit on a write before its reader counts as slow.
const stalledAfter = time.Second

// Socket is a response that is being streamed.
type Socket interface {
	// Put takes bytes without waiting, and says whether they have all gone out. It does not keep the slice.
	Put(bytes []byte) (sent bool)
	// Flush waits, under a deadline, until the rest has. There is no Put meanwhile.
	Flush() error
	// End finishes the response with these last bytes, without waiting. Nothing but a Flush that has begun comes after it.
	End(last []byte)
}

// Stream is one attempt to subscribe, from its request to the release of all that it held. The lab's lock guards it.
type Stream struct {
	lab    *Lab
	number int
	reader protocol.Reader
	origin protocol.Origin
	cursor string

	statusOf StatusFunc
	headers  []protocol.Header
	answered chan struct{} // while the attempt is held
	refusal  error

	node       node
	nodeIndex  int
	subscriber *broker.Subscriber
	conn       link.Conn
	socket     Socket

	flushingSince           time.Time
	pace, idle, deadline    *time.Timer
	paid                    bool // the throttle's wait for the next frame is over
	heldEvents              int  // in the proxy
	heldResync              bool
	finishing, ended, dirty bool
	queued                  protocol.Queued
	chargedBytes            int
	reported                *protocol.Subscriber
}

func everyStream(*Stream) bool { return true }

func (s *Stream) open() bool { return s.subscriber != nil && !s.ended }

func (s *Stream) held() bool { return s.answered != nil }

func (s *Stream) link() *link.Link { return &s.lab.reader(s.reader).link }

func (l *Lab) streamsWhere(match func(*Stream) bool) []*Stream {
	return slices.DeleteFunc(slices.Clone(l.streams), func(s *Stream) bool { return !match(s) })
}

func (l *Lab) endStreams(match func(*Stream) bool, why protocol.Reason) {
	for _, s := range l.streamsWhere(match) {
		s.end(why)
	}
}

// Attach starts the flow of frames. Detach must follow.
func (s *Stream) Attach(socket Socket) {
	s.lab.registry.sockets.Add(1)
	s.lab.moment(func() {
		if s.ended {
			socket.End(nil)
			return
		}
		s.socket = socket
		s.Changed()
	})
}

// Detach says that the socket has written its last bytes.
func (s *Stream) Detach() { s.lab.registry.sockets.Add(-1) }

// Gone says that the response is over on the client's side. It is safe to call on a stream that has ended.
func (s *Stream) Gone() { s.lab.moment(func() { s.end(protocol.ReasonClientGone) }) }

// end finishes the response, dropping what is still queued, and cleans up after it, unless the lab is set not to.
func (s *Stream) end(why protocol.Reason) {
	if s.ended {
		return
	}
	s.recordQueued()
	last := s.takeRest(why)
	s.ended = true
	s.record(protocol.Fact{Kind: protocol.KindEnded, Reason: why})
	if s.held() {
		s.refusal = ErrHoldOver
		s.release()
	}
	stop(&s.pace)
	stop(&s.idle)
	stop(&s.deadline)
	if s.socket != nil {
		s.socket.End(last)
	}
	s.socket, s.conn, s.heldEvents = nil, link.Conn{}, 0
	s.cleanUp()
}

func (s *Stream) cleanUp() {
	l := s.lab
	if s.subscriber == nil {
		s.forget()
		return
	}
	l.leaked++
	s.Changed()
	if l.settings.Cleanup || l.leaked > maxLeaked || !l.spareConnection() {
		s.unsubscribe()
	}
}

// unsubscribe is for a stream that has ended.
func (s *Stream) unsubscribe() {
	s.node.Unsubscribe(s.subscriber)
	s.subscriber = nil
	s.lab.leaked--
	s.chargeBytes(0)
	s.forget()
	s.record(protocol.Fact{Kind: protocol.KindUnsubscribed})
}

func (s *Stream) forget() {
	s.lab.streams = slices.DeleteFunc(s.lab.streams, func(other *Stream) bool { return other == s })
}

func (s *Stream) chargeBytes(bytes int) {
	s.lab.queuedBytes += bytes - s.chargedBytes
	s.chargedBytes = bytes
}

// wait puts a timer in a slot. It does nothing if the slot has been stopped or reused by the time that it has the lock.
func (s *Stream) wait(slot **time.Timer, d time.Duration, then func()) {
	stop(slot)
	var timer *time.Timer
	timer = s.lab.after(d, func() {
		if *slot == timer {
			*slot = nil
			then()
		}
	})
	*slot = timer
}

func stop(slot **time.Timer) {
	if *slot != nil {
		(*slot).Stop()
		*slot = nil
	}
}

// MayEnter is broker.Client's.
func (s *Stream) MayEnter(room protocol.Room) bool { return s.lab.desk.MayEnter(s.reader, room) }

// Slow is broker.Client's.
func (s *Stream) Slow() bool {
	stalled := !s.flushingSince.IsZero() && time.Since(s.flushingSince) > stalledAfter
	return !s.ended && (stalled || s.link().State().BytesPerSecond > 0)
}

// HardCap is broker.Client's.
func (s *Stream) HardCap() int {
	switch {
	case s.lab.squeezed(0):
		return squeezedHardCap
	case s.ended:
		return leakedHardCap
	}
	return streamHardCap
}

// Changed is broker.Client's.
func (s *Stream) Changed() {
	if !s.dirty {
		s.dirty = true
		s.lab.dirty = append(s.lab.dirty, s)
	}
}

// Offered is broker.Client's.
func (s *Stream) Offered(id uint64, accepted bool) {
	switch {
	case !s.lab.trace.on || s.ended:
	case accepted:
		s.queued.Accepted = protocol.AppendID(s.queued.Accepted, id)
	default:
		s.queued.Skipped = protocol.AppendID(s.queued.Skipped, id)
		s.Changed()
	}
}
