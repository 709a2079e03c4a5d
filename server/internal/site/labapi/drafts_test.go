package labapi_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/assistant"
	"example.com/sselab/server/test/labtest"
	"example.com/sselab/server/test/require"
)

const order17 = `{"room":"ticket-17"}`

func quickDrafts(s server) *labtest.Lab {
	l := s.NewLab()
	l.Do(`{"do":"preset","name":"production"}`, set(`"tokenMs":5`))
	return l
}

func bearer(l *labtest.Lab, r protocol.Reader) string {
	return "Authorization: Bearer " + l.Sessions.Of(r)
}

// draftResponse is a draft's stream, read to its end.
type draftResponse struct {
	location, text string
	last           eventstream.Event
	err            error
}

func readDraft(l *labtest.Lab, method, path, body string, headers ...string) draftResponse {
	l.T.Helper()
	response, err := l.Send(method, path, body, append(headers, bearer(l, alice))...)
	if err != nil {
		l.T.Fatal(err)
	}
	defer response.Body.Close()
	bytes, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK || response.Header.Get("Content-Type") != "text/event-stream" {
		l.T.Fatalf("got %s, %s", response.Status, bytes)
	}
	read := draftResponse{location: response.Header.Get("Location"), err: err}
	for _, read.last = range new(eventstream.Parser).Feed(bytes) {
		var token protocol.DraftToken
		_ = json.Unmarshal([]byte(read.last.Data), &token)
		read.text += token.Text
	}
	return read
}

func draftText(lang string, earlier int) string {
	return strings.Join(assistant.Tokens(lang, ticket17, earlier), "")
}

func TestACutDraftIsResumedAndASecondPostIsAnotherDraft(t *testing.T) {
	overEachTransport(t, func(t *testing.T, s server) {
		l := quickDrafts(s)
		for earlier, c := range []struct {
			fields string
			broken bool
		}{{`"abrupt":false`, false}, {`"abrupt":true`, true}} {
			l.Do(`{"do":"cut","reader":"alice","after":20,` + c.fields + `}`)
			first := readDraft(l, http.MethodPost, l.Path+"/alice/drafts", `{"room":"ticket-17","lang":"ru","x":1}`)
			if first.last.LastEventID != "20" || (first.err != nil) != c.broken {
				t.Fatalf("%s: got %+v", c.fields, first)
			}
			rest := readDraft(l, http.MethodGet, first.location, "", "Last-Event-ID: 20")
			if first.text+rest.text != draftText("ru", earlier) || rest.last.Type != "done" || rest.err != nil {
				t.Errorf("%s: got %+v, then %+v", c.fields, first, rest)
			}
			atTheEnd := "Last-Event-ID: " + rest.last.LastEventID
			over := l.Call(http.MethodGet, first.location, "", bearer(l, alice), atTheEnd)
			wantStatus(t, over, http.StatusNoContent)
		}
	})
}

func TestADraftEndsWithAnEventThatSaysHow(t *testing.T) {
	l := quickDrafts(start(t, setup{}))
	l.Do(`{"do":"crash","reader":"alice","after":3}`)
	if got := readDraft(l, http.MethodPost, l.Path+"/alice/drafts", order17).last; got.Type != "error" ||
		got.LastEventID != "4" {
		t.Errorf("after a crash: %+v", got)
	}

	l.Do(set(`"tokenMs":1000`))
	created := l.Call(http.MethodPost, l.Path+"/alice/drafts", order17, bearer(l, alice), "Accept: application/json")
	wantStatus(t, created, http.StatusCreated)
	path := l.Path + "/alice/drafts/" + labtest.Decode[protocol.DraftCreated](t, created).ID
	for range 2 {
		wantStatus(t, l.Call(http.MethodDelete, path, "", bearer(l, alice)), http.StatusNoContent)
	}
	if got := readDraft(l, http.MethodGet, path, "").last; got.Type != "cancelled" {
		t.Errorf("after DELETE: %+v", got)
	}
}

func TestADraftOpensOnlyToItsOwnReader(t *testing.T) {
	s := start(t, setup{})
	l, other := quickDrafts(s), s.NewLab()
	path := readDraft(l, http.MethodPost, l.Path+"/alice/drafts", order17).location
	for _, method := range []string{http.MethodGet, http.MethodDelete} {
		for _, header := range []string{bearer(l, boris), bearer(other, alice), l.Bearer(), "Authorization: Bearer"} {
			labtest.WantError(t, l.Call(method, path, "", header), http.StatusUnauthorized, "Bearer TOKEN")
		}
		asBoris := strings.Replace(path, "/alice/", "/boris/", 1)
		labtest.WantError(t, l.Call(method, asBoris, "", bearer(l, boris)), http.StatusNotFound, "no such draft")
	}
}

func TestABadRequestForADraftSaysWhatIsWrong(t *testing.T) {
	l := quickDrafts(start(t, setup{}))
	drafts := l.Path + "/alice/drafts"
	post := func(body string) labtest.Answer { return l.Call(http.MethodPost, drafts, body, l.Cookie(alice)) }
	labtest.WantError(t, post(""), http.StatusBadRequest, "names a room")
	labtest.WantError(t, post(`{"room":"ticket-99"}`), http.StatusBadRequest, "room must be one of")
	labtest.WantError(t, post(`{"room":"ticket-42"}`), http.StatusForbidden, "may not enter")
	labtest.WantError(t, post(strings.Repeat(" ", 1<<17)), http.StatusRequestEntityTooLarge, "too large")
	for _, route := range []string{"drafts", "drafts?page=0.a"} {
		labtest.WantError(t, l.Get(alice, route), http.StatusMethodNotAllowed, "takes POST")
	}

	path := readDraft(l, http.MethodPost, drafts, "\ufeff"+order17).location
	for _, cursor := range []string{"x", "-1", "999"} {
		answer := l.Call(http.MethodGet, path, "", l.Cookie(alice), "Last-Event-ID: "+cursor)
		labtest.WantError(t, answer, http.StatusBadRequest, "Last-Event-ID must be")
	}
	l.Do(offline)
	labtest.WantError(t, post(order17), http.StatusBadGateway, "offline")
}

func TestASandboxedFrameMayCallTheRoutesOfDrafts(t *testing.T) {
	l := quickDrafts(start(t, setup{}))
	for route, want := range map[string]string{"/alice/drafts": "POST", "/alice/drafts/ID": "DELETE, GET"} {
		header := l.Call(http.MethodOptions, l.Path+route, "", "Origin: null").Header
		if header.Get("Access-Control-Allow-Methods") != want || header.Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("%s: %v", route, header)
		}
	}
	answer := l.Call(http.MethodPost, l.Path+"/alice/drafts", order17, "Origin: null", bearer(l, alice))
	if answer.Status != http.StatusOK || answer.Header.Get("Access-Control-Expose-Headers") != "Location" {
		t.Errorf("got %+v", answer)
	}
	withCookie := l.Call(http.MethodPost, l.Path+"/alice/drafts", order17, "Origin: null", l.Cookie(alice))
	wantStatus(t, withCookie, http.StatusUnauthorized)
}

func TestAnIndependentClientReadsAndResumesADraft(t *testing.T) {
	node := require.Program(t, "node")
	parser, _ := filepath.Abs("../../../../.tools/npm/node_modules/eventsource-parser/dist/stream.js")
	if _, err := os.Stat(parser); errors.Is(err, os.ErrNotExist) {
		require.Missing(t, "eventsource-parser is not installed; run make npm")
	}
	l := quickDrafts(start(t, setup{}))
	l.Do(`{"do":"split","reader":"alice","lines":true,"letters":true}`,
		`{"do":"cut","reader":"alice","after":20,"abrupt":true}`)
	client := exec.CommandContext(t.Context(), node, "testdata/draft_client.mjs",
		parser, l.URL+l.Path+"/alice/drafts", l.Sessions.Of(alice))
	output, err := client.CombinedOutput()
	if want := "resumed\n" + draftText("en", 0) + "\n"; err != nil || string(output) != want {
		t.Errorf("%v: got %s\nwant %s", err, output, want)
	}
}
