package classtest

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// Stream is a board's stream. It is closed when the test ends.
type Stream struct {
	Header http.Header
	t      testing.TB
	body   io.Closer
	lines  *bufio.Scanner
}

// Event is one event of a board's stream. Its name is empty once the stream has ended.
type Event struct{ ID, Name, Data string }

// Events opens the stream with the teacher's key, from a cursor that may be empty.
func (c Class) Events(cursor string) *Stream {
	c.t.Helper()
	return OpenStream(c.t, c.URL("/events"), c.Key, "Last-Event-ID", cursor)
}

// OpenStream opens a stream, which must not be refused.
func OpenStream(t testing.TB, url, bearer string, headers ...string) *Stream {
	t.Helper()
	response := send(t, http.MethodGet, url, bearer, "", headers...) //nolint:bodyclose // the stream owns it
	s := &Stream{response.Header, t, response.Body, bufio.NewScanner(response.Body)}
	t.Cleanup(s.Close)
	if response.StatusCode != http.StatusOK {
		t.Fatalf("the stream was refused with %s", response.Status)
	}
	return s
}

// Close hangs up.
func (s *Stream) Close() { _ = s.body.Close() }

// Next waits for an event, or for the end.
func (s *Stream) Next() (e Event) {
	s.t.Helper()
	watchdog := time.AfterFunc(patience, s.Close)
	defer func() {
		if !watchdog.Stop() {
			s.t.Fatal("the stream has been silent for too long")
		}
	}()
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); {
		case field == "id":
			e.ID = value
		case field == "event":
			e.Name = value
		case field == "data":
			e.Data = value
		case s.lines.Text() == "" && e.Name != "":
			return e
		}
	}
	return Event{}
}

// Await skips to the next event with that name. An empty name waits for the end.
func (s *Stream) Await(name string) Event {
	s.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		if e := s.Next(); e.Name == name {
			return e
		} else if e.Name == "" {
			break
		}
	}
	s.t.Fatalf("the stream brought no event %q", name)
	return Event{}
}
