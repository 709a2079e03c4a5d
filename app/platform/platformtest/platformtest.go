// Package platformtest is a browser that does only what a test tells it to. It opens no WebSocket.
package platformtest

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"
	"time"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

// Browser implements platform.Platform on a clock that only Pass moves.
type Browser struct {
	platform.Platform

	// Fetches are the requests that have been neither answered nor cancelled, oldest first.
	Fetches []*Fetch
	// Sources are all the EventSource objects that were made, oldest first.
	Sources []*Source

	t      testing.TB
	now    time.Time
	timers []*timer
}

type timer struct {
	due  time.Time
	then func()
}

// New returns a browser in which nothing has happened.
func New(t testing.TB) *Browser { return &Browser{t: t, now: time.Unix(1e9, 0)} }

// Now implements platform.Platform.
func (b *Browser) Now() time.Time { return b.now }

// After implements platform.Platform.
func (b *Browser) After(d time.Duration, then func()) func() {
	set := &timer{b.now.Add(d), then}
	b.timers = append(b.timers, set)
	return func() { b.timers = without(b.timers, set) }
}

// Pass moves the clock, and fires the timers that come due on the way.
func (b *Browser) Pass(d time.Duration) {
	end := b.now.Add(d)
	for len(b.timers) > 0 {
		next := slices.MinFunc(b.timers, func(x, y *timer) int { return x.due.Compare(y.due) })
		if next.due.After(end) {
			break
		}
		b.timers, b.now = without(b.timers, next), next.due
		next.then()
	}
	b.now = end
}

// Idle says that no timer is set, no request is in flight and no stream is open.
func (b *Browser) Idle() bool {
	isOpen := func(s *Source) bool { return !s.Closed }
	return len(b.timers)+len(b.Fetches) == 0 && !slices.ContainsFunc(b.Sources, isOpen)
}

// Fetch is a request in flight.
type Fetch struct {
	platform.Request
	browser *Browser
	then    func(platform.Response)
}

// Fetch implements platform.Platform.
func (b *Browser) Fetch(r platform.Request, then func(platform.Response)) func() {
	fetch := &Fetch{r, b, then}
	b.Fetches = append(b.Fetches, fetch)
	return func() { b.Fetches = without(b.Fetches, fetch) }
}

// OnlyFetch is the request in flight. It ends the test unless there is exactly one.
func (b *Browser) OnlyFetch() *Fetch {
	b.t.Helper()
	if len(b.Fetches) != 1 {
		b.t.Fatalf("%d requests are in flight, want 1", len(b.Fetches))
	}
	return b.Fetches[0]
}

// Answer ends the request. Status 0 is a network error.
func (f *Fetch) Answer(status int, body string) {
	f.browser.Fetches = without(f.browser.Fetches, f)
	f.then(platform.Response{Status: status, Body: body})
}

// JSON is a value as a response's body.
func JSON[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// Source is an EventSource. A test calls its handlers.
type Source struct {
	platform.StreamHandlers
	URL    string
	Closed bool
	types  []string
}

// EventSource implements platform.Platform.
func (b *Browser) EventSource(url string, types []string, on platform.StreamHandlers) func() {
	source := &Source{StreamHandlers: on, URL: url, types: types}
	b.Sources = append(b.Sources, source)
	return func() { source.Closed = true }
}

// Source is the latest EventSource.
func (b *Browser) Source() *Source { return b.Sources[len(b.Sources)-1] }

// Send dispatches an event, if the page listens for its type.
func (s *Source) Send(kind, id, data string) {
	if !s.Closed && slices.Contains(s.types, kind) {
		s.Event(protocol.Event{Type: kind, LastEventID: id, Data: data})
	}
}

// Storage implements platform.Storage. A nil one is blocked.
type Storage map[string]string

// Get implements platform.Storage.
func (s Storage) Get(key string) string { return s[key] }

// Set implements platform.Storage.
func (s Storage) Set(key, value string) error {
	if s == nil {
		return errors.New("storage is blocked")
	}
	s[key] = value
	return nil
}

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
