package audit

import (
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
)

// AnswerVerdict names the difference between the answer on a page and what the assistant wrote for it.
type AnswerVerdict string

// The verdicts on an answer. The first that fits wins.
const (
	NoAnswer   AnswerVerdict = "none"
	Writing    AnswerVerdict = "writing"    // more is on its way, or the assistant is still at work
	Stuck      AnswerVerdict = "stuck"      // a learner's script has left it unmarked, and has nothing in hand
	Unasked    AnswerVerdict = "unasked"    // a learner's script has marked it, and has sent no request for it
	Refused    AnswerVerdict = "refused"    // no draft began
	Repeating  AnswerVerdict = "repeating"  // an EventSource keeps coming back for a draft that has ended
	Garbled    AnswerVerdict = "garbled"    // the page's text is not a beginning of the assistant's
	CutShort   AnswerVerdict = "cut-short"  // the page calls it complete, and it is not
	PaidTwice  AnswerVerdict = "paid-twice" // it took more than one draft
	Wasted     AnswerVerdict = "wasted"     // the user stopped it, and the assistant wrote on
	Stopped    AnswerVerdict = "stopped"
	Incomplete AnswerVerdict = "incomplete" // and the page says so
	Whole      AnswerVerdict = "whole"
)

// AnswerVerdicts lists them.
var AnswerVerdicts = []AnswerVerdict{
	NoAnswer, Writing, Stuck, Unasked, Refused, Repeating, Garbled, CutShort, PaidTwice, Wasted, Stopped, Incomplete,
	Whole,
}

// Answer is the truth about the answer that a page shows. The page's belief is in PageState.Answer.
type Answer struct {
	Verdict  AnswerVerdict
	Activity Activity

	Drafts  []Draft              // all that were begun for this answer, oldest first
	Paid    int                  // their tokens
	Written string               // the text of the latest
	Status  protocol.DraftStatus // of the latest; empty if there is none
	// HTTPStatus answered the latest POST or GET for this answer. It is 0 before the first.
	HTTPStatus int
	ByLink     bool // that status came from the link, and not from the server
	DeleteLost bool // the link kept a DELETE for the latest draft from the server
	SentToEnd  bool // one of the page's streams has carried the latest draft's last event
}

// draftRequest is the label and the status of a page's request for a draft.
type draftRequest struct {
	source string
	status int
	byLink bool
}

// judgeAnswer brings a reader's answer up to date, at the end of a moment.
func (s *State) judgeAnswer(r *Reader) {
	page, was := &r.Page.Answer, r.Answer.Verdict
	r.Answer = Answer{Verdict: NoAnswer, Activity: Resting}
	if page.Label == "" {
		return
	}
	a := &r.Answer
	for _, d := range s.Drafts {
		if d.Source == page.Label && d.Reader == r.Reader {
			a.Drafts, a.Paid = append(a.Drafts, d), a.Paid+d.Tokens
			a.Written, a.Status = d.Text, d.Status
			a.DeleteLost, a.SentToEnd = d.deleteLost, d.finishes > 0
		}
	}
	if r.lastDraftRequest.source == page.Label {
		a.HTTPStatus, a.ByLink = r.lastDraftRequest.status, r.lastDraftRequest.byLink
	}
	if r.Page.Scripted && a.isDropped(page) {
		a.Verdict = Stuck
	} else {
		a.Activity = s.answerActivity(a, page)
		a.Verdict = a.verdict(page)
	}
	if a.Verdict != was && a.Verdict != Writing {
		s.addEntry(Entry{At: s.Now, Count: 1, Finding: &Finding{Reader: r.Reader, Answer: a.Verdict}})
	}
}

// answerActivity is Timed from the first token on, although bytes are on the network for much of that time.
// Otherwise a step that is meant to act in mid-answer would, on a slow network, wait until the answer is over.
func (s *State) answerActivity(a *Answer, page *protocol.PageAnswer) Activity {
	switch {
	case a.loops(page):
		return Resting
	case page.Busy && len(a.Drafts) == 0:
		return s.requestActivity()
	case page.Busy && page.Mark == protocol.MarkReading && page.Text == "" && page.Ends == 0:
		return Moving
	case page.Busy, page.Waiting, page.Mark == protocol.MarkReading, slices.ContainsFunc(a.Drafts, Draft.isWriting):
		return Timed
	}
	return Resting
}

// isDropped says that the page's user is still told to wait, and neither the page nor the assistant is at work.
func (a *Answer) isDropped(page *protocol.PageAnswer) bool {
	return page.Mark == protocol.MarkReading && !page.Busy && !page.Waiting &&
		!slices.ContainsFunc(a.Drafts, Draft.isWriting)
}

func (d Draft) isWriting() bool { return d.Status == protocol.DraftWriting }

// loops says that the page's EventSource has read a draft to its end twice, and is still open. Nothing but an action
// will change that, so it counts as rest: a goal or a script that waited for the loop to end would wait for ever.
func (a *Answer) loops(page *protocol.PageAnswer) bool {
	return page.Listening && slices.ContainsFunc(a.Drafts, func(d Draft) bool {
		return d.endsAtRepeat > 0 && page.Ends >= d.endsAtRepeat
	})
}

func (a *Answer) verdict(page *protocol.PageAnswer) AnswerVerdict {
	stopped := page.Mark == protocol.MarkStopped
	switch {
	case a.loops(page):
		return Repeating
	case a.Activity != Resting, page.Busy: // a request that has no free connection is at rest, and not refused
		return Writing
	case page.Unsent:
		return Unasked
	case len(a.Drafts) == 0 && !stopped:
		return Refused
	case !strings.HasPrefix(a.Written, page.Text):
		return Garbled
	case page.Mark == protocol.MarkComplete && (a.Status != protocol.DraftDone || page.Text != a.Written):
		return CutShort
	case len(a.Drafts) > 1:
		return PaidTwice
	case stopped && page.Text != a.Written && a.Status != protocol.DraftCancelled && !a.Drafts[0].deleted:
		return Wasted
	case stopped:
		return Stopped
	case page.Mark == protocol.MarkIncomplete:
		return Incomplete
	}
	return Whole
}

// addAnswer adds the page's answer, and any draft that the assistant still writes for an earlier one.
func (s *State) addAnswer(r *Reader, o *outlook) {
	o.add(false, r.Answer.Activity)
	for i := range s.Drafts {
		if d := &s.Drafts[i]; d.Reader == r.Reader && d.Source != "" && d.isWriting() {
			o.add(false, Timed)
		}
	}
}

// openDraftStreams counts the browser's connections that the pages' answers hold.
func (s *State) openDraftStreams() (open int) {
	for i := range s.DraftStreams {
		stream := &s.DraftStreams[i]
		page := &s.Reader(stream.Reader).Page.Answer
		if stream.Ended == "" && page.Busy && stream.Request.Source == page.Label {
			open++
		}
	}
	return open
}
