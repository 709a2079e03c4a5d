// Streams the assistant's answers. A draft is the work for one POST, and it outlives any one stream.

package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"
)

const (
	maxWriting = 4 // drafts that one session may have in progress
	maxDrafts  = 1000
	keepTime   = 5 * time.Minute // how long a draft can be resumed after its end
)

type drafts struct {
	desk *desk

	mu   sync.Mutex
	byID map[string]*draft
}

type draft struct {
	session string
	cancel  context.CancelFunc

	mu     sync.Mutex
	frames [][]byte
	ended  bool
	grown  chan struct{} // is closed and replaced with each new frame
}

type draftData struct {
	ID      string `json:"id,omitempty"`
	Text    string `json:"text,omitempty"`
	Tokens  *int   `json:"tokens,omitempty"`
	Message string `json:"message,omitempty"`
}

func newDrafts(d *desk, mux *http.ServeMux) *drafts {
	all := &drafts{desk: d, byID: map[string]*draft{}}
	mux.HandleFunc("POST /drafts", all.startDraft)
	mux.HandleFunc("GET /drafts/{id}", all.withDraft(resumeDraft))
	mux.HandleFunc("DELETE /drafts/{id}", all.withDraft(cancelDraft))
	mux.HandleFunc("/drafts", refuseMethod("POST"))
	mux.HandleFunc("/drafts/{id}", refuseMethod("GET, DELETE"))
	return all
}

// After data: a raw token would lose its first space, and its line break would end the line. JSON keeps both.
func (d *draft) addFrame(event string, data draftData) {
	d.mu.Lock()
	defer d.mu.Unlock()
	encoded, _ := json.Marshal(data) // strings and numbers always encode
	d.frames = append(d.frames, fmt.Appendf(nil, "id: %d\nevent: %s\ndata: %s\n\n", len(d.frames), event, encoded))
	d.ended = event != "start" && event != "token"
	close(d.grown)
	d.grown = make(chan struct{})
}

// Every answer ends with an event that says how: the status went out long ago, and the end of a body proves nothing.
func (d *draft) writeDraft(ctx context.Context, subject string) {
	tokens := 0
	err := generate(ctx, subject, func(text string) {
		tokens++
		d.addFrame("token", draftData{Text: text})
	})
	switch {
	case err == nil:
		d.addFrame("done", draftData{Tokens: &tokens})
	case ctx.Err() != nil:
		d.addFrame("cancelled", draftData{Tokens: &tokens})
	default:
		d.addFrame("error", draftData{Message: "The assistant failed."})
	}
}

// Frames are only ever added, so those that it returns can be read without the lock.
func (d *draft) soFar() (frames [][]byte, ended bool, grown <-chan struct{}) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.frames, d.ended, d.grown
}

// Sends the frames so far, and then each new one. A reader who leaves does not stop the work, and may come back.
func streamDraft(w http.ResponseWriter, r *http.Request, d *draft, next int) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-cache, no-transform")
	w.Header().Set("X-Accel-Buffering", "no")
	for err := write(w, []byte(": open\n\n")); err == nil; {
		frames, ended, grown := d.soFar()
		if err = write(w, slices.Concat(frames[next:]...)); ended || err != nil {
			return
		}
		next = len(frames)
		select {
		case <-grown:
		case <-r.Context().Done():
			return
		}
	}
}

// The response to the POST is the stream. Refuse before it begins, while there is still a status to send.
func (all *drafts) startDraft(w http.ResponseWriter, r *http.Request) {
	session := all.desk.callerOf(r)
	subject, ok := all.desk.readSubject(w, r, session)
	if !ok {
		return
	}
	work, cancel := context.WithCancel(context.Background()) // not the request's, which ends with the stream
	id, d := rand.Text(), &draft{session: session, cancel: cancel, grown: make(chan struct{})}
	if !all.add(id, d) {
		refuse(w, http.StatusTooManyRequests, "There are too many drafts. Try again later.")
		return
	}
	d.addFrame("start", draftData{ID: id})
	go func() {
		d.writeDraft(work, subject)
		time.AfterFunc(keepTime, func() { all.remove(id) })
	}()
	w.Header().Set("Location", "/drafts/"+id)
	if r.Header.Get("Accept") == "application/json" { // for a page that reads with EventSource
		respond(w, http.StatusCreated, draftData{ID: id})
	} else {
		streamDraft(w, r, d, 0)
	}
}

func (all *drafts) add(id string, d *draft) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	writing := 0
	for _, other := range all.byID {
		if _, ended, _ := other.soFar(); other.session == d.session && !ended {
			writing++
		}
	}
	hasRoom := len(all.byID) < maxDrafts && writing < maxWriting
	if hasRoom {
		all.byID[id] = d
	}
	return hasRoom
}

func (all *drafts) remove(id string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.byID, id)
}

// An event's id is its place in the draft. With nothing left to send, 204 tells an EventSource not to come back.
func resumeDraft(w http.ResponseWriter, r *http.Request, d *draft) {
	frames, ended, _ := d.soFar()
	cursor := r.Header.Get("Last-Event-ID")
	last, err := strconv.ParseUint(cursor, 10, 16)
	switch next := int(last) + 1; {
	case cursor == "":
		streamDraft(w, r, d, 0)
	case err != nil || next > len(frames):
		refuse(w, http.StatusBadRequest, "The draft has no such event.")
	case ended && next == len(frames):
		w.WriteHeader(http.StatusNoContent)
	default:
		streamDraft(w, r, d, next)
	}
}

// Only this stops the work. It is safe to repeat, and to send after the end.
func cancelDraft(w http.ResponseWriter, _ *http.Request, d *draft) {
	d.cancel()
	w.WriteHeader(http.StatusNoContent)
}

// Nobody can read a draft once its session has ended.
func (all *drafts) onSignOut(session string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, d := range all.byID {
		if d.session == session {
			d.cancel()
		}
	}
}

// Each request is checked afresh, and a draft opens only to the session that asked for it.
func (all *drafts) withDraft(handle func(http.ResponseWriter, *http.Request, *draft)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		session := all.desk.callerOf(r)
		all.mu.Lock()
		d := all.byID[r.PathValue("id")]
		all.mu.Unlock()
		switch {
		case !all.desk.isSignedIn(session):
			refuse(w, http.StatusUnauthorized, "Sign in first.")
		case d == nil || d.session != session:
			refuse(w, http.StatusNotFound, "There is no such draft, or it has expired.")
		default:
			handle(w, r, d)
		}
	}
}

func refuseMethod(allowed string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Allow", allowed)
		if r.Method != http.MethodOptions {
			refuse(w, http.StatusMethodNotAllowed, "Use "+allowed+".")
		}
	}
}
