// Package platform names what the page needs from a browser, so that its logic also runs in native tests.
package platform

import (
	"time"

	"example.com/sselab/app/protocol"
)

// Platform is a browser, or a test's stand-in for one.
//
// Every callback runs on one thread, the one that makes these calls, and never before the call
// that set it up has returned. None runs after its cancel or close function, which is safe to call twice.
type Platform interface {
	Now() time.Time
	After(d time.Duration, then func()) (cancel func())
	// Fetch never uses the browser's cache.
	Fetch(r Request, then func(Response)) (cancel func())
	// FetchStream is Fetch for a body that is read as it comes.
	FetchStream(r Request, on BodyHandlers) (abort func())
	NewTextDecoder() TextDecoder
	EventSource(url string, types []string, on StreamHandlers) (closeSource func())
	Socket(url string, on SocketHandlers) Socket
	// Protocol is what the browser speaks to the lab's address: "http/1.1", "h2" or "h3".
	Protocol() string
}

// Request is a fetch. Its URL is a path on the lab's host.
type Request struct {
	Method  string // GET when empty
	URL     string
	Bearer  string
	Headers []protocol.Header
	Body    string
}

// Response is an answered fetch. Status is 0 when the request failed.
type Response struct {
	Status int
	Body   string
}

// BodyHandlers hear a fetch whose body is read as it comes: Head once, Chunk for each read, and End once.
type BodyHandlers struct {
	Head  func(Head)
	Chunk func([]byte)
	End   func(broken bool)
}

// Head is the head of a response. Status is 0 when the request failed.
type Head struct {
	Status   int
	Location string
}

// TextDecoder is the decode method of one TextDecoder for UTF-8. With stream, it keeps an unfinished letter
// for the next call; without, that becomes U+FFFD.
type TextDecoder func(chunk []byte, stream bool) string

// StreamHandlers hear an EventSource.
type StreamHandlers struct {
	Open  func()
	Event func(protocol.Event)
	Error func(closedForGood bool)
}

// SocketHandlers hear a WebSocket. Closed is also how one that never opened ends.
type SocketHandlers struct {
	Open    func()
	Message func(text string)
	Closed  func(code int)
}

// Socket is a WebSocket that carries text. Send works between Open and Closed.
type Socket interface {
	Send(text string)
	Close()
}

// Storage is localStorage or sessionStorage. Get returns "" for a missing key.
type Storage interface {
	Get(key string) string
	Set(key, value string) error
}
