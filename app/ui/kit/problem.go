package kit

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/control"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/reader"
	"example.com/sselab/app/script"
	"example.com/sselab/app/session"
)

// Do sends an action to the lab, and shows what went wrong, if anything.
func (e *Env) Do(a protocol.Action) { e.Try(a, func(bool) {}) }

// Try is Do for a caller that needs to know, once the lab has answered, whether it accepted the action.
func (e *Env) Try(a protocol.Action, then func(accepted bool)) {
	e.Problem = ""
	e.Lab.History().GoLive() // or the learner would see no effect
	e.Lab.Do(a, func(err error) {
		then(err == nil)
		e.Report(err)
	})
}

// Report shows an error among the lab's notices. It does nothing for nil, or for a run that was stopped.
func (e *Env) Report(err error) {
	if err != nil && !errors.Is(err, script.ErrStopped) && !errors.Is(err, control.ErrClosed) {
		text := e.Explain(err)
		if text == e.T("error.unknown") {
			app.Log("SSE Lab:", err)
		}
		e.ShowProblem(text)
	}
	e.Refresh()
}

// ShowProblem puts a sentence among the lab's notices, until the lab next accepts an action from anyone.
func (e *Env) ShowProblem(text string) {
	e.Problem = text
	if e.stopProblemWatch != nil {
		e.stopProblemWatch()
	}
	if e.Lab.Status() != session.Live { // the actions that set a lab up do not answer the problem
		return
	}
	since, actions := e.Lab.Live().Since, e.Lab.Live().Totals.Actions
	e.stopProblemWatch = e.Lab.OnMoment(func(s *audit.State) {
		if s.Since != since && !wasReset(s) { // a new lab, which counts its actions from 0
			since, actions = s.Since, 0
		}
		if s.Since != since || s.Totals.Actions != actions {
			e.Problem = ""
			e.stopProblemWatch()
		}
	})
}

func wasReset(s *audit.State) bool {
	return len(s.Log) > 0 && s.Log[0].Fact != nil && s.Log[0].Fact.Reason == protocol.ReasonReset
}

// wordedErrors gives the string for each error that is not a refusal. The first that matches wins.
var wordedErrors = []struct {
	err error
	key string
}{
	{control.ErrInterrupted, "error.interrupted"},
	{session.ErrBusy, "error.busy"},
	{script.ErrStalled, "error.stalled"},
	{session.ErrNothingToRun, "error.nothing"},
	{script.ErrDamaged, "error.damaged"},
	{script.ErrTooLarge, "error.large"},
	{script.ErrNewer, "error.newer"},
	{reader.ErrOutboxFull, "error.outbox"},
	{reader.ErrUnacknowledged, "error.unacknowledged"},
}

// Explain says, in the learner's language, what went wrong and what to do. Backticks in the text mark code.
// It never quotes the error's own message, which is English and written for programmers.
func (e *Env) Explain(err error) string {
	for _, worded := range wordedErrors {
		if errors.Is(err, worded.err) {
			return e.T(worded.key)
		}
	}
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok && e.Has("refusal."+string(refusal.Code)) {
		return e.refusal(refusal.Code, refusal.Details)
	}
	return e.T("error.unknown")
}

func (e *Env) refusal(code protocol.RefusalCode, d protocol.RefusalDetails) string {
	key := "refusal." + string(code)
	if code == protocol.RefusedOutOfRange && d.Range.OrZero {
		key += ".or-zero"
	}
	args := []i18n.Arg{
		i18n.S("field", Quote(d.Field)), i18n.S("value", Quote(d.Value)),
		i18n.N("min", d.Range.Min), i18n.N("max", d.Range.Max), i18n.S("choices", strings.Join(d.Choices, ", ")),
		i18n.N("size", d.Size), i18n.N("limit", d.Limit), i18n.S("room", RoomNumber(d.Room)),
	}
	if d.Reader == "" {
		return e.T(key, args...)
	}
	return e.About(d.Reader, key, args...)
}
