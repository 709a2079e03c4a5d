package narrate

import (
	"bytes"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// streamLine words what the server and the link did with one attempt.
// Of an extra tab it tells only the request. Another client's lines say that they are not about the page's stream.
func (n Narrator) streamLine(e *audit.Entry) Line {
	origin := n.origin(e.Fact)
	line := n.factLine(e)
	switch {
	case e.Fact.Kind == protocol.KindRequest: // it names its origin itself
	case origin == protocol.FromTab:
		return Line{}
	case origin == protocol.FromOutside && line.Text != "":
		line.Text += "   " + n.T("log.of-outside")
	}
	return line
}

func (n Narrator) from(f *protocol.Fact, arrow, tone, text string) Line {
	return Line{Who: n.Name(f.Reader) + arrow, Tone: tone, Text: text}
}

func (n Narrator) requestLine(f *protocol.Fact) Line {
	r := f.Request
	text := "GET /events"
	switch {
	case r.FromQuery:
		text = "GET /events?lastEventId=" + kit.Quote(r.Cursor)
	case r.Cursor != "":
		text = "GET /events   Last-Event-ID: " + kit.Quote(r.Cursor)
	case n.Reached("cursor"):
		text += "   " + n.T("log.no-cursor")
	}
	if r.Origin != protocol.FromPage {
		text += "   " + n.T("log.origin."+string(r.Origin))
	}
	return n.from(f, " →", "", text)
}

func (n Narrator) decisionLine(f *protocol.Fact) Line {
	d, tone := f.Decision, ""
	text := n.About(f.Reader, "log.decided."+decisionKey(d), decisionArgs(d)...)
	if d.Hidden > 0 {
		text += " " + n.T("log.hidden", i18n.N("n", d.Hidden))
	}
	if d.Outcome.Resync() {
		tone = "warn"
	}
	return n.by("server", tone, n.onNode(d.Node, text))
}

func (n Narrator) writeLine(e *audit.Entry) Line {
	f := e.Fact
	times := i18n.N("n", e.Count)
	switch w := f.Wrote; {
	case w.Fate != protocol.Delivered:
		return n.played("warn", n.About(f.Reader, "log.wrote."+string(w.Fate), times))
	case w.Injected:
		return n.played("", n.About(f.Reader, "log.wrote.injected", i18n.S("text", kit.Quote(string(w.Bytes)))))
	case bytes.HasPrefix(e.Last.Wrote.Bytes, []byte(": keepalive")):
		return n.after("keepalive", n.by("server", "muted", n.About(f.Reader, "log.wrote.keepalive")))
	}
	return Line{}
}

func (n Narrator) endLine(f *protocol.Fact) Line {
	text := n.About(f.Reader, "log.ended", i18n.S("why", n.T("log.why."+string(f.Reason))))
	switch f.Reason {
	case protocol.ReasonRefused, protocol.ReasonReset, protocol.ReasonLabEnded:
		return Line{}
	case protocol.ReasonDrop, protocol.ReasonOffline, protocol.ReasonOnline, protocol.ReasonRefuse,
		protocol.ReasonIdle, protocol.ReasonHoldOver:
		if n.Blind {
			return n.by("server", "", n.About(f.Reader, "log.closed"))
		}
		return n.by("link", "", text)
	default:
		return n.by("server", "", text)
	}
}
