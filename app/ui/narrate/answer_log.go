package narrate

import (
	"strconv"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// isAboutDrafts says whether a fact tells of the assistant, of a draft's stream, or of a page that reads one.
func isAboutDrafts(f *protocol.Fact) bool {
	return f.Kind == protocol.KindDraft || f.Kind == protocol.KindDraftRequest || f.Kind == protocol.KindDraftWrote ||
		f.Kind == protocol.KindDraftEnded || f.Kind == protocol.KindDraftRead
}

// BearsOnAnswers says whether an entry belongs on a screen that shows no notifications.
func BearsOnAnswers(e *audit.Entry) bool {
	if e.Finding != nil {
		return e.Finding.Answer != ""
	}
	return isAboutDrafts(e.Fact) || e.Fact.Kind == protocol.KindAction || e.Fact.Kind == protocol.KindSettings ||
		e.Fact.Kind == protocol.KindConsole
}

// DraftRoute is the start of a request for a draft, without the lab's own prefix and labels: "GET /drafts/ID".
func DraftRoute(r *protocol.Request) string {
	path, _, _ := strings.Cut(r.Target, "?")
	_, id, _ := strings.Cut(path, "/drafts")
	return r.Method + " /drafts" + kit.Quote(id)
}

func (n Narrator) draftLine(e *audit.Entry) Line {
	f, step := e.Fact, e.Last.Draft
	key, tone := "log.draft."+string(step.Status), ""
	switch {
	case f.Draft.Token != "":
		key, tone = "log.draft.tokens", "muted"
	case step.Status == protocol.DraftFailed:
		tone = "bad"
	case step.Status == protocol.DraftCancelled && f.Reason == protocol.ReasonDeleted:
		key += ".deleted"
	}
	written := ids([]protocol.Span{{From: uint64(f.Draft.Tokens), To: uint64(step.Tokens)}})
	return n.by("server", tone, n.About(f.Reader, key, written, i18n.N("n", step.Tokens), i18n.N("count", e.Count)))
}

func (n Narrator) draftRequestLine(f *protocol.Fact) Line {
	text, tone := DraftRoute(f.Request), ""
	if cursor := f.Request.Cursor; cursor != "" {
		text += "   Last-Event-ID: " + kit.Quote(cursor)
	}
	text += " → HTTP " + strconv.Itoa(f.Response.Status)
	if f.Response.Status >= 400 {
		tone = "bad"
	}
	if f.Request.Source == "" {
		text += "   " + n.T("log.origin.outside")
	}
	return n.from(f, " →", tone, text)
}

func (n Narrator) draftEndLine(f *protocol.Fact) Line {
	if n.Blind {
		return n.by("server", "", n.About(f.Reader, "log.draft.closed"))
	}
	who, tone := "link", "warn"
	switch f.Reason {
	case protocol.ReasonFinished, protocol.ReasonClientGone:
		who, tone = "server", ""
	case protocol.ReasonRestart:
		who = "server"
	default:
	}
	return n.by(who, tone, n.About(f.Reader, "log.draft.ended", i18n.S("why", n.T("log.why."+string(f.Reason)))))
}

func (n Narrator) draftReadLine(e *audit.Entry) Line {
	f, read := e.Fact, e.Last.DraftRead
	switch read.Step {
	case protocol.ReadRequested:
		if read.Method == "" {
			return n.from(f, "", "muted", n.T("log.source.start"))
		}
	case protocol.ReadHead:
		if read.Status == 0 {
			return n.from(f, " ←", "bad", n.T("log.draft.unreachable"))
		}
	case protocol.ReadChunk:
		return n.from(f, " ←", "", n.T("log.draft.chunks", i18n.N("n", e.Count), i18n.S("text", kit.Quote(read.Text))))
	case protocol.ReadEvent:
		text := kit.Quote(read.Event.Type + " " + read.Event.Data)
		return n.from(f, " ←", "", n.T("log.draft.events", i18n.N("n", e.Count), i18n.S("text", text)))
	case protocol.ReadEnded:
		if WillReconnect(f) {
			return n.from(f, " ←", "", n.T("log.retrying"))
		}
		return n.from(f, " ←", "", n.T("log.draft.read-ended"))
	case protocol.ReadBroke:
		return n.from(f, " ←", "bad", n.T("log.draft.read-broke"))
	case protocol.ReadGaveUp:
		return n.from(f, " ←", "warn", n.T("log.gave-up"))
	case protocol.ReadStopped:
		return n.from(f, "", "", n.T("log.draft.stopped"))
	case protocol.ReadToldStop:
		return n.from(f, "", "", n.T("log.draft.told-stop"))
	case protocol.ReadMarked:
		return n.from(f, "", "", n.T("log.draft.marked."+string(read.Mark)))
	case protocol.ReadAsked: // the action's line tells of it
	}
	return Line{}
}

// WillReconnect says whether the end of a draft's stream, which the fact tells of, came to an EventSource.
func WillReconnect(ended *protocol.Fact) bool {
	return ended.Page != nil && ended.Page.Answer.Listening
}

func (n Narrator) answerFindingLine(f *audit.Finding) Line {
	verdict := i18n.S("verdict", strings.ToLower(n.T("answer."+string(f.Answer))))
	return n.by("audit", kit.AnswerTone(f.Answer), n.About(f.Reader, "log.draft.verdict", verdict))
}
