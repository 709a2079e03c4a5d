package audit

import "example.com/sselab/app/protocol"

// Connectivity is how a reader's page stands with its stream, by the facts of both the server and the page.
type Connectivity string

// The kinds of connectivity.
const (
	Streaming   Connectivity = "streaming"   // the broker took the page's latest attempt, and the response is not over
	Opening     Connectivity = "opening"     // the page is loading, or an attempt or its refusal is on the way
	Unreachable Connectivity = "unreachable" // the page has an EventSource, and the link is offline
	Retrying    Connectivity = "retrying"    // the stream has ended, and the browser will ask again by itself
	Recovering  Connectivity = "recovering"  // the EventSource is closed, and the page has a request or a timer pending
	Closed      Connectivity = "closed"      // the EventSource is closed, and only an action will make a new one
)

// Connectivity says how the reader's page stands with its stream. The reader's other streams play no part.
func (s *State) Connectivity(r *Reader) Connectivity {
	latest := s.latestAttempt(r)
	switch page := &r.Page; {
	case r.starting:
		return Opening
	case page.Connection == protocol.Closed && page.Timers+page.Reads > 0:
		return Recovering
	case page.Connection == protocol.Closed:
		return Closed
	case latest == nil, latest.Response != nil && latest.Response.Status != 200:
		return Opening
	case latest.Live():
		return Streaming
	case r.Link.Offline:
		return Unreachable
	}
	return Retrying
}
