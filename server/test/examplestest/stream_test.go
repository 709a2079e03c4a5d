package examplestest

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"example.com/sselab/app/protocol"
)

const (
	asAlice = "Cookie: session=demo-alice"
	asBoris = "Cookie: session=demo-boris"
)

func resumeFrom(cursor string) string { return "Last-Event-ID: " + cursor }

type event struct{ id, name, data string }

type stream struct {
	t      testing.TB
	header http.Header
	lines  *bufio.Reader
	body   io.Closer
}

func (s *Server) open(path string, headers ...string) *stream {
	s.t.Helper()
	response := s.send(http.MethodGet, path, "", headers)
	s.t.Cleanup(func() { _ = response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		s.t.Fatalf("GET %s: %s", path, response.Status)
	}
	return &stream{s.t, response.Header, bufio.NewReader(response.Body), response.Body}
}

// read returns the next whole event, or false once the server has ended the stream.
func (s *stream) read() (e event, ok bool) {
	for {
		line, err := s.lines.ReadString('\n')
		if err != nil {
			if strings.Contains(err.Error(), "Client.Timeout") {
				s.t.Fatal("the stream brought nothing more, and did not end")
			}
			return event{}, false
		}
		switch field, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": "); field {
		case "id":
			e.id = value
		case "event":
			e.name = value
		case "data":
			e.data = value
		case "":
			if e.data != "" {
				return e, true
			}
		}
	}
}

func (s *stream) want(name string) event {
	s.t.Helper()
	e, _ := s.read()
	if e.name != name {
		s.t.Fatalf("got %.200q, want a %s event", e, name)
	}
	return e
}

// replay returns the ids of the notifications with which a stream begins, and the event that follows them.
func (s *stream) replay() (ids []uint64, greeting event) {
	s.t.Helper()
	for {
		e, _ := s.read()
		if e.name != protocol.EventNotification {
			return ids, e
		}
		ids = append(ids, decode[protocol.Notification](s.t, e.data).ID)
	}
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return value
}
