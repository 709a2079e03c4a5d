package lab

import (
	"slices"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/link"
)

const (
	// maxWrite keeps each write's fact small enough for a page to decode without a stutter.
	maxWrite = 8 << 10
	// drainDeadline is how long a finishing stream has to take the frames that are queued for it.
	drainDeadline = 20 * time.Second
)

// flow is the progress of a stream's frames from the broker's queue, over the link, to the socket.
type flow struct {
	flushingSince time.Time // not zero while a goroutine waits for the socket to take a write

	pause     *time.Timer   // nothing is written until it fires
	frameWait time.Duration // what the link asked of the next frame; it has been waited for once pause is nil

	silence      *time.Timer // ends a stream on which nothing is written
	silenceLimit time.Duration

	// What has left the queue, and is still held back by the link.
	eventsInLink   int
	resyncInLink   bool
	injectedInLink bool
	inGzip         bool // the compressor holds it, and not the proxy
}

func (f *flow) flushing() bool { return !f.flushingSince.IsZero() }

func (f *flow) stalled() bool { return f.flushing() && time.Since(f.flushingSince) > stalledAfter }

// finishStep writes what it can, and then accounts for what is left.
func (st *stream) finishStep() {
	st.recordQueued()
	if st.isOpen() {
		st.noticeFinishing()
		st.writeQueue()
	}
	st.changed = false
	if st.subscriber != nil {
		st.chargeBytes(st.subscriber.Bytes + st.subscriber.Frames()*frameOverhead + st.conn.Held())
		st.recordSubscriber()
	}
}

// noticeFinishing starts the deadline of a stream to which the broker gives no more frames.
func (st *stream) noticeFinishing() {
	if why := st.subscriber.Finishing; why != "" && !st.finishing {
		st.finishing = true
		st.record(protocol.FinishingFact(why))
		st.state.startTimer(&st.deadline, drainDeadline, func() { st.end(protocol.ReasonDeadline) })
	}
}

// writeQueue writes frames until the queue is empty, or the link or the socket makes it wait.
func (st *stream) writeQueue() {
	for st.canWrite() && st.subscriber.Peek() != nil {
		wait := st.nextFrameWait()
		if wait > 0 && st.flow.frameWait == 0 {
			st.flow.frameWait = wait
			st.state.startTimer(&st.flow.pause, wait, st.Changed)
			break
		}
		st.flow.frameWait = 0
		st.write(st.takeWrite(wait == 0))
		st.restartSilenceTimer()
	}
	if st.conn.Held() > 0 && !st.flow.flushing() && (st.flow.pause == nil || st.flow.frameWait > 0) {
		st.write(nil, st.flow.injectedInLink) // the link may have no more reason to hold those bytes back
	}
	if st.finishing && st.canWrite() && st.subscriber.Peek() == nil {
		st.end(st.subscriber.Finishing)
	}
}

func (st *stream) canWrite() bool {
	return st.socket != nil && !st.flow.flushing() && st.flow.pause == nil
}

// nextFrameWait is how long the link needs to accept the frame at the head of the queue.
func (st *stream) nextFrameWait() time.Duration {
	return st.link().Ask(&st.conn, link.Traffic{Step: link.Offer, Bytes: st.subscriber.Peek().Bytes}).Wait
}

// takeWrite removes the next frame from the queue and, with batch, as many after it as make one write.
// Injected bytes are always a write of their own.
func (st *stream) takeWrite(batch bool) (bytes []byte, injected bool) {
	first := st.takeFrame()
	bytes, injected = slices.Clip(first.Bytes), first.Kind == broker.Raw
	for batch && !injected {
		next := st.subscriber.Peek()
		if next == nil || next.Kind == broker.Raw || len(bytes)+len(next.Bytes) > maxWrite {
			break
		}
		bytes = slices.Grow(bytes, min(st.subscriber.Bytes, maxWrite-len(bytes))) // only the first time allocates
		bytes = append(bytes, st.takeFrame().Bytes...)
	}
	return bytes, injected
}

func (st *stream) takeFrame() *broker.Frame {
	frame, events := st.subscriber.Peek(), st.subscriber.Events
	st.subscriber.Pop()
	st.flow.eventsInLink += events - st.subscriber.Events
	st.flow.resyncInLink = st.flow.resyncInLink || frame.Kind == broker.Resync
	return frame
}

// write sends bytes over the link, and gives the socket whatever comes out.
func (st *stream) write(bytes []byte, injected bool) {
	out := st.passThroughLink(bytes, injected)
	if len(out.Bytes) > 0 && !st.socket.Put(out.Bytes) {
		st.flow.flushingSince = time.Now()
		go Stream{st.state.lab, st}.flush(st.socket)
	}
	switch {
	case out.End != "":
		st.end(out.End)
	case out.Wait > 0: // the link has split the write
		st.flow.frameWait = 0
		st.state.startTimer(&st.flow.pause, out.Wait, st.Changed)
	}
}

// passThroughLink records what the link does with a write. The Bytes that it returns are for the socket.
func (st *stream) passThroughLink(bytes []byte, injected bool) link.Traffic {
	settings, ending := &st.state.settings, st.finishing && st.subscriber.Peek() == nil
	out := st.link().Pass(&st.conn, link.Traffic{
		Step: link.Write, Bytes: bytes, NoBuffer: settings.NoBuffer || ending,
		Unflushed: st.encoding == gzipped && settings.Gzip == protocol.GzipHold && !ending,
	})
	if st.flow.inGzip = out.Fate == protocol.GzipHeld; out.Fate.Held() {
		st.recordWrite(bytes, out.Fate, injected)
		return out
	}
	st.recordWrite(out.Bytes, out.Fate, injected)
	if out.Fate == protocol.Swallowed {
		out.Bytes = nil
	}
	if st.flow.injectedInLink = injected && st.conn.Held() > 0; st.conn.Held() == 0 {
		if st.flow.resyncInLink && out.Fate == protocol.Delivered && out.End == "" {
			st.state.reader(st.reader).owedResync.deliveredTo(st.origin)
		}
		st.flow.eventsInLink, st.flow.resyncInLink = 0, false
	}
	return out
}

// takeLastBytes empties the queue of a healthy reader whom an action cuts off. Those frames were only waiting
// for the previous write, as they do under TLS, and the replies that made them have been answered.
func (st *stream) takeLastBytes(why protocol.Reason) (last []byte) {
	if !slices.Contains(endedByAction, why) {
		return nil
	}
	for st.socket != nil && !st.Slow() && st.subscriber.Peek() != nil {
		last = append(last, st.passThroughLink(st.takeWrite(true)).Bytes...)
	}
	return last
}

var endedByAction = []protocol.Reason{
	protocol.ReasonDrop, protocol.ReasonOffline, protocol.ReasonRefuse, protocol.ReasonRestart,
}

// flush waits, without the lock, for a socket that is full. The socket's deadline bounds it.
func (h Stream) flush(socket Socket) {
	defer h.lab.Recover()
	err := socket.Flush()
	_ = h.lab.step(func(*state) {
		st := h.stream
		stalled := st.flow.stalled()
		st.flow.flushingSince = time.Time{}
		switch {
		case err == nil:
			st.Changed()
		case stalled:
			st.end(protocol.ReasonDeadline)
		default:
			st.end(protocol.ReasonClientGone)
		}
	})
}

// linkChanged starts again each wait whose length the link would now give differently.
func (st *stream) linkChanged() {
	if st.flow.frameWait > 0 && st.nextFrameWait() != st.flow.frameWait {
		stopTimer(&st.flow.pause)
		st.flow.frameWait = 0
	}
	if st.askAboutSilence().Wait != st.flow.silenceLimit {
		st.restartSilenceTimer()
	}
	st.Changed()
}

func (st *stream) askAboutSilence() link.Traffic {
	return st.link().Ask(&st.conn, link.Traffic{Step: link.Silence})
}

// restartSilenceTimer ends the stream if nothing is written for as long as the link allows.
func (st *stream) restartSilenceTimer() {
	stopTimer(&st.flow.silence)
	silence := st.askAboutSilence()
	if st.flow.silenceLimit = silence.Wait; silence.End != "" && !st.ended {
		why := silence.End
		st.state.startTimer(&st.flow.silence, silence.Wait, func() { st.end(why) })
	}
}
