// Package labtest is a client of the /labs routes for tests. Its helpers fail the test on any surprise.
package labtest

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/sselab/app/protocol"
)

// Patience bounds every wait. It is long because a test machine may be very busy.
const Patience = time.Minute

// Eventually waits until the condition holds.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// Server is a running SSE Lab.
type Server struct {
	T      testing.TB
	URL    string // with the base path, and no slash after it
	Client *http.Client
}

// Answer is a response, read to its end.
type Answer struct {
	Status int
	Header http.Header
	Body   string
}

// Decode returns the answer's JSON.
func Decode[T any](t testing.TB, a Answer) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(a.Body), &value); err != nil {
		t.Fatalf("status %d, body %q: %v", a.Status, a.Body, err)
	}
	return value
}

// WantError fails unless the answer is a JSON error with that status and those words.
func WantError(t testing.TB, a Answer, status int, words string) {
	t.Helper()
	if a.Status != status || a.Header.Get("Content-Type") != "application/json" ||
		!strings.Contains(Decode[protocol.ErrorBody](t, a).Error, words) {
		t.Errorf("got %d %s, want %d and an error with %q", a.Status, a.Body, status, words)
	}
}

// Send makes a request. Each header is written "Name: value".
func (s Server) Send(method, path, body string, headers ...string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(s.T.Context(), method, s.URL+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = headerOf(headers)
	return s.Client.Do(request)
}

func headerOf(lines []string) http.Header {
	header := http.Header{}
	for _, line := range lines {
		name, value, _ := strings.Cut(line, ": ")
		header.Add(name, value)
	}
	return header
}

// Call makes a request and reads the answer. Of an event stream it reads only the head.
func (s Server) Call(method, path, body string, headers ...string) Answer {
	s.T.Helper()
	response, err := s.Send(method, path, body, headers...)
	if err != nil {
		s.T.Fatal(err)
	}
	defer response.Body.Close()
	answer := Answer{Status: response.StatusCode, Header: response.Header}
	if response.Header.Get("Content-Type") != "text/event-stream" {
		text, err := io.ReadAll(response.Body)
		if err != nil {
			s.T.Fatal(err)
		}
		answer.Body = string(text)
	}
	return answer
}

// Lab is one lab with its secrets.
type Lab struct {
	Server
	protocol.Created
	Path string
}

// NewPath returns the path of a lab that does not exist yet.
func NewPath() string { return "/labs/" + rand.Text() }

// NewLab makes a lab.
func (s Server) NewLab(headers ...string) *Lab {
	s.T.Helper()
	path := NewPath()
	answer := s.Call(http.MethodPut, path, "", headers...)
	if answer.Status != http.StatusCreated {
		s.T.Fatalf("PUT %s: %d %s", path, answer.Status, answer.Body)
	}
	return &Lab{s, Decode[protocol.Created](s.T, answer), path}
}

// Bearer is the header that carries the key.
func (l *Lab) Bearer() string { return "Authorization: Bearer " + l.Key }

// Cookie is the header that signs a reader in.
func (l *Lab) Cookie(r protocol.Reader) string { return "Cookie: session=" + l.Sessions.Of(r) }

// Try sends an action that may be refused.
func (l *Lab) Try(action string) Answer {
	l.T.Helper()
	return l.Call(http.MethodPost, l.Path+"/actions", action, l.Bearer())
}

// Do sends actions that must succeed.
func (l *Lab) Do(actions ...string) {
	l.T.Helper()
	for _, action := range actions {
		if answer := l.Try(action); answer.Status != http.StatusOK {
			l.T.Fatalf("%s: %d %s", action, answer.Status, answer.Body)
		}
	}
}

// Reply is the action that stores that many replies.
func Reply(room protocol.Room, count int) string {
	return fmt.Sprintf(`{"do":"reply","room":%q,"count":%d}`, room, count)
}

// Set is the action that changes settings, given as the inside of a JSON object.
func Set(settings string) string { return `{"do":"set","settings":{` + settings + `}}` }

// Exists says whether the server still has the lab. Asking does not count as using it.
func (l *Lab) Exists() bool {
	l.T.Helper()
	return l.Call(http.MethodGet, l.Path, "").Status == http.StatusUnauthorized
}

// State is what the server knows of the lab.
func (l *Lab) State() protocol.LabState {
	l.T.Helper()
	answer := l.Call(http.MethodGet, l.Path, "", l.Bearer())
	if answer.Status != http.StatusOK {
		l.T.Fatalf("GET %s: %d %s", l.Path, answer.Status, answer.Body)
	}
	return Decode[protocol.LabState](l.T, answer)
}

// AwaitSubscribers waits until the lab's brokers hold that many.
func (l *Lab) AwaitSubscribers(n int) {
	l.T.Helper()
	Eventually(l.T, fmt.Sprint("the lab has ", n, " subscribers"), func() bool {
		return len(l.State().Subscribers) == n
	})
}

// Get reads one of a reader's routes, such as "tickets", with that reader's cookie.
func (l *Lab) Get(r protocol.Reader, route string, headers ...string) Answer {
	l.T.Helper()
	return l.Call(http.MethodGet, l.Path+"/"+string(r)+"/"+route, "", append(headers, l.Cookie(r))...)
}
