package labtest

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
)

// Stream is an open event stream. It reads only when asked to.
type Stream struct {
	Response *http.Response
	t        testing.TB
	body     *bufio.Reader
}

// Open connects a reader, and reads the opening comment.
func (l *Lab) Open(r protocol.Reader, headers ...string) *Stream {
	l.T.Helper()
	s := l.Attempt(r, "", headers...)()
	s.Want(": open")
	return s
}

// Resume is Open with a cursor.
func (l *Lab) Resume(r protocol.Reader, cursor string) *Stream {
	l.T.Helper()
	return l.Open(r, "Last-Event-ID: "+cursor)
}

// Attempt asks for a stream. The function that it returns waits for the head of the answer, which must be a 200.
func (l *Lab) Attempt(r protocol.Reader, query string, headers ...string) func() *Stream {
	s, answered := &Stream{t: l.T}, make(chan error, 1)
	go func() {
		var err error
		//nolint:bodyclose // it ends with the test's context
		s.Response, err = l.Send(http.MethodGet, l.Path+"/"+string(r)+"/events"+query, "",
			append(headers, l.Cookie(r))...)
		answered <- err
	}()
	return func() *Stream {
		l.T.Helper()
		select {
		case err := <-answered:
			if err != nil {
				l.T.Fatal(err)
			}
		case <-time.After(Patience):
			l.T.Fatal("the stream was never answered")
		}
		s.body = bufio.NewReader(s.Response.Body)
		if s.Response.StatusCode != http.StatusOK {
			text, _ := io.ReadAll(s.body)
			l.T.Fatalf("the stream was refused: %s %s", s.Response.Status, text)
		}
		return s
	}
}

// Close hangs up.
func (s *Stream) Close() { _ = s.Response.Body.Close() }

func (s *Stream) read() (frame string, err error) {
	defer time.AfterFunc(Patience, s.Close).Stop()
	for err == nil && !strings.HasSuffix(frame, "\n\n") {
		var line string
		line, err = s.body.ReadString('\n')
		frame += line
	}
	return strings.TrimSuffix(frame, "\n\n"), err
}

// Next returns the next frame, without its blank line.
func (s *Stream) Next() string {
	s.t.Helper()
	frame, err := s.read()
	if err != nil {
		s.t.Fatalf("the stream ended after %q: %v", frame, err)
	}
	return frame
}

// Want fails unless the next frame is this one.
func (s *Stream) Want(frame string) {
	s.t.Helper()
	if got := s.Next(); got != frame {
		s.t.Fatalf("got the frame %q, want %q", got, frame)
	}
}

// WantResync fails unless the next frame is a resync with no id.
func (s *Stream) WantResync() {
	s.t.Helper()
	s.Want("event: resync\ndata: {}")
}

// Notification returns the next frame that is no keepalive. It must be a notification.
func (s *Stream) Notification() (n protocol.Notification) {
	s.t.Helper()
	frame := s.Next()
	for frame == ": keepalive" {
		frame = s.Next()
	}
	_, data, _ := strings.Cut(frame, "\nevent: notification\ndata: ")
	if err := json.Unmarshal([]byte(data), &n); err != nil {
		s.t.Fatalf("got the frame %q, want a notification", frame)
	}
	return n
}

// WantIDs fails unless the next notifications are these, both included.
func (s *Stream) WantIDs(from, to uint64) {
	s.t.Helper()
	for id := from; id <= to; id++ {
		if got := s.Notification().ID; got != id {
			s.t.Fatalf("got notification %d, want %d", got, id)
		}
	}
}

// Rest returns the frames that remain, and fails unless the response then ends in good order.
func (s *Stream) Rest() (frames []string) {
	s.t.Helper()
	for {
		frame, err := s.read()
		if frame != "" {
			frames = append(frames, frame)
		}
		if errors.Is(err, io.EOF) {
			return frames
		}
		if err != nil {
			s.t.Fatalf("the response was cut after %d frames: %v", len(frames), err)
		}
	}
}

// WantEnd fails unless the response ends now, in good order.
func (s *Stream) WantEnd() {
	s.t.Helper()
	for _, frame := range s.Rest() {
		if frame != ": keepalive" {
			s.t.Fatalf("got the frame %q, want the end", frame)
		}
	}
}
