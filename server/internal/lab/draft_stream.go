package lab

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/link"
)

// breakPause lets the last bytes reach a page before its connection breaks: a browser discards what it has not read.
const breakPause = 100 * time.Millisecond

// DraftStream is a response that carries a draft. A draft is short, so its stream keeps the goroutine of its request.
type DraftStream struct {
	lab    *Lab
	stream *draftStream
}

// DraftID is the id of the draft that the stream carries.
func (h DraftStream) DraftID() string { return h.stream.draft.ID }

// Serve passes each chunk to write until the stream or the context ends, or write fails.
// It reports whether the link wants the connection broken, with no proper end of the body.
func (h DraftStream) Serve(ctx context.Context, write func(chunk []byte) error) (broken bool) {
	defer h.lab.Recover()
	defer func() { _ = h.lab.step(func(*state) { h.stream.end(protocol.ReasonClientGone) }) }()
	for {
		next := draftChunk{last: true} // as it stays if the lab has ended
		_ = h.lab.step(func(*state) { next = h.stream.takeChunk() })
		if len(next.bytes) > 0 && write(next.bytes) != nil || !h.await(ctx, next) {
			return false
		}
		if next.last {
			return next.broken
		}
	}
}

// await waits for as long as the chunk asks, or else until there is more to write. It is false if the client has gone.
func (h DraftStream) await(ctx context.Context, after draftChunk) bool {
	var pause <-chan time.Time
	wake := h.stream.wake
	switch {
	case after.pause > 0:
		pause, wake = time.After(after.pause), nil
	case after.last:
		return true
	}
	select {
	case <-pause:
	case <-wake:
	case <-ctx.Done():
		return false
	}
	return true
}

// draftStream is a draft's events on their way over the link to one client.
type draftStream struct {
	draft  *draft
	number int
	origin protocol.Origin
	wake   chan struct{}

	next    int             // the number of the first event that is not yet in pending
	pending []byte          // what the link has not let through
	ending  protocol.Reason // set once pending holds all that this stream will carry
	ended   bool
}

// draftChunk is one write, which may be empty, and what follows it.
type draftChunk struct {
	bytes        []byte
	pause        time.Duration
	last, broken bool
}

// openDraftStream answers the call that was recorded last.
func (s *state) openDraftStream(d *draft, label string, next int) *draftStream {
	st := &draftStream{
		draft: d, number: s.streams.attempts, origin: originOf(label), wake: make(chan struct{}, 1),
		next: next, pending: []byte(": open\n\n"),
	}
	s.drafts.streams = append(s.drafts.streams, st)
	return st
}

// suggestRetry is for a stream that an EventSource may be reading.
func (st *draftStream) suggestRetry(ms int) {
	if ms > 0 {
		st.pending = fmt.Appendf(st.pending, "retry: %d\n\n", ms)
	}
}

func (st *draftStream) link() *link.Link { return &st.draft.state.reader(st.draft.reader).link }

func (st *draftStream) takeChunk() draftChunk {
	if st.ended {
		return draftChunk{last: true}
	}
	st.takeEvents()
	out := st.link().Pass(nil, link.Traffic{Step: link.DraftWrite, Bytes: st.pending, NoBuffer: st.ending != ""})
	st.pending = out.HeldBack
	if len(out.Bytes) > 0 {
		st.record(protocol.DraftWroteFact(out.Bytes))
	}
	chunk := draftChunk{bytes: out.Bytes, pause: out.Wait, last: st.ending != "" && len(st.pending) == 0}
	if chunk.last {
		st.end(st.ending)
	}
	if chunk.last && st.ending == protocol.ReasonBroken {
		chunk.pause, chunk.broken = breakPause, true
	}
	return chunk
}

// takeEvents adds the draft's new events to what is pending, as far as the link lets the stream go on.
func (st *draftStream) takeEvents() {
	d, s := st.draft, st.draft.state
	for ; st.ending == "" && st.next <= d.LastEvent(); st.next++ {
		event := link.Traffic{Step: link.DraftEvent, Event: st.next, Bytes: d.Frame(st.next)}
		if !s.isBystander(st.origin) { // curl must not use up a cut that is meant for the page
			event = st.link().Pass(&d.conn, event)
		}
		st.pending, st.ending = append(st.pending, event.Bytes...), event.End
		if event.End != "" {
			s.recordReader(d.reader)
		}
	}
	if st.ending == "" && d.Ended() {
		st.ending = protocol.ReasonFinished
	}
}

// end drops whatever is pending. The work on the draft goes on, unless the lab is set to cancel it.
func (st *draftStream) end(why protocol.Reason) {
	if st.ended {
		return
	}
	st.ended = true
	signal(st.wake)
	st.record(protocol.DraftEndedFact(why))
	d, list := st.draft, &st.draft.state.drafts
	list.streams = slices.DeleteFunc(list.streams, func(other *draftStream) bool { return other == st })
	isRead := slices.ContainsFunc(list.streams, func(other *draftStream) bool { return other.draft == d })
	if d.Settings.OnDisconnect == protocol.OnDisconnectCancel && !isRead {
		d.end(protocol.DraftCancelled, protocol.ReasonClientGone)
	}
}

func (st *draftStream) record(f protocol.Fact) {
	f.Reader, f.Stream = st.draft.reader, st.number
	st.draft.state.trace.record(f)
}

// endStreams ends the streams of the drafts that match.
func (list *draftList) endStreams(why protocol.Reason, match func(*draft) bool) {
	for _, st := range slices.Clone(list.streams) {
		if match(st.draft) {
			st.end(why)
		}
	}
}

// linkChanged ends a reader's streams if there is a reason, and lets the others write what the link held back.
func (list *draftList) linkChanged(r protocol.Reader, why protocol.Reason) {
	if why != "" {
		list.endStreams(why, func(d *draft) bool { return d.reader == r })
	}
	for _, st := range list.streams {
		signal(st.wake)
	}
}

// connectedStreams counts the streams of both kinds that have a client.
func (s *state) connectedStreams() int { return s.streams.connected() + len(s.drafts.streams) }
