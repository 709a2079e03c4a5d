package classapi

import (
	"net/http"
	"time"

	"example.com/sselab/server/internal/classes"
	"example.com/sselab/server/internal/memory"
	"example.com/sselab/server/internal/site/labapi"
)

// writeTimeout cuts off a board that does not read.
const writeTimeout = 10 * time.Second

// viewer takes a ticket from the address, since an EventSource can send no header, or else the key.
func (a *API) viewer(r *http.Request) (classes.Viewer, error) {
	request := a.request(r)
	if request.Secret == "" && r.URL.Query().Has("ticket") {
		request.Secret = r.URL.Query().Get("ticket")
		return a.Classes.AsViewer(request)
	}
	teacher, err := a.Classes.AsTeacher(request)
	return teacher.Viewer, err
}

func (a *API) events(w http.ResponseWriter, r *http.Request) error {
	viewer, err := a.viewer(r)
	if err != nil {
		return err
	}
	stream, err := viewer.Subscribe(labapi.Cursor(r))
	if err != nil {
		return err
	}
	defer stream.Close()
	defer memory.CountElsewhere(w)() // a class limits its own boards

	labapi.SetStreamHeaders(w.Header())
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{})
	for bytes := stream.Next(r.Context()); bytes != nil; bytes = stream.Next(r.Context()) {
		// Heartbeats come sooner than this deadline, so it passes only while a write is blocked.
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		_, _ = w.Write(bytes) // an error stays, and Flush returns it
		if control.Flush() != nil {
			break
		}
	}
	return nil
}
