package lesson

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// draftMeasures are the ReaderMeasures about streamed answers.
var draftMeasures = []Measure{
	word("answer", func(_ *audit.State, r *audit.Reader) audit.AnswerVerdict { return r.Answer.Verdict },
		audit.AnswerVerdicts...),
	word("marked", func(_ *audit.State, r *audit.Reader) protocol.AnswerMark {
		return cmp.Or(r.Page.Answer.Mark, "none")
	}, "none", protocol.MarkReading, protocol.MarkComplete, protocol.MarkIncomplete, protocol.MarkStopped),
	word("assistant", func(_ *audit.State, r *audit.Reader) protocol.DraftStatus {
		return cmp.Or(r.Answer.Status, "none")
	}, "none", protocol.DraftWriting, protocol.DraftDone, protocol.DraftFailed, protocol.DraftCancelled),

	level("tokensPaid", func(_ *audit.State, r *audit.Reader) int { return r.Answer.Paid }),
	level("tokensShown", func(_ *audit.State, r *audit.Reader) int { return r.Page.Answer.Tokens }),
	level("draftStatus", func(_ *audit.State, r *audit.Reader) int { return r.Answer.HTTPStatus }),
	level("brokenLetters", func(_ *audit.State, r *audit.Reader) int {
		return strings.Count(r.Page.Answer.Text, string(utf8.RuneError))
	}),

	count("asks", func(c *audit.Counts) int { return c.Drafts.Asks }),
	count("stops", func(c *audit.Counts) int { return c.Drafts.Stops }),
	count("drafts", func(c *audit.Counts) int { return c.Drafts.Begun }),
	count("cancels", func(c *audit.Counts) int { return c.Drafts.Cancelled }),
	count("draftErrors", func(c *audit.Counts) int { return c.Drafts.Failed }),
	count("draftResumes", func(c *audit.Counts) int { return c.Drafts.Resumes }),
	count("draftRepeats", func(c *audit.Counts) int { return c.Drafts.Repeats }),
	count("draftCuts", func(c *audit.Counts) int { return c.Drafts.Cuts }),
	count("draftBreaks", func(c *audit.Counts) int { return c.Drafts.Breaks }),
	count("splitLines", func(c *audit.Counts) int { return c.Drafts.SplitLines }),
	count("splitLetters", func(c *audit.Counts) int { return c.Drafts.SplitLetters }),
}
