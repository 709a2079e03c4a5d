package narrate

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
)

// answerStory tells how a page's answer stands, if that is the subject. Otherwise it is empty.
// a is the last action, or nil.
func (n Narrator) answerStory(a *protocol.Action) string {
	switch {
	case a != nil && (a.Do == protocol.Draft || a.Do == protocol.Stop):
		return n.answerState(n.State.Reader(a.Reader))
	case !n.AnswersOnly:
		return ""
	case a != nil && a.Usage().Menu == protocol.MenuDrafts && !n.hasStruck(a):
		return n.action("story.do", a)
	case a != nil && (a.Do == protocol.Set || a.Do == protocol.Preset):
		return join(n.labChange(a), n.T("story.answer.settings"))
	}
	return n.answerState(n.State.Reader(protocol.Alice))
}

// hasStruck says that the action ordered a fault for one draft, and that the fault is used up.
func (n Narrator) hasStruck(a *protocol.Action) bool {
	r := n.State.Reader(a.Reader)
	isCut := func(fault protocol.Action) bool { return fault.Do == protocol.Cut }
	return a.Do == protocol.Crash && r.CrashAfter == 0 || isCut(*a) && !slices.ContainsFunc(r.Link.Others, isCut)
}

func (n Narrator) answerState(r *audit.Reader) string {
	answer, page := &r.Answer, &r.Page.Answer
	say := func(key string) string {
		return n.About(r.Reader, "story.answer."+key,
			i18n.N("paid", answer.Paid), i18n.N("shown", page.Tokens), i18n.N("drafts", len(answer.Drafts)),
			i18n.N("status", answer.HTTPStatus), i18n.N("ends", page.Ends))
	}
	switch verdict := answer.Verdict; {
	case page.Label == "":
		return say("none")
	case verdict == audit.Writing:
		return say(progressKey(answer, page))
	case verdict == audit.Refused && answer.HTTPStatus == 0:
		return say("unreachable")
	case verdict == audit.Refused && answer.ByLink:
		return say("refused.offline")
	case verdict == audit.Stuck, verdict == audit.Unasked, verdict == audit.Refused, verdict == audit.Repeating:
		return say(string(verdict))
	case !n.Audit:
		return say("marked." + string(page.Mark))
	case verdict == audit.Garbled:
		return join(say(garbledKey(answer, page)), say("marked."+string(page.Mark)))
	case verdict == audit.CutShort, verdict == audit.Incomplete:
		return join(say(shortfallKey(answer)), say("marked."+string(page.Mark)))
	case verdict == audit.Wasted && answer.DeleteLost:
		return join(say("wasted"), say("delete-lost"))
	case verdict == audit.Whole && page.Ends > 1 && answer.HTTPStatus == 200:
		return say("resumed")
	default:
		return say(string(verdict))
	}
}

func progressKey(answer *audit.Answer, page *protocol.PageAnswer) string {
	switch reading := page.Mark == protocol.MarkReading; {
	case page.Waiting:
		return "waiting"
	case reading && len(answer.Drafts) == 0:
		return "asked"
	case reading && len(answer.Drafts) > 1:
		return "asked-again"
	case reading:
		return "writing"
	case page.Listening:
		return "listening"
	case answer.Status == protocol.DraftWriting:
		return "unread"
	}
	return "marked." + string(page.Mark)
}

func garbledKey(answer *audit.Answer, page *protocol.PageAnswer) string {
	switch {
	case strings.ContainsRune(page.Text, utf8.RuneError):
		return "garbled.letters"
	case len(page.Text) > len(answer.Written):
		return "garbled.longer"
	}
	return "garbled"
}

// shortfallKey says why a page has less than a whole draft.
func shortfallKey(answer *audit.Answer) string {
	switch {
	case answer.Status == protocol.DraftFailed && !answer.SentToEnd:
		return "failed.unsent"
	case answer.Status == protocol.DraftFailed, answer.Status == protocol.DraftCancelled:
		return string(answer.Status)
	}
	return "cut"
}
