package audit

import (
	"slices"
	"strings"

	"example.com/sselab/app/protocol"
)

// Gzipped says whether the response came with Content-Encoding: gzip.
func (s *Stream) Gzipped() bool {
	return s.Response != nil &&
		slices.Contains(s.Response.Headers, protocol.Header{Name: "Content-Encoding", Value: "gzip"})
}

// Delivered is the text that has reached the client, as far back as Writes go.
func (s *Stream) Delivered() string {
	var text strings.Builder
	for _, w := range s.Writes {
		if w.Fate == protocol.Delivered {
			text.Write(w.Bytes)
		}
	}
	return text.String()
}

// Curl returns the stream of the reader's latest curl action, or nil.
func (s *State) Curl(r protocol.Reader) *Stream {
	for i := len(s.Streams) - 1; i >= 0; i-- {
		if stream := &s.Streams[i]; stream.Reader == r && stream.Request.Played {
			return stream
		}
	}
	return nil
}
