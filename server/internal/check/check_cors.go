package check

import (
	"context"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// cors fails if a page on the given origin could not connect, or could not resume with fetch. It follows the CORS
// rules of the Fetch standard.
type cors struct{}

func (cors) about() about {
	return about{id: "cors", lesson: "reconnect", needs: []need{needStream, needOtherOrigin}}
}

func needOtherOrigin(s *session) error {
	if s.Origin == "" {
		return s.because("cors.needs-origin")
	}
	if origin, err := url.Parse(s.Origin); err == nil && sameOrigin(origin, s.URL) {
		return s.because("cors.same-origin")
	}
	return nil
}

func (c cors) run(ctx context.Context, s *session) (Result, error) {
	origin := text("origin", s.quote(s.Origin))
	r := s.attach(ctx, readerOptions{origin: s.Origin})
	if !r.view().hasAnswer() && s.Publish != nil {
		_, _ = s.publisher.publish(ctx, "") // the head may come only with an event
	}
	s.await(ctx, s.Limits.Patience, func() bool { return r.view().hasAnswer() })
	head := r.view().first
	r.close()
	problem := c.originProblem(s, head.header)
	switch {
	case !head.hasHead():
		return Result{}, s.because("skip.no-second-stream", text("why", s.explain(context.DeadlineExceeded, s.URL)))
	case head.status == http.StatusTooManyRequests:
		return Result{}, s.because("skip.second-refused", number("status", head.status))
	case !s.accepts(head):
		problem = s.say("cors.status", number("status", head.status))
	}
	if problem != "" {
		return s.fail("cors.connect", origin, text("problem", problem)).withBytes(s.headExcerpt(head)), nil
	}

	own := c.headersToAllow(s)
	type preflight struct {
		messageKey string
		names      []string
	}
	var preflights []preflight
	if len(own) > 0 || !isSimpleMethod(s.Method) {
		preflights = append(preflights, preflight{"cors.preflight", own})
	}
	if s.Method == http.MethodGet || s.witness.view().cursor != "" { // a one-off answer with no ids is never resumed
		preflights = append(preflights, preflight{"cors.resume", append(slices.Clip(own), "last-event-id")})
	}
	for _, p := range preflights {
		answer, err := c.preflight(ctx, s, p.names)
		if err != nil {
			return Result{}, err
		}
		if problem := c.preflightProblem(s, answer, p.names); problem != "" {
			return s.fail(p.messageKey, origin, text("problem", problem)).withBytes(s.headExcerpt(answer)), nil
		}
	}
	return s.pass("cors.good", origin), nil
}

func isSimpleMethod(method string) bool { return method == http.MethodGet || method == http.MethodPost }

var (
	// needsNoPermission matches the headers that are safelisted, or that the browser and not the page sets.
	needsNoPermission = regexp.MustCompile(`^(accept.*|content-language|content-length|connection|cookie|dnt|host|` +
		`origin|referer|user-agent|sec-.*|priority|pragma|cache-control|te|last-event-id|content-type)$`)
	simpleContentType = regexp.MustCompile(`(?i)^(text/plain|multipart/form-data|application/x-www-form-urlencoded)\b`)
)

// headersToAllow returns the names of the user's headers that a browser would ask about.
func (cors) headersToAllow(s *session) (names []string) {
	for name := range s.Header {
		if name = strings.ToLower(name); !needsNoPermission.MatchString(name) {
			names = append(names, name)
		}
	}
	if kind := s.Header.Get("Content-Type"); kind != "" && !simpleContentType.MatchString(kind) {
		names = append(names, "content-type")
	}
	return names
}

// preflight sends what a browser sends: no credentials, and none of the page's headers.
func (cors) preflight(ctx context.Context, s *session, names []string) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, s.Limits.Patience)
	defer cancel()
	header := http.Header{"Origin": {s.Origin}, "Access-Control-Request-Method": {s.Method}, "Accept": {"*/*"}}
	if len(names) > 0 {
		header.Set("Access-Control-Request-Headers", strings.Join(slices.Sorted(slices.Values(names)), ","))
	}
	address := *s.URL
	address.User = nil
	request := newRequest(ctx, http.MethodOptions, &address, "", header, nil)
	if host := s.Header.Get("Host"); host != "" {
		request.Host = host
	}
	client := s.network.newClient(false)
	defer client.close()
	answer, err := client.Transport.RoundTrip(request) // a browser follows no redirect here
	if err != nil {
		return response{}, s.because("cors.no-answer", text("why", s.explain(err, s.URL)))
	}
	_ = answer.Body.Close()
	return response{status: answer.StatusCode, protocol: answer.Proto, header: answer.Header}, nil
}

func sendsCookies(s *session) bool { return s.Header.Get("Cookie") != "" }

func (cors) originProblem(s *session, header http.Header) string {
	switch allowed := strings.Join(header.Values("Access-Control-Allow-Origin"), ", "); {
	case allowed == "":
		return s.say("cors.no-header")
	case allowed == "*" && sendsCookies(s):
		return s.say("cors.wildcard")
	case allowed != "*" && allowed != s.Origin:
		return s.say("cors.other-origin", text("allowed", s.quote(allowed)))
	case sendsCookies(s) && header.Get("Access-Control-Allow-Credentials") != "true":
		return s.say("cors.no-credentials")
	}
	return ""
}

func (c cors) preflightProblem(s *session, answer response, names []string) string {
	if answer.status/100 != 2 {
		return s.say("cors.status", number("status", answer.status))
	}
	if problem := c.originProblem(s, answer.header); problem != "" {
		return problem
	}
	allows := func(header, wanted string) bool {
		for item := range strings.SplitSeq(strings.Join(answer.header.Values(header), ","), ",") {
			if item = strings.TrimSpace(item); strings.EqualFold(item, wanted) || item == "*" && !sendsCookies(s) {
				return true
			}
		}
		return false
	}
	if !isSimpleMethod(s.Method) && !allows("Access-Control-Allow-Methods", s.Method) {
		return s.say("cors.not-listed", text("header", "Access-Control-Allow-Methods"), text("name", s.Method))
	}
	for _, name := range names {
		if !allows("Access-Control-Allow-Headers", name) {
			return s.say("cors.not-listed", text("header", "Access-Control-Allow-Headers"), text("name", name))
		}
	}
	return ""
}
