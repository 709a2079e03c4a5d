package narrate

import (
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/reader"
	"example.com/sselab/app/ui/kit"
)

func (n Narrator) eventLine(e *audit.Entry) Line {
	f, first, last := e.Fact, e.Fact.Event, e.Last.Event
	text := first.Type
	if first.Type != protocol.EventResync && first.LastEventID != "" {
		text += " id " + kit.Quote(first.LastEventID)
	}
	if e.Count > 1 {
		return n.from(f, " ←", "", text+" … "+kit.Quote(last.LastEventID)+"   "+n.T("log.events", i18n.N("n", e.Count)))
	}
	data, _, shortened := strings.Cut(first.Data, `,"messageId":`)
	if shortened {
		data += ",…}"
	}
	tone := map[string]string{protocol.EventResync: "warn", protocol.EventCursor: "muted"}[first.Type]
	return n.from(f, " ←", tone, text+" "+kit.Quote(data))
}

func (n Narrator) rereadLine(e *audit.Entry) Line {
	l := e.Last.Loaded
	text, tone := "GET /tickets", "muted"
	if l.Room != "" {
		text += "/" + string(l.Room)
	}
	key := "log.read.list"
	args := []i18n.Arg{i18n.N("status", l.Status), i18n.N("n", len(l.Tickets))}
	switch {
	case l.Status == 0:
		key, tone = "log.read.failed", "bad"
	case l.Status != 200:
		key, tone = "log.status", "bad"
	case l.Room != "" && len(l.Tickets) > 0:
		key, args = "log.read.ticket", append(args, i18n.N("seq", l.Tickets[0].Seq))
	}
	text += " → " + n.T(key, args...)
	switch {
	case l.WentBack && !n.Blind: // a page that noticed would not have done it
		text, tone = text+"   "+n.T("log.read.went-back"), "bad"
	case l.Discarded:
		text, tone = text+"   "+n.T("log.read.discarded"), ""
	case e.Count > 1:
		text += "   " + n.T("log.read.many", i18n.N("n", e.Count))
	}
	return n.from(e.Fact, "", tone, text)
}

func (n Narrator) saidLine(f *protocol.Fact) Line {
	key := "log.said"
	if f.Said.Duplicate {
		key += ".duplicate"
	}
	text := n.About(f.Reader, key, room(f.Said.Room), i18n.N("seq", f.Said.Seq))
	if f.Said.AckLost && !n.Blind {
		text += "; " + n.T("log.said.lost")
	}
	return n.by("server", "", text)
}

func (n Narrator) chatLine(f *protocol.Fact) Line {
	switch step := f.Chat; {
	case step.Ack != nil && step.Ack.Error != "":
		why := strings.ReplaceAll(n.Explain(reader.AckFailure(step.Ack)), "`", "")
		return n.from(f, " ←", "bad", n.T("log.chat.refused", i18n.S("why", why)))
	case step.Ack != nil:
		return n.from(f, " ←", "muted", n.T("log.chat.ack", i18n.N("seq", step.Ack.Seq)))
	case step.Attempt > 1:
		return n.from(f, " →", "warn", n.T("log.chat.again", room(step.Room)))
	default:
		return Line{} // the desk's line tells of it
	}
}
