package narrate

import (
	"slices"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// Story says what just happened and why: the most telling thing that came of the last action, or else its effect.
//
// The action only chooses the subject. What a sentence says of a stream comes from the facts that followed it,
// because the same action may end a stream, find none open, or end only another client's.
func (n Narrator) Story() string {
	s := n.State
	switch {
	case !s.Ready:
		return n.T("story.starting")
	case s.PoolFull():
		return n.T("story.pool")
	case s.Totals.Actions == 0 && !n.AnswersOnly &&
		!n.anyReader(func(r *audit.Reader) bool { return r.Counts.Opens > 1 }):
		return n.opening()
	}
	action, since := lastAction(s.Log)
	if text := n.answerStory(action); text != "" {
		return text
	}
	if text := n.stormStory(since); text != "" {
		return text
	}
	for _, r := range n.wrongFirst() {
		if text := n.consequence(r, since); text != "" {
			return join(text, n.outcome(r))
		}
	}
	if action == nil {
		return n.T("story.quiet")
	}
	return n.effect(action, since)
}

// join makes one text of the sentences that are not empty.
func join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// lastAction returns the newest action in the log, or nil, and the entries after it.
func lastAction(log []audit.Entry) (*protocol.Action, []audit.Entry) {
	for i, e := range slices.Backward(log) {
		if e.Fact != nil && e.Fact.Kind == protocol.KindAction {
			return e.Fact.Action, log[i+1:]
		}
	}
	return nil, log
}

// anyFact says whether one of the entries has a fact that matches.
func anyFact(entries []audit.Entry, matches func(*protocol.Fact) bool) bool {
	return slices.ContainsFunc(entries, func(e audit.Entry) bool {
		return e.Fact != nil && (matches(e.Fact) || matches(e.Last))
	})
}

func (n Narrator) readers() []*audit.Reader {
	readers := make([]*audit.Reader, len(n.State.Readers))
	for i := range readers {
		readers[i] = &n.State.Readers[i]
	}
	return readers
}

func (n Narrator) anyReader(matches func(*audit.Reader) bool) bool {
	return slices.ContainsFunc(n.readers(), matches)
}

// opening is the story before any action. A lab that the learner has come back to may already have faults.
func (n Narrator) opening() string {
	text := n.T("story.ready")
	for _, r := range n.readers() {
		switch connectivity := n.State.Connectivity(r); {
		case connectivity != audit.Streaming && connectivity != audit.Opening:
			return n.connectivity(r)
		case connectivity == audit.Opening, r.Page.Connection != protocol.Open:
			text = n.T("story.opening")
		}
	}
	return text
}

// connectivity says what becomes of a page that has no stream. It is empty for one that has, or is opening one.
func (n Narrator) connectivity(r *audit.Reader) string {
	connectivity := n.State.Connectivity(r)
	if connectivity == audit.Streaming || connectivity == audit.Opening {
		return ""
	}
	return n.About(r.Reader, "story.now."+string(connectivity))
}

// wrongFirst lists the readers in their order, except that those in sync give way to one whose page has gone wrong.
func (n Narrator) wrongFirst() []*audit.Reader {
	readers := n.readers()
	at := slices.IndexFunc(readers, func(r *audit.Reader) bool { return r.Verdict != audit.InSync })
	if at > 0 && readers[at].Verdict != audit.CatchingUp {
		return slices.Concat(readers[at:], readers[:at])
	}
	return readers
}

// outcome is the audit's last word on a page that has come to rest wrong.
func (n Narrator) outcome(r *audit.Reader) string {
	if !n.Audit || r.Verdict == audit.InSync || r.Verdict == audit.CatchingUp {
		return ""
	}
	if r.Verdict != audit.Stale {
		return n.About(r.Reader, "story.outcome."+string(r.Verdict))
	}
	loss := n.About(r.Reader, "story.outcome.stale")
	if missed := n.marked(r, audit.Missed); len(missed) > 0 {
		loss = n.About(r.Reader, "story.outcome.missed", ids(missed), i18n.N("n", protocol.CountIDs(missed)))
	}
	// The page may still show the notice and the count of a resync, which seem to say otherwise.
	if r.Counts.Resyncs > 0 {
		return join(loss, n.T("story.outcome.told-earlier"))
	}
	return join(loss, n.T("story.outcome.not-told"))
}

func (n Narrator) marked(r *audit.Reader, mark audit.Mark) (spans []protocol.Span) {
	for i := range n.State.Notes {
		if note := &n.State.Notes[i]; note.Marks[r.Reader.Index()] == mark {
			spans = protocol.AppendID(spans, note.ID)
		}
	}
	return spans
}
