package check

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/sselab/app/capture"
)

// finding is what package capture found, with the body in which it found it.
type finding struct {
	capture.Finding
	body []byte
}

func (s *session) judgeHead(r response) []finding {
	head := capture.Head{Status: r.status, Header: r.header}
	if s.Method != http.MethodGet && r.status/100 == 2 && r.status != http.StatusNoContent {
		head.Status = http.StatusOK // only fetch can send this request, and it takes any success
	}
	return inBody(nil, capture.JudgeHead(head))
}

// isRefusal says whether the findings about a head mean that there is no stream behind it.
func isRefusal(findings []finding) bool {
	return hasFailure(findings, capture.Headers) || len(findings) > 0 && findings[0].Kind == capture.Redirect
}

func hasFailure(findings []finding, id capture.Check) bool {
	return slices.ContainsFunc(
		findings,
		func(f finding) bool { return f.Check() == id && f.Severity() == capture.Failure },
	)
}

// judgeBody judges the real bytes. A finding may quote a part of a line, and so a part of a secret, so its quotation
// is taken from a copy in which the secrets are hidden.
func (w *words) judgeBody(body []byte, end capture.End) []finding {
	found := capture.JudgeBody(body, end)
	if masked := w.secrets.hide(string(body)); masked != string(body) {
		for _, safe := range capture.JudgeBody([]byte(masked), end) {
			isSame := func(f capture.Finding) bool { return f.Kind == safe.Kind && f.Line == safe.Line }
			if at := slices.IndexFunc(found, isSame); at >= 0 {
				found[at].Quote = safe.Quote
			}
		}
	}
	return inBody(body, found)
}

func inBody(body []byte, found []capture.Finding) (findings []finding) {
	for _, f := range found {
		findings = append(findings, finding{f, body})
	}
	return findings
}

// judgeStream judges each body that a reader has kept. The last frame of an open stream counts as unfinished only if
// its blank line is overdue.
func (s *session) judgeStream(v view) (findings []finding) {
	raw, start := v.wholeLines(), 0
	for _, b := range append(slices.Clip(v.bounds), bounds{end: v.size, clean: s.isOverdue(v)}) {
		end := capture.StillOpen
		if b.clean && b.end <= len(raw) {
			end = capture.Ended
		}
		if stop := min(b.end, len(raw)); stop > start {
			findings = append(findings, s.judgeBody(raw[start:stop], end)...)
			start = stop
		}
	}
	if v.size > len(raw) && v.last.endedCleanly() {
		findings = append(findings, s.judgeBody(v.lastFrames(), capture.Ended)...)
	}
	return findings
}

func (s *session) isOverdue(v view) bool {
	if v.unfinishedSince.IsZero() || v.cutFromBurst || time.Since(v.unfinishedSince) < s.Limits.Late {
		return false
	}
	// A large event may still be on its way over a slow link.
	return time.Since(v.lastByte) >= s.Limits.Late || len(v.content(0)) == 0
}

// lastFrames returns the whole frames at the end of a long stream.
func (v view) lastFrames() []byte {
	for _, blank := range []string{"\n\n", "\r\n\r\n", "\r\r"} {
		if _, after, found := bytes.Cut(v.tail, []byte(blank)); found {
			return after
		}
	}
	return nil
}

// fromFindings makes the result of one check, led by its worst finding. It has no outcome if nothing is wrong.
func (w *words) fromFindings(id capture.Check, findings []finding) (result Result) {
	findings = slices.DeleteFunc(slices.Clone(findings), func(f finding) bool { return f.Check() != id })
	slices.SortStableFunc(findings, func(a, b finding) int { return int(b.Severity() - a.Severity()) })
	var told []capture.Kind
	for _, f := range findings {
		if slices.Contains(told, f.Kind) {
			continue
		}
		told = append(told, f.Kind)
		f.Quote = w.secrets.hide(f.Quote)
		one := Result{Outcome: Pass, Message: f.Text(w.catalog), Lesson: f.Lesson()}
		if f.Severity() != capture.Note {
			one.Outcome, one.Cause = Warn, f.Advice(w.catalog)
		}
		if f.Severity() == capture.Failure {
			one.Outcome = Fail
		}
		if f.Line > 0 && len(told) == 1 && one.Outcome != Pass {
			one.Bytes = []Excerpt{w.linesAround(f.body, f.Line)}
		}
		result = result.and(one)
	}
	return result
}

// and adds a result that is no worse than this one.
func (r Result) and(other Result) Result {
	if r.Outcome == "" {
		return other
	}
	r.Message = strings.TrimSpace(r.Message + " " + other.Message)
	r.Cause = strings.TrimSpace(r.Cause + " " + other.Cause)
	return r.withBytes(other.Bytes...)
}
