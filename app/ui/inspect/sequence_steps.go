package inspect

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/i18n"
	"example.com/sselab/app/protocol"
	"example.com/sselab/app/ui/frames"
	"example.com/sselab/app/ui/kit"
	"example.com/sselab/app/ui/narrate"
)

// actor is a lifeline.
type actor string

const (
	browser actor = "browser"
	link    actor = "link"
	server  actor = "server"
)

// stepKind says how a step is drawn.
type stepKind string

const (
	requestStep  stepKind = "request"
	responseStep stepKind = "response"
	framesStep   stepKind = "frames"
	lostStep     stepKind = "lost"
	rereadStep   stepKind = "reread"
	cutStep      stepKind = "cut"
	waitStep     stepKind = "wait"
	noteStep     stepKind = "note"
)

// tone is a colour class, which only stresses what the words say.
type tone string

const (
	plain tone = ""
	quiet tone = "muted"
	warn  tone = "warn"
	bad   tone = "bad"
)

// step is an arrow, or with no end a note on a lifeline.
type step struct {
	at       int64
	kind     stepKind
	from, to actor
	tone     tone
	text     func() string // only the steps in sight are worded

	source    string // of a request: its EventSource
	unawaited bool   // it is a reconnect, and the wait before it has not been logged yet
}

// ofPage says whether the page recorded the step, and not the server.
func (s step) ofPage() bool { return s.from == browser && s.to == "" || s.kind == rereadStep }

// tracer turns the log into one reader's steps.
type tracer struct {
	env    *kit.Env
	view   *audit.State
	reader protocol.Reader
	blind  bool
	gists  *gists
	// answersOnly leaves out the streams of notifications.
	answersOnly bool

	steps   []step
	entry   *audit.Entry
	waiting int    // 1 + the index of the wait that the next request will end
	source  string // of the last request
}

func (t *tracer) trace() []step {
	t.gists.sweep()
	for i := range t.view.Log {
		t.entry = &t.view.Log[i]
		f := t.entry.Fact
		switch {
		case f == nil, f.Reader != "" && f.Reader != t.reader, t.answersOnly && !narrate.BearsOnAnswers(t.entry):
		case f.Stream == 0:
			t.draw(f, nil)
		default:
			if s := t.view.Stream(f.Stream); s != nil && s.Request.Origin == protocol.FromPage {
				t.draw(f, s)
			} else if s := t.view.DraftStream(f.Stream); s != nil && s.Request.Source != "" {
				t.draw(f, s)
			}
		}
	}
	// An entry for a run of writes stands where the first of them does.
	slices.SortStableFunc(t.steps, func(a, b step) int { return cmp.Compare(a.at, b.at) })
	return t.steps
}

func (t *tracer) words(key string, args ...i18n.Arg) func() string {
	return func() string { return t.env.T("seq."+key, args...) }
}

func (t *tracer) add(kind stepKind, from, to actor, tone tone, text func() string) {
	t.steps = append(t.steps, step{at: t.entry.At, kind: kind, from: from, to: to, tone: tone, text: text})
}

// note is left out of a blind view if only the link would know it.
func (t *tracer) note(at actor, tone tone, key string, args ...i18n.Arg) {
	if at != link || !t.blind {
		t.add(noteStep, at, "", tone, t.words(key, args...))
	}
}

// seenLink is the link as the view may know it: a client cannot tell it from the server.
func (t *tracer) seenLink() actor {
	if t.blind {
		return server
	}
	return link
}

func (t *tracer) request(s *audit.Stream) {
	reconnect := s.Request.Source == t.source
	unawaited := reconnect && t.waiting == 0
	if t.waiting > 0 && (reconnect || t.source == "") {
		wait := &t.steps[t.waiting-1]
		wait.text, t.waiting = t.waited(t.entry.At-wait.at), 0
	}
	t.source = s.Request.Source
	to, key := server, "request"
	if s.Held || s.Response != nil && s.Response.By == protocol.ByLink {
		to = t.seenLink()
	}
	switch {
	case s.Request.FromQuery:
		key = "request.query"
	case s.Request.Cursor != "":
		key = "request.cursor"
	}
	t.add(requestStep, browser, to, plain, t.words(key, i18n.S("cursor", frames.Excerpt(s.Request.Cursor))))
	request := &t.steps[len(t.steps)-1]
	request.source, request.unawaited = t.source, unawaited
}

func (t *tracer) response(r *protocol.Response) {
	from, key, tone := server, "response", plain
	if r.By == protocol.ByLink {
		from = t.seenLink()
	}
	switch {
	case r.Status != 200:
		key, tone = "response.error", bad
	case r.By == protocol.ByLink:
		key, tone = "response.empty", warn
	}
	t.add(responseStep, from, browser, tone, t.words(key, i18n.N("status", r.Status)))
}

func (t *tracer) cut(why protocol.Reason) {
	from, to := server, browser
	switch {
	case why == protocol.ReasonRefused, why == protocol.ReasonHoldOver: // the response has said it all
		return
	case why == protocol.ReasonClientGone:
		from, to = browser, server
	case endedByLink(why):
		from = t.seenLink()
	}
	t.add(cutStep, from, to, bad, func() string { return "✕ " + ending(t.env, why, t.blind) })
}

func times(n int) string {
	if n < 2 {
		return ""
	}
	return " ×" + strconv.Itoa(n)
}
