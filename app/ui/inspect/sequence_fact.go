package inspect

import (
	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// draw adds the steps of a fact of any kind. s is the stream that it is about, if it is about one.
func (t *tracer) draw(f *protocol.Fact, s *audit.Stream) {
	switch f.Kind {
	// The lab.
	case protocol.KindPublished:
		ids := []protocol.Span{{From: f.Published.From, To: t.entry.Last.Published.To}}
		t.note(server, quiet, "published", idList(ids), i18n.S("room", f.Published.Room))
	case protocol.KindRestarted:
		t.note(server, bad, "restarted", i18n.N("seq", f.Brokers[0].Seq))
	case protocol.KindCrowd:
		t.crowd(f.Crowd)
	case protocol.KindRead:
		t.note(link, warn, "delayed", i18n.S("time", t.env.Seconds(f.Read.DelayMs)))
	case protocol.KindAction:
		if f.Action.Reader == t.reader {
			t.fault(f.Action)
		}

	// One stream.
	case protocol.KindRequest:
		t.request(s)
	case protocol.KindHeld:
		t.note(link, warn, "held")
	case protocol.KindAnswered:
		if s.Held && f.Response.By != protocol.ByLink && !t.blind {
			t.add(requestStep, link, server, plain, t.words("passed"))
		}
		t.response(f.Response)
	case protocol.KindWrote:
		t.writes(s)
	case protocol.KindEnded:
		t.cut(f.Reason)
	case protocol.KindDecided:
		t.decision(f.Decision)
	case protocol.KindQueued:
		t.note(server, bad, "skipped", idList(f.Queued.Skipped))
	case protocol.KindFinishing:
		t.note(server, warn, "finishing")

	// A reader's page.
	case protocol.KindSource:
		t.stopWaiting()
		t.note(browser, plain, t.variant("source", f.Reason))
		t.putBefore(func(s step) bool { return s.source == f.Source.Label })
	case protocol.KindRetrying:
		t.stopWaiting()
		t.wait()
	case protocol.KindGaveUp:
		t.stopWaiting()
		t.note(browser, bad, "gave-up")
	case protocol.KindReleased:
		t.stopWaiting()
		t.note(browser, warn, t.variant("released", f.Reason))
		t.putBefore(func(s step) bool { return s.kind == cutStep && s.from == browser })
	case protocol.KindLoaded:
		t.reread(f.Loaded)
	case protocol.KindCounted:
		t.counted(t.entry.Last.Counted)

	// A draft.
	case protocol.KindDraft:
		t.draftStep(f.Draft)
	case protocol.KindDraftRequest:
		t.draftRequest(s)
	case protocol.KindDraftWrote:
		t.draftWrites(s)
	case protocol.KindDraftEnded:
		t.draftEnded(f.Reason)
	case protocol.KindDraftRead:
		t.draftRead(f)

	case protocol.KindSnapshot, protocol.KindSettings, protocol.KindReader, protocol.KindResized, protocol.KindSaid,
		protocol.KindSubscriber, protocol.KindUnsubscribed, protocol.KindStarted, protocol.KindOpen,
		protocol.KindDispatched, protocol.KindAsked, protocol.KindChat, protocol.KindPage,
		protocol.KindConsole: // not drawn
	}
}
