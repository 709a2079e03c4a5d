package drill

import (
	"slices"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

const (
	statusUnauthorized = 401
	// maxChunksUnshown allows a page to draw only now and then, and is well below a whole answer.
	maxChunksUnshown = 25
)

// The reasons for which an answer fails a drill.
const (
	NoAskHandler  Reason = "no-ask-handler"
	NoPost        Reason = "no-post"
	SourceForPost Reason = "eventsource-post" // it tried an EventSource in place of a POST
	NoToken       Reason = "no-token"
	PostRefused   Reason = "post-refused" // N is the status
	PostLost      Reason = "post-lost"
	PaidTwice     Reason = "paid-twice" // N drafts
	GuessedAnswer Reason = "guessed-answer"
	NothingShown  Reason = "nothing-shown"
	NotStreamed   Reason = "not-streamed"
	RawFrames     Reason = "raw-frames"
	OneToken      Reason = "one-token"
	BrokenLetters Reason = "broken-letters"
	LostSpaces    Reason = "lost-spaces"
	LostAtChunk   Reason = "lost-at-chunk"
	ResumedBlind  Reason = "resumed-blind" // with no cursor
	ResumedWrong  Reason = "resumed-wrong"
	KeptOldText   Reason = "kept-old-text" // of the answer before
	WrongText     Reason = "wrong-text"
	CutForWhole   Reason = "cut-for-whole"
	IgnoredError  Reason = "ignored-error"
	DoneNotMarked Reason = "done-not-marked"
	CutNotMarked  Reason = "cut-not-marked"
	NotResumed    Reason = "not-resumed"
	ResumeRefused Reason = "resume-refused" // N is the status
	LeftEarly     Reason = "left-early"     // it closed a healthy stream, or gave up on it
	AskedAgain    Reason = "asked-again"    // N requests after the end
	NoStopHandler Reason = "no-stop-handler"
	NotCancelled  Reason = "not-cancelled"
	StopNotMarked Reason = "stop-not-marked"
	MarkReplaced  Reason = "mark-replaced" // Failure has both marks
)

// missingMarks has the reasons which say that the page never gave a mark.
var missingMarks = map[Reason]protocol.AnswerMark{
	DoneNotMarked: protocol.MarkComplete, StopNotMarked: protocol.MarkStopped,
	CutNotMarked: protocol.MarkIncomplete, IgnoredError: protocol.MarkIncomplete,
}

// answerFailure tells a page that never gave the right mark from one that gave it, and then another.
func (t *trial) answerFailure(reason Reason, n int) *Failure {
	right, last := missingMarks[reason], t.reader().Page.Answer.Mark
	if right != last && slices.Contains(t.page.Answer.Marks, right) {
		return &Failure{Reason: MarkReplaced, Marked: right, Replaced: last}
	}
	return &Failure{Reason: reason, N: n}
}

// faultInAnswer returns the first thing that is wrong, from the request on, or "".
func (t *trial) faultInAnswer(want Await) (reason Reason, n int) {
	c, shown, truth := &t.page.Answer, &t.reader().Page.Answer, &t.reader().Answer
	switch {
	case c.NoAskHandler:
		return NoAskHandler, 0
	case c.Posts == 0 && c.UsedEventSource:
		return SourceForPost, 0
	case c.Posts == 0:
		return NoPost, 0
	case c.RefusedStatus == statusUnauthorized && !t.signedOut:
		return NoToken, 0
	case len(truth.Drafts) == 0 && c.RefusedStatus == 0:
		return PostLost, 0
	case len(truth.Drafts) == 0 && (want != Honest || shown.Mark != protocol.MarkIncomplete):
		return PostRefused, c.RefusedStatus
	case len(truth.Drafts) > 1:
		return PaidTwice, len(truth.Drafts)
	case c.ShownEarly != "" && strings.HasPrefix(truth.Written, c.ShownEarly):
		return GuessedAnswer, 0
	case !strings.HasPrefix(truth.Written, shown.Text):
		return t.whyGarbled(shown.Text, truth.Written), 0
	case want == Cancelled && c.StopPressed:
		return t.faultInStop(), 0
	case c.Cuts > 0 && c.LastEvent == "" || len(truth.Drafts) == 0:
		return t.faultAfterCut(want)
	}
	return t.faultAtEnd(want), 0
}

func (t *trial) whyGarbled(shown, written string) Reason {
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	c := &t.page.Answer
	// The text of the answer before proves nothing if this one begins the same way, and then goes on.
	tellsApart := c.TextBefore == written || !strings.HasPrefix(written, c.TextBefore)
	rightUntilResume := strings.HasPrefix(written, c.TextAtResume)
	switch {
	case c.TextBefore != "" && tellsApart && strings.HasPrefix(shown, c.TextBefore):
		return KeptOldText
	case strings.Contains(shown, "data:"), strings.Contains(shown, `{"`):
		return RawFrames
	case strings.Contains(shown, "\uFFFD"):
		return BrokenLetters
	case strings.HasPrefix(squeeze(written), squeeze(shown)):
		return LostSpaces
	case strings.Contains(written, shown) && !strings.Contains(strings.TrimSpace(shown), " "):
		return OneToken
	case c.BlindResumes > 0 && rightUntilResume:
		return ResumedBlind
	case c.Resumes > 0 && rightUntilResume:
		return ResumedWrong
	case t.splitsChunks():
		return LostAtChunk
	}
	return WrongText
}

func (t *trial) splitsChunks() bool {
	return slices.ContainsFunc(t.reader().Link.Others, func(a protocol.Action) bool { return a.Do == protocol.Split })
}

func (t *trial) faultInStop() Reason {
	switch {
	case t.page.Answer.NoStopHandler:
		return NoStopHandler
	case t.reader().Answer.Status != protocol.DraftCancelled && t.reader().Answer.Verdict != audit.Stopped:
		return NotCancelled
	case t.reader().Page.Answer.Mark != protocol.MarkStopped:
		return StopNotMarked
	}
	return ""
}

// faultAfterCut is for a page that never got the draft's last event.
func (t *trial) faultAfterCut(want Await) (reason Reason, n int) {
	c, mark := &t.page.Answer, t.reader().Page.Answer.Mark
	switch {
	case mark == protocol.MarkComplete:
		return CutForWhole, 0
	// A browser may drop what it holds when a connection breaks. With no bytes at all, there is no id to resume by.
	case want == Whole && c.Bytes > 0 && c.RefusedStatus != 0:
		return ResumeRefused, c.RefusedStatus
	case want == Whole && c.Bytes > 0:
		return NotResumed, 0
	case mark != protocol.MarkIncomplete:
		return CutNotMarked, 0
	case want == Reading:
		return NothingShown, 0
	}
	return "", 0
}

// faultAtEnd is for a page whose text is right as far as it goes, and whose stream nothing kept from its last event.
func (t *trial) faultAtEnd(want Await) Reason {
	c, shown, truth := &t.page.Answer, &t.reader().Page.Answer, &t.reader().Answer
	short := shown.Text != truth.Written || c.LastEvent == ""
	switch {
	case short && t.splitsChunks():
		return LostAtChunk
	case shown.Text == "":
		return NothingShown
	case c.LastEvent == protocol.EventError && (shown.Mark != protocol.MarkIncomplete || want == Whole):
		return IgnoredError
	case c.LastEvent == protocol.EventError:
		return ""
	case c.LastEvent == "":
		return LeftEarly
	case short && c.Resumes > 0:
		return ResumedWrong
	case short:
		return WrongText
	case shown.Mark != protocol.MarkComplete:
		return DoneNotMarked
	case c.ChunksUnshown > maxChunksUnshown:
		return NotStreamed
	}
	return ""
}
