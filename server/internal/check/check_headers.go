package check

import (
	"context"
	"net/http"
	"regexp"
	"strings"

	"example.com/sselab/app/capture"
)

// headers fails if a browser would refuse the response. It warns if the response may be cached or buffered, or if no
// first byte comes.
type headers struct{}

func (headers) about() about { return about{id: "headers", lesson: "open-response"} }

// proxyName matches a Server header that shows a proxy, which would have removed X-Accel-Buffering.
var proxyName = regexp.MustCompile(`(?i)nginx|openresty|tengine|angie|cloudflare`)

func (h headers) run(ctx context.Context, s *session) (Result, error) {
	v := s.firstWitness.view()
	findings := s.judgeHead(v.first)
	result := s.fromFindings(capture.Headers, findings)
	if isRefusal(findings) {
		return h.refused(s, v, result), nil
	}
	if h.lacksFirstByte(ctx, s, v) {
		result = result.and(s.warn("headers.no-first-byte", seconds("late", s.Limits.Late)))
	}
	header := v.first.header
	isProxied := proxyName.MatchString(header.Get("Server")) || header.Get("Via") != ""
	if !isProxied && !strings.EqualFold(header.Get("X-Accel-Buffering"), "no") {
		unprotected := s.warn("headers.may-buffer")
		unprotected.Lesson = "buffering"
		result = result.and(unprotected)
	}
	if result.Outcome == "" {
		return s.pass("headers.good"), nil
	}
	return result.withBytes(s.headExcerpt(v.first)), nil
}

func (headers) refused(s *session, v view, result Result) Result {
	isPage := strings.Contains(v.first.header.Get("Content-Type"), "html") && v.first.status == http.StatusOK
	switch status := v.first.status; {
	case status/100 == 3 && v.first.redirected:
		result = s.fail("headers.redirect-loop")
	case status == http.StatusUnauthorized, status == http.StatusForbidden, isPage:
		result.Cause += " " + s.say("headers.sign-in")
	}
	result.Outcome = Fail
	return result.withBytes(s.headExcerpt(v.first), s.excerpt(s.say("bytes.body"), v, 0))
}

// lacksFirstByte asks a second time, since the first request may have met a server that was still warming up.
func (headers) lacksFirstByte(ctx context.Context, s *session, v view) bool {
	greeted := !s.flow.lateHead && !v.first.firstByte.IsZero() && v.first.firstByte.Before(s.flow.settled)
	if greeted || s.Method != http.MethodGet || s.flow.held != nil {
		return false
	}
	r := s.open(readerOptions{})
	return !s.await(ctx, s.Limits.Late, func() bool { return r.view().size > 0 || r.view().done })
}
