package inspect

import (
	"slices"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/frames"
	"example.com/sselab/app/ui/narrate"
)

func (t *tracer) draftStep(step *protocol.DraftStep) {
	if step.Token != "" || step.Source == "" {
		return
	}
	tone := plain
	if step.Status == protocol.DraftFailed {
		tone = bad
	}
	t.note(server, tone, "draft."+string(step.Status), i18n.N("n", step.Tokens))
}

func (t *tracer) draftRequest(s *audit.Stream) {
	request, status := s.Request, s.Response.Status
	peer := server
	if s.Response.By == protocol.ByLink {
		peer = t.seenLink()
	}
	t.add(requestStep, browser, peer, plain, func() string {
		text := code(narrate.DraftRoute(request))
		if request.Cursor != "" {
			text += " · `" + cursorHeader + ": " + frames.Excerpt(request.Cursor) + "`"
		}
		return text
	})
	if request.Method == methodGet {
		t.steps[len(t.steps)-1].source = request.Source
	}
	key, tone := "draft.response", plain
	switch {
	case status == 200:
		key = "response"
	case status == 201:
		key = "draft.created"
	case status >= 400:
		tone = bad
	}
	t.add(responseStep, peer, browser, tone, t.words(key, i18n.N("status", status)))
}

// eventRun is events of one type in a row, which share an arrow.
type eventRun struct {
	name  string
	at    int64
	count int
}

// draftWrites draws the events that an entry's writes complete. A write may hold any part of an event,
// so the stream is read from its start.
func (t *tracer) draftWrites(s *audit.Stream) {
	indexOf := func(f *protocol.Fact) int {
		return slices.IndexFunc(s.Writes, func(w audit.Write) bool { return w.Wrote == f.Wrote })
	}
	first, last := indexOf(t.entry.Fact), indexOf(t.entry.Last)
	var parser eventstream.Parser
	var runs []eventRun
	for i, w := range s.Writes[:last+1] {
		for _, event := range parser.Feed(w.Bytes) {
			switch {
			case i < first:
			case len(runs) > 0 && runs[len(runs)-1].name == event.Type:
				runs[len(runs)-1].count++
			default:
				runs = append(runs, eventRun{event.Type, max(w.At, t.entry.At), 1})
			}
		}
	}
	for _, run := range runs {
		tone := plain
		if run.name == protocol.EventError {
			tone = bad
		}
		t.steps = append(t.steps, step{
			at: run.at, kind: framesStep, from: server, to: browser, tone: tone,
			text: func() string { return code(run.name) + times(run.count) },
		})
	}
}

func (t *tracer) draftEnded(why protocol.Reason) {
	if why == protocol.ReasonFinished || t.blind && why != protocol.ReasonClientGone {
		t.add(cutStep, server, browser, quiet, func() string { return t.env.T("ending.unknown") })
		return
	}
	t.cut(why)
}

// draftWait draws an EventSource's pause after a response. A kept draft is sent in no time, so the clock cannot tell
// that response's own request from the next one. Each pause therefore takes its own request out of the search.
func (t *tracer) draftWait(label string) {
	isOfThisAnswer := func(s step) bool { return s.source == label }
	if own := slices.IndexFunc(t.steps, isOfThisAnswer); own >= 0 {
		t.steps[own].source = ""
	}
	t.add(waitStep, browser, "", warn, t.words("draft.reconnects"))
	t.putBefore(isOfThisAnswer)
}

func (t *tracer) draftRead(f *protocol.Fact) {
	switch read := f.DraftRead; read.Step {
	case protocol.ReadEnded:
		if narrate.WillReconnect(f) {
			t.draftWait(f.Page.Answer.Label)
		}
	case protocol.ReadGaveUp:
		t.note(browser, warn, "gave-up")
	case protocol.ReadStopped:
		t.note(browser, warn, "draft.stopped")
		t.putBefore(func(s step) bool { return s.from == browser && s.to != "" })
	case protocol.ReadToldStop:
		t.note(browser, warn, "draft.told-stop")
		t.putBefore(func(s step) bool { return s.from == browser && s.to != "" })
	case protocol.ReadMarked:
		t.note(browser, plain, "draft.marked."+string(read.Mark))
	case protocol.ReadAsked, protocol.ReadRequested, protocol.ReadHead, protocol.ReadChunk, protocol.ReadEvent,
		protocol.ReadBroke: // the server's arrows show these
	}
}
