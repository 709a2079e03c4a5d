package headless

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/sselab/app/eventstream"
	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

const defaultRetry = 3 * time.Second

type eventSource struct {
	job
	url         string
	types       []string
	on          platform.StreamHandlers
	lastEventID string
	retry       time.Duration
}

// EventSource is new EventSource.
func (b *Browser) EventSource(url string, types []string, on platform.StreamHandlers) func() {
	return b.start(func(j job) {
		s := eventSource{job: j, url: url, types: types, on: on, retry: defaultRetry}
		for s.connect() {
			j.post(func() { on.Error(false) })
			if !j.sleep(s.retry) {
				return
			}
		}
		j.finish(func() { on.Error(true) })
	}).cancel
}

// connect makes one attempt, and says whether another should follow.
func (s *eventSource) connect() (again bool) {
	request, _ := http.NewRequestWithContext(s.ctx, http.MethodGet, origin+s.url, nil)
	request.Header.Set("Accept", "text/event-stream")
	if s.lastEventID != "" {
		request.Header.Set("Last-Event-ID", s.lastEventID)
	}
	again = true
	s.roundTrip(request, func(response *http.Response) {
		again = response.StatusCode == http.StatusOK &&
			strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream")
		if again {
			s.post(s.on.Open)
			s.read(response.Body)
		}
	})
	return again
}

func (s *eventSource) read(body io.Reader) {
	parser := eventstream.NewParser(s.lastEventID)
	chunk := make([]byte, 16<<10)
	for {
		n, err := body.Read(chunk)
		s.lag()
		for _, e := range parser.Feed(chunk[:n]) {
			if slices.Contains(s.types, e.Type) {
				s.post(func() { s.on.Event(protocol.Event{Type: e.Type, Data: e.Data, LastEventID: e.LastEventID}) })
			}
		}
		if err != nil {
			break
		}
	}
	s.lastEventID = parser.LastEventID()
	if ms, set := parser.Retry(); set {
		s.retry = time.Duration(ms) * time.Millisecond
	}
}
