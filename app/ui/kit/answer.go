package kit

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
)

var answerLooks = map[audit.AnswerVerdict]struct{ sign, tone string }{
	audit.NoAnswer:   {"–", "muted"},
	audit.Writing:    {"…", "busy"},
	audit.Stuck:      {"✕", "bad"},
	audit.Unasked:    {"✕", "bad"},
	audit.Refused:    {"✕", "bad"},
	audit.Repeating:  {"↻", "bad"},
	audit.Garbled:    {"✕", "bad"},
	audit.CutShort:   {"✕", "bad"},
	audit.PaidTwice:  {"✕", "bad"},
	audit.Wasted:     {"✕", "bad"},
	audit.Stopped:    {"✓", "good"},
	audit.Incomplete: {"!", "warn"},
	audit.Whole:      {"✓", "good"},
}

// AnswerTone is the class that colours the verdict on an answer.
func AnswerTone(v audit.AnswerVerdict) string { return answerLooks[v].tone }

// AnswerVerdict is the badge of the verdict on an answer.
func (e *Env) AnswerVerdict(v audit.AnswerVerdict) app.UI {
	look := answerLooks[v]
	return app.Span().Class("badge", look.tone).Body(Sign(look.sign+" "), app.Text(e.T("answer."+string(v))))
}
