package audit

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// fold changes the state as one fact says. Every kind of fact takes effect here.
func (s *State) fold(f *protocol.Fact) {
	var r *Reader // nil for a fact about the whole lab
	if f.Reader.Index() >= 0 {
		r = s.Reader(f.Reader)
	}
	switch f.Kind {
	// The lab and its desk.
	case protocol.KindSnapshot: // Apply has begun afresh from it
	case protocol.KindAction:
		s.Totals.Actions++
		s.expectPageToAct(*f.Action)
	case protocol.KindSettings:
		s.Settings = *f.Settings
	case protocol.KindRestarted:
		s.Totals.Restarts++
		s.Restarts = appendBounded(s.Restarts, RestartMark{Before: s.nextSerial, At: f.At}, MaxRestarts)
		s.Brokers = slices.Clone(f.Brokers)
	case protocol.KindResized:
		s.Brokers = slices.Clone(f.Brokers)
	case protocol.KindPublished:
		s.publish(*f.Published)
	case protocol.KindCrowd:
		s.Crowd = *f.Crowd
	case protocol.KindReader:
		s.changeReader(r, *f.ReaderState)
	case protocol.KindRead:
		if f.Read.DelayMs > 0 {
			r.delayedUntil = appendBounded(r.delayedUntil, f.At+int64(f.Read.DelayMs), maxDelayedReads)
		}
	case protocol.KindSaid:
		if r.unsent = max(r.unsent-1, 0); f.Said.Duplicate {
			r.Counts.Deduplicated++
		} else {
			r.Counts.Stored++
		}

	// One stream.
	case protocol.KindRequest:
		s.addStream(r, f)
	case protocol.KindHeld:
		s.changeStream(f, func(stream *Stream, _ *Counts) { stream.Held = true })
	case protocol.KindAnswered:
		s.changeStream(f, func(stream *Stream, _ *Counts) { stream.Response = f.Response })
	case protocol.KindDecided:
		s.decided(r, f)
	case protocol.KindQueued:
		s.queued(r, f)
	case protocol.KindWrote:
		s.wrote(r, f)
	case protocol.KindFinishing:
		s.changeStream(f, func(_ *Stream, counts *Counts) { counts.Overflows++ })
	case protocol.KindEnded:
		s.ended(f)
	case protocol.KindSubscriber:
		s.putSubscriber(r, *f.Subscriber)
	case protocol.KindUnsubscribed:
		s.removeSubscriber(f.Stream)

	// Drafts.
	case protocol.KindDraft:
		s.draftStepped(r, f.Draft)
	case protocol.KindDraftRequest:
		s.draftRequested(r, f)
	case protocol.KindDraftWrote:
		s.draftWrote(r, f)
	case protocol.KindDraftEnded:
		s.draftStreamEnded(r, f)
	case protocol.KindDraftRead:
		s.draftRead(r, f.DraftRead)

	// A reader's page.
	case protocol.KindStarted:
		s.started(r)
	case protocol.KindSource:
		r.source = f.Source.Label
		r.Counts.countSource(f.Reason)
	case protocol.KindOpen:
		s.opened(r)
	case protocol.KindRetrying:
		r.Counts.Retries++
	case protocol.KindGaveUp:
		r.Counts.GaveUp++
		s.dropSource(r)
	case protocol.KindReleased:
		s.dropSource(r)
	case protocol.KindDispatched:
		s.dispatched(r, f.Event)
	case protocol.KindLoaded:
		s.loaded(r, f)
	case protocol.KindCounted:
		r.Counts.countApplied(f.Counted)
	case protocol.KindChat:
		r.Counts.countChat(f.Chat)
	case protocol.KindConsole: // it is only for the log
	case protocol.KindAsked, protocol.KindPage: // they change only the page's state
	}
	if f.Page != nil {
		r.showPage(f.Page)
	}
}
