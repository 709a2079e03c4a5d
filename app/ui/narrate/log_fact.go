package narrate

import (
	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// factLine words a fact of any kind. It returns an empty line for one that the log does not tell of.
func (n Narrator) factLine(e *audit.Entry) Line {
	switch f := e.Fact; f.Kind {
	// The lab.
	case protocol.KindSnapshot:
		return n.by("lab", "muted", n.T("log.snapshot."+string(f.Reason)))
	case protocol.KindAction:
		if n.Blind || f.Action.Do == protocol.Set {
			return Line{}
		}
		return n.by("action", "strong", n.action("log.do", f.Action))
	case protocol.KindSettings:
		if n.Blind {
			return Line{}
		}
		return n.by("action", "strong", patchText(e.Patch))
	case protocol.KindRestarted:
		key := "log.restarted"
		if keptJournal(e) {
			key += ".kept"
		}
		return n.by("server", "warn", n.T(key, i18n.N("was", e.Before[0].Seq), i18n.N("seq", f.Brokers[0].Seq)))
	case protocol.KindResized:
		if gone := f.Brokers[0].First; gone > e.Before[0].First {
			return n.after(
				"window",
				n.by("server", "", n.T("log.evicted", ids([]protocol.Span{{From: e.Before[0].First, To: gone - 1}}))),
			)
		}
	case protocol.KindPublished:
		return n.by("server", "", n.published(e))
	case protocol.KindCrowd:
		return n.crowdLine(e)

	// One stream.
	case protocol.KindRequest:
		return n.requestLine(f)
	case protocol.KindHeld:
		return n.played("muted", n.About(f.Reader, "log.held"))
	case protocol.KindAnswered:
		if status := f.Response.Status; status != 200 {
			return n.from(f, " ←", "bad", n.T("log.status", i18n.N("status", status)))
		}
	case protocol.KindDecided:
		return n.after("replay", n.decisionLine(f))
	case protocol.KindQueued:
		return n.by("server", "bad", n.About(f.Reader, "log.skipped", ids(f.Queued.Skipped)))
	case protocol.KindWrote:
		return n.writeLine(e)
	case protocol.KindFinishing:
		return n.by("server", "warn", n.About(f.Reader, "log.finishing."+string(f.Reason)))
	case protocol.KindEnded:
		return n.endLine(f)

	// A reader's page, and what the desk answered it.
	case protocol.KindSource:
		return n.from(f, "", "muted", n.T("log.source."+string(f.Reason)))
	case protocol.KindReleased:
		return n.from(f, "", "warn", n.T("log.released."+string(f.Reason)))
	case protocol.KindOpen:
		return n.from(f, " ←", "muted", "open")
	case protocol.KindRetrying:
		return n.from(f, " ←", "", n.T("log.retrying"))
	case protocol.KindGaveUp:
		return n.from(f, " ←", "bad", n.T("log.gave-up"))
	case protocol.KindDispatched:
		return n.eventLine(e)
	case protocol.KindLoaded:
		return n.rereadLine(e)
	case protocol.KindCounted:
		return n.countLine(e)
	case protocol.KindRead:
		return n.played("warn", n.About(f.Reader, "log.delayed", i18n.S("time", n.Seconds(f.Read.DelayMs))))
	case protocol.KindSaid:
		return n.saidLine(f)
	case protocol.KindChat:
		return n.chatLine(f)
	case protocol.KindConsole:
		return n.consoleLine(f)

	// A draft.
	case protocol.KindDraft:
		return n.draftLine(e)
	case protocol.KindDraftRequest:
		return n.draftRequestLine(f)
	case protocol.KindDraftEnded:
		return n.draftEndLine(f)
	case protocol.KindDraftRead:
		return n.draftReadLine(e)

	case protocol.KindReader, protocol.KindSubscriber, protocol.KindUnsubscribed, protocol.KindStarted,
		protocol.KindAsked, protocol.KindPage, protocol.KindDraftWrote:
	}
	return Line{}
}
