package lab

import "example.com/sselab/app/protocol"

// record adds a fact about this stream.
func (st *stream) record(f protocol.Fact) {
	f.Reader, f.Stream = st.reader, st.number
	st.state.trace.record(f)
}

func (st *stream) recordQueued() {
	if st.queued.Accepted != nil || st.queued.Skipped != nil {
		st.record(protocol.QueuedFact(st.queued))
		st.queued = protocol.Queued{}
	}
}

func (st *stream) recordWrite(bytes []byte, fate protocol.Fate, injected bool) {
	if st.state.trace.on && len(bytes) > 0 && st.origin != protocol.FromTab {
		wrote := protocol.Wrote{Bytes: bytes, Fate: fate, Injected: injected}
		st.record(protocol.WroteFact(wrote))
	}
}

// recordSubscriber tells the page what the broker holds for the stream, if that has changed.
func (st *stream) recordSubscriber() {
	if !st.state.trace.on {
		return
	}
	if now := st.report(); st.reported == nil || *st.reported != now {
		fact := protocol.SubscriberFact(now)
		st.reported = fact.Subscriber
		st.record(fact)
	}
}

func (st *stream) report() protocol.Subscriber {
	sub := st.subscriber
	report := protocol.Subscriber{
		Stream: st.number, Reader: st.reader, Node: st.node.number, Origin: st.origin,
		Frames: sub.Frames(), Bytes: sub.Bytes, Pending: sub.Events + st.flow.eventsInLink, ProxyBytes: st.conn.Held(),
		Timer: sub.HasTimer(), Ticks: sub.Ticks, Leaked: st.ended, InGzip: st.flow.inGzip && !st.ended,
	}
	if !st.ended {
		report.Finishing, report.Blackholed = st.finishing, st.link().Swallows(&st.conn)
	}
	if st.Slow() {
		report.Buffered = sub.LiveBytes
	}
	return report
}
