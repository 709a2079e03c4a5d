package narrate

import (
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/kit"
)

// Line is a line of the event log.
type Line struct {
	Time, Who, Text string
	Tone            string // "", "strong", "muted", "good", "warn" or "bad"
}

// Line words an entry. Its Text is empty when there is nothing to tell.
func (n Narrator) Line(e *audit.Entry) Line {
	var line Line
	switch {
	case n.AnswersOnly && !BearsOnAnswers(e):
	case e.Finding != nil:
		line = n.findingLine(e.Finding)
	case e.Fact.Stream != 0:
		line = n.streamLine(e)
	default:
		line = n.factLine(e)
	}
	line.Time = kit.Clock(n.State, e.At)
	return line
}

func (n Narrator) by(who, tone, text string) Line {
	return Line{Who: n.T("log.who." + who), Tone: tone, Text: text}
}

// after holds a line back until the course has reached the term that it is about.
func (n Narrator) after(term string, line Line) Line {
	if !n.Reached(term) {
		return Line{}
	}
	return line
}

// played is for what the lab does in the network's place.
func (n Narrator) played(tone, text string) Line {
	if n.Blind {
		return Line{}
	}
	return n.by("link", tone, text)
}

func (n Narrator) published(e *audit.Entry) string {
	first, last := e.Fact.Published, e.Last.Published
	if n.State.Settings.Nodes > 1 && e.Count > 1 {
		return n.T("log.published.nodes", room(first.Room), i18n.N("seq", last.RoomSeq))
	}
	span := protocol.Span{From: first.From, To: last.To}
	return n.onNode(first.Node, n.T("log.published",
		room(first.Room), i18n.N("n", span.To-span.From+1), ids([]protocol.Span{span}), i18n.N("seq", last.RoomSeq)))
}

func (n Narrator) onNode(node int, text string) string {
	if n.State.Settings.Nodes == 1 {
		return text
	}
	return n.T("log.node", i18n.N("node", node), i18n.S("text", text))
}

func (n Narrator) findingLine(f *audit.Finding) Line {
	if !n.Audit {
		return Line{}
	}
	if f.Answer != "" {
		return n.answerFindingLine(f)
	}
	if f.Verdict == "" {
		return n.after("missed", n.by("audit", "bad", n.About(f.Reader, "log.missed", ids(f.Missed))))
	}
	text := n.About(f.Reader, "log.verdict."+string(f.Verdict))
	if len(f.Wrong) > 0 && f.Verdict != audit.Leaked {
		text += ": " + n.differences(f.Wrong)
	}
	return n.by("audit", kit.VerdictTone(f.Verdict), text)
}

func (n Narrator) differences(wrong []audit.Difference) string {
	words := make([]string, len(wrong))
	for i, d := range wrong {
		key := "wrong.behind"
		if d.Unlawful {
			key = "wrong.unlawful"
		} else if d.Absent {
			key = "wrong.absent"
		}
		words[i] = n.T(key, room(d.Room), i18n.N("page", d.Page), i18n.N("server", d.Server))
	}
	return strings.Join(words, "; ")
}
