package lesson

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sselab/app/audit"
	"example.com/sselab/app/protocol"
)

// pageStream is the page's latest attempt, or a blank one.
func pageStream(s *audit.State, r *audit.Reader) *audit.Stream {
	if stream := s.Stream(r.Stream); stream != nil {
		return stream
	}
	return &audit.Stream{}
}

func subscriber(s *audit.State, r *audit.Reader) protocol.Subscriber {
	if sub := s.Subscriber(r.Stream); sub != nil {
		return *sub
	}
	return protocol.Subscriber{}
}

func outcome(s *audit.State, r *audit.Reader) protocol.Outcome {
	if d := pageStream(s, r).Decision; d != nil {
		return d.Outcome
	}
	return "none"
}

func waiting(s *audit.State, r *audit.Reader) (n int) {
	reader := r.Reader.Index()
	for i := range s.Notes {
		if s.Notes[i].Marks[reader] == audit.Waiting {
			n++
		}
	}
	return n
}

// excess is how many more messages the page shows than the desk has.
func excess(_ *audit.State, r *audit.Reader) (n int) {
	for _, d := range r.Wrong {
		if d.Page > d.Server {
			n += int(d.Page - d.Server)
		}
	}
	return n
}

// curlPrinted is how many notifications stand in the output of the reader's latest curl action.
func curlPrinted(s *audit.State, r *audit.Reader) int {
	if curl := s.Curl(r.Reader); curl != nil {
		return strings.Count(curl.Delivered(), "event: "+protocol.EventNotification+"\n")
	}
	return 0
}

// cursorOvertaken says that the page's cursor is older than the last restart, and the counter has reached its number.
func cursorOvertaken(s *audit.State, r *audit.Reader) bool {
	cursor := r.Page.Cursor
	id, err := strconv.ParseUint(cursor[strings.LastIndexByte(cursor, ':')+1:], 10, 64)
	if err != nil || len(s.Restarts) == 0 {
		return false
	}
	return r.CursorAt < s.Restarts[len(s.Restarts)-1].Before && s.Brokers[0].Seq >= id
}

// idGap is how many ids lie between the last two notifications that the page got.
func idGap(s *audit.State, r *audit.Reader) int {
	reader, later := r.Reader.Index(), 0
	for i := len(s.Notes) - 1; i >= 0; i-- {
		n := &s.Notes[i]
		if mark := n.Marks[reader]; mark != audit.Received && mark != audit.Replayed {
			continue
		}
		if later > 0 {
			return max(later-int(n.ID)-1, 0)
		}
		later = int(n.ID)
	}
	return 0
}

// downtime is how long after its last stream ended the page asked for the present one.
func downtime(s *audit.State, r *audit.Reader) int {
	present := pageStream(s, r)
	for _, old := range slices.Backward(s.Streams) {
		if old.Number < present.Number && old.Reader == r.Reader &&
			old.Request.Origin == protocol.FromPage && old.Ended != "" {
			return int(present.At - old.EndedAt)
		}
	}
	return 0
}
