package site

import (
	"net/http"
	"time"

	"example.com/sselab/app/bootstrap"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/site/labapi"
)

const (
	// Writes are paced so that they reach the browser apart, and a stream is still over in moments.
	longestWritePause = 150 * time.Millisecond
	allWritePauses    = 1200 * time.Millisecond
	workbenchDeadline = 10 * time.Second

	maxWorkbenchStreams = 512
)

func (s *site) addWorkbench() {
	s.get("/workbench", s.plainDocument(bootstrap.Workbench))
	s.get(protocol.WorkbenchStream, make(workbenchStreams, maxWorkbenchStreams).serve)
}

// workbenchStreams holds a token for each stream that is being written.
type workbenchStreams chan struct{}

// serve writes a visitor's bytes and nothing else. Anyone can link to them, so no browser may take them
// for a page or a script.
func (open workbenchStreams) serve(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; sandbox")
	writes, err := protocol.DecodeWrites(r.URL.Query().Get(protocol.ParamWrites))
	if err != nil {
		labapi.Refuse(w, &protocol.Refusal{Status: http.StatusBadRequest, Message: err.Error()})
		return
	}
	select {
	case open <- struct{}{}:
		defer func() { <-open }()
	default:
		labapi.Refuse(w, &protocol.Refusal{
			Status:  http.StatusServiceUnavailable,
			Message: "too many workbench streams are open; try again in a moment",
		})
		return
	}

	labapi.SetStreamHeaders(w.Header())
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(workbenchDeadline))
	pause := min(longestWritePause, allWritePauses/time.Duration(len(writes)))
	for i, write := range writes {
		if i > 0 {
			select {
			case <-time.After(pause):
			case <-r.Context().Done():
				return
			}
		}
		if _, err := w.Write(write); err != nil || control.Flush() != nil {
			return
		}
	}
}
