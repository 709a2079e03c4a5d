package examplestest

import (
	"bufio"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

const (
	askAbout17 = `{"room":"ticket-17"}`
	// firstAnswer is what a server's assistant writes when it is first asked about ticket-17.
	firstAnswer = "Hello!\n\nWe have looked into “Cannot sign in”, and here is what to do:\n\n" +
		"- reload the page;\n- try once more;\n- write to us if that does not help.\n\nHave a good day 🙂"
	quickTokens = "TOKEN_MS=1"
	// noTokens keeps a draft in progress for as long as a test lasts.
	noTokens = "TOKEN_MS=3600000"
)

// ask returns an answer's stream, after its start event, and the draft's path.
func (s *Server) ask(headers ...string) (*stream, string) {
	s.t.Helper()
	response := s.send(http.MethodPost, "/drafts", askAbout17, headers)
	s.t.Cleanup(func() { _ = response.Body.Close() })
	answer := &stream{s.t, response.Header, bufio.NewReader(response.Body), response.Body}
	return answer, "/drafts/" + decode[struct{ ID string }](s.t, answer.want("start").data).ID
}

// text reads to the end of a stream, and returns the text of its tokens and its last event.
func (s *stream) text() (text string, last event) {
	for e, open := s.read(); open; e, open = s.read() {
		if last = e; e.name == "token" {
			text += decode[struct{ Text string }](s.t, e.data).Text
		}
	}
	return text, last
}

func streamsAndResumesAnAnswer(t *testing.T, s *Server) {
	s.restartWith(quickTokens)
	token := decode[struct{ Token string }](t, s.Do(http.MethodGet, "/token", "", asAlice).Body).Token
	bearer := "Authorization: Bearer " + token
	cut, path := s.ask(bearer)
	first := cut.want("token")
	_ = cut.body.Close()

	rest, last := s.open(path, bearer, resumeFrom(first.id)).text()
	lastID, _ := strconv.Atoi(last.id)
	if first.data != `{"text":"Hello!"}` || "Hello!"+rest != firstAnswer || cut.header.Get("Location") != path {
		t.Errorf("after %q came %q; the headers are %v", first, rest, cut.header)
	}
	if last.name != "done" || decode[struct{ Tokens int }](t, last.data).Tokens != lastID-1 {
		t.Errorf("the last event is %q", last)
	}
	if status := s.Do(http.MethodGet, path, "", bearer, resumeFrom(last.id)).Status; status != http.StatusNoContent {
		t.Errorf("a reader who has everything got %d", status)
	}
	second, _ := s.ask(bearer)
	if text, _ := second.text(); text == firstAnswer {
		t.Error("a second POST gave the same text")
	}
}

func endsAFailedAnswerWithAnEvent(t *testing.T, s *Server) {
	s.restartWith(quickTokens, "FAIL_AFTER=3")
	answer, _ := s.ask(asAlice)
	if text, last := answer.text(); text != "Hello!\n\nWe" || last.name != "error" {
		t.Errorf("got %q, and then %q", text, last)
	}
}

func stopsAndLimitsDrafts(t *testing.T, s *Server) {
	s.restartWith(noTokens)
	answer, path := s.ask(asAlice)
	others := make([]*stream, 3)
	for i := range others {
		others[i], _ = s.ask(asAlice)
	}
	for _, c := range []struct {
		method, path, body string
		headers            []string
		status             int
	}{
		{"POST", "/drafts", askAbout17, []string{asAlice}, 429},
		{"POST", "/drafts", askAbout17, []string{"Authorization: Bearer demo-alice"}, 401},
		{"POST", "/drafts", askAbout17, []string{asBoris}, 403},
		{"POST", "/drafts", "{", []string{asAlice}, 400},
		{"POST", "/drafts", "null", []string{asAlice}, 400},
		{"GET", "/drafts", "", []string{asAlice}, 405},
		{"GET", path, "", []string{asBoris}, 404},
		{"DELETE", path, "", []string{asBoris}, 404},
		{"GET", path, "", []string{asAlice, resumeFrom("1")}, 400},
		{"GET", path, "", []string{asAlice, resumeFrom("-1")}, 400},
		{"DELETE", path, "", []string{asAlice}, 204},
		{"DELETE", path, "", []string{asAlice}, 204},
	} {
		if got := s.Do(c.method, c.path, c.body, c.headers...); got.Status != c.status {
			t.Errorf("%s %s with %v: got %d %s, want %d", c.method, c.path, c.headers, got.Status, got.Body, c.status)
		}
	}
	if _, last := answer.text(); last.name != "cancelled" || last.data != `{"tokens":0}` {
		t.Errorf("after DELETE came %q", last)
	}
	s.ask(asAlice) // there is room again
	s.Do(http.MethodPost, "/logout", "", asAlice)
	others[0].want("cancelled")
}

func compressesWithoutHoldingEventsBack(t *testing.T, s *Server) {
	s.restartWith("GZIP=1")
	response := s.send(http.MethodGet, "/events", "", []string{asAlice}) // Go's client asks for gzip, and unpacks it
	defer response.Body.Close()
	packed := &stream{t, response.Header, bufio.NewReader(response.Body), response.Body}
	plain := s.open("/events", asAlice, "Accept-Encoding: identity")
	s.Post("/tickets/ticket-17/replies", "")
	for _, alice := range []*stream{packed, plain} {
		alice.want("cursor")
		alice.want("notification")
	}
	if !response.Uncompressed {
		t.Error("the stream was not compressed")
	}
}

func streamsTokensWithNoLastEvent(t *testing.T, s *Server) {
	body := s.Do(http.MethodPost, "/drafts", askAbout17, asAlice).Body
	if !strings.HasSuffix(body, "event: token\ndata: {\"text\":\" 🙂\"}") {
		t.Errorf("the answer is %s", body)
	}
}
