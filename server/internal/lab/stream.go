package lab

import (
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/link"
)

// stalledAfter is how long a socket may sit on a write before its reader counts as slow.
const stalledAfter = time.Second

// stream is one attempt to subscribe, from its request until the broker lets go of it. It is the broker's Client.
//
//	request ──► held ──► open ──► finishing ──► ended ──► unsubscribed
//	   │          │                                 └───► leaked, while cleanup is off
//	   └──────────┴──► refused
//
// It is held only while the link is offline, and finishing only when it has overflowed its buffer.
type stream struct {
	state       *state
	number      int
	reader      protocol.Reader
	origin      protocol.Origin
	cursor      string
	acceptsGzip bool

	// Until the attempt is answered.
	statusOf StatusFunc
	headers  []protocol.Header
	answered chan struct{} // closed at the answer; nil unless the attempt is held
	refusal  error

	// Once it is open.
	node       *node
	subscriber *broker.Subscriber
	conn       link.Conn
	encoding   encoding // it never changes after that
	socket     Socket
	flow       flow

	deadline         *time.Timer // ends a hold, or a finishing stream
	finishing, ended bool

	changed      bool                 // it is in streamList.changed
	queued       protocol.Queued      // the fact that this step is building
	reported     *protocol.Subscriber // what the page was last told
	chargedBytes int
}

func (st *stream) isHeld() bool      { return st.answered != nil }
func (st *stream) isOpen() bool      { return st.subscriber != nil && !st.ended }
func (st *stream) isLeaked() bool    { return st.subscriber != nil && st.ended }
func (st *stream) takesFrames() bool { return st.isOpen() && st.subscriber.Finishing == "" }

func (st *stream) link() *link.Link { return &st.state.reader(st.reader).link }

// end finishes the response, dropping what is still queued. It then unsubscribes, unless the lab is set to leak.
func (st *stream) end(why protocol.Reason) {
	if st.ended {
		return
	}
	st.recordQueued()
	last := st.takeLastBytes(why)
	st.record(protocol.EndedFact(why))
	st.hangUp(last)

	s := st.state
	if st.subscriber == nil {
		s.streams.remove(st)
		return
	}
	s.streams.leaked++
	st.Changed()
	if s.settings.Cleanup || s.streams.leaked > maxLeaked || !s.budget.allowsConnection() {
		st.unsubscribe()
	}
}

// hangUp lets go of the client, whether it is waiting for an answer or reading. It is safe to call twice.
func (st *stream) hangUp(last []byte) {
	st.ended = true
	if st.isHeld() {
		st.refusal = ErrHoldOver
		st.releaseHold()
	}
	stopTimer(&st.flow.pause)
	stopTimer(&st.flow.silence)
	stopTimer(&st.deadline)
	socket := st.socket
	st.socket, st.conn, st.flow.eventsInLink = nil, link.Conn{}, 0
	if socket != nil {
		socket.End(last)
	}
}

// unsubscribe releases all that the broker holds for a stream that has ended.
func (st *stream) unsubscribe() {
	st.node.Unsubscribe(st.subscriber)
	st.subscriber = nil
	st.state.streams.leaked--
	st.chargeBytes(0)
	st.state.streams.remove(st)
	st.record(protocol.UnsubscribedFact())
}

func (st *stream) chargeBytes(bytes int) {
	st.state.streams.queuedBytes += bytes - st.chargedBytes
	st.chargedBytes = bytes
}

// startTimer runs then as a step when the time has passed, unless the slot has been stopped or reused by then.
func (s *state) startTimer(slot **time.Timer, d time.Duration, then func()) {
	stopTimer(slot)
	var timer *time.Timer
	timer = s.lab.stepAfter(d, func() {
		if *slot == timer { // it may have fired just as it was stopped
			*slot = nil
			then()
		}
	})
	*slot = timer
}

func stopTimer(slot **time.Timer) {
	if *slot != nil {
		(*slot).Stop()
		*slot = nil
	}
}

// MayEnter implements broker.Client.
func (st *stream) MayEnter(room protocol.Room) bool { return st.state.desk.MayEnter(st.reader, room) }

// Slow implements broker.Client.
func (st *stream) Slow() bool {
	return !st.ended && (st.flow.stalled() || st.link().State().BytesPerSecond > 0)
}

// HardCap implements broker.Client.
func (st *stream) HardCap() int {
	switch {
	case st.state.budget.exceededBy(0):
		return overBudgetHardCap
	case st.ended:
		return leakedHardCap
	}
	return streamHardCap
}

// Changed implements broker.Client. The stream is written to, and reported, when the step finishes.
func (st *stream) Changed() {
	if !st.changed {
		st.changed = true
		st.state.streams.changed = append(st.state.streams.changed, st)
	}
}

// Offered implements broker.Client.
func (st *stream) Offered(id uint64, accepted bool) {
	switch {
	case !st.state.trace.on || st.ended:
	case accepted:
		st.queued.Accepted = protocol.AppendID(st.queued.Accepted, id)
	default:
		st.queued.Skipped = protocol.AppendID(st.queued.Skipped, id)
		st.Changed()
	}
}
