// The support desk: tickets, sign-in and the page. It stands for your application, and knows nothing of SSE.

package main

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const maxBodyBytes = 128 << 10

// The desk reports each change once it is stored, and holds no lock meanwhile.
type observer interface {
	onReply(roomID, messageID string)
	onProbe(roomID, text string)
	onAccessChange(user string)
	onSignOut(session string)
}

// The file desk.json stands for your database: it outlives the process.
type desk struct {
	observer observer

	mu       sync.Mutex
	Tickets  []*ticket           `json:"tickets"`
	Readers  map[string][]string `json:"readers"`
	Sessions map[string]string   `json:"sessions"`
	Keys     []string            `json:"keys"`
}

type ticket struct {
	RoomID    string `json:"roomId"`
	Subject   string `json:"subject"`
	Seq       int    `json:"seq"`
	LastReply string `json:"lastReply,omitempty"`
}

type audience struct{ roomID, user string }

func openDesk(o observer) *desk {
	saved, err := os.ReadFile("desk.json")
	if errors.Is(err, os.ErrNotExist) {
		return &desk{
			observer: o,
			Tickets: []*ticket{
				{RoomID: "ticket-17", Subject: "Cannot sign in"},
				{RoomID: "ticket-21", Subject: "Invoice copy"},
				{RoomID: "ticket-42", Subject: "Late delivery"},
			},
			Readers:  map[string][]string{"ticket-17": {"alice"}, "ticket-21": {"alice"}, "ticket-42": {"boris"}},
			Sessions: map[string]string{"demo-alice": "alice", "demo-boris": "boris"}, // for curl and sselab check
			Keys:     []string{},
		}
	}
	d := &desk{observer: o}
	if err := cmp.Or(err, json.Unmarshal(saved, d)); err != nil {
		log.Fatal("cannot read desk.json: ", err)
	}
	return d
}

// A desk that cannot be saved stops the server, which would otherwise confirm what it has not stored.
func (d *desk) update(change func()) {
	d.mu.Lock()
	change()
	encoded, _ := json.Marshal(d) // strings and numbers always encode
	err := os.WriteFile("desk.json.new", encoded, 0o600)
	if err == nil {
		err = os.Rename("desk.json.new", "desk.json")
	}
	if err != nil {
		log.Fatal(err)
	}
	d.mu.Unlock()
}

func sessionOf(r *http.Request) string {
	if cookie, err := r.Cookie("session"); err == nil {
		return cookie.Value
	}
	return ""
}

// The page's script may know this token. It opens only the drafts, and does not give the cookie away.
func tokenOf(session string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(session))) }

// fetch can send a token in a header. EventSource cannot, so the cookie counts too.
func (d *desk) callerOf(r *http.Request) string {
	token, found := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	if !found {
		return sessionOf(r)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for session := range d.Sessions {
		if tokenOf(session) == token {
			return session
		}
	}
	return ""
}

func (d *desk) isSignedIn(session string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.Sessions[session] != ""
}

// Rights are looked up for each event, both live and in a replay.
func (d *desk) maySee(session string, to audience) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	user := d.Sessions[session]
	return user != "" && (user == to.user || slices.Contains(d.Readers[to.roomID], user))
}

// Store first, and then notify. A repeat of a request has the same key as the first, and changes nothing.
func (d *desk) reply(t *ticket, text string, count int, key string) {
	d.update(func() {
		if slices.Contains(d.Keys, key) {
			count = 0
			return
		}
		if key != "" {
			d.Keys = append(d.Keys[max(len(d.Keys)-999, 0):], key)
		}
		t.Seq += count // each room counts its own messages
		t.LastReply = text
	})
	for range count {
		d.observer.onReply(t.RoomID, rand.Text())
	}
}

func (d *desk) setAccess(roomID, user string, allow bool) {
	d.update(func() {
		d.Readers[roomID] = slices.DeleteFunc(d.Readers[roomID], func(other string) bool { return other == user })
		if allow {
			d.Readers[roomID] = append(d.Readers[roomID], user)
		}
	})
	d.observer.onAccessChange(user)
}

// Ends the old session and, given a user, starts a new one. A real site checks a password first.
func (d *desk) replaceSession(w http.ResponseWriter, r *http.Request) {
	cookie := &http.Cookie{Name: "session", Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode}
	d.update(func() {
		if user := r.URL.Query().Get("user"); r.URL.Path == "/login" && user != "" {
			cookie.Value = rand.Text()
			d.Sessions[cookie.Value] = user
		}
		delete(d.Sessions, sessionOf(r))
	})
	d.observer.onSignOut(sessionOf(r))
	http.SetCookie(w, cookie)
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (d *desk) routes() *http.ServeMux {
	mux := http.NewServeMux()
	paths := []string{"/{$}", "/client.js", "/answer.js", "/send.js", "/tabs.js", "/watch.js", "/counter.js"}
	for _, path := range paths {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			http.ServeFile(w, r, "."+r.URL.Path)
		})
	}
	mux.HandleFunc("POST /login", d.replaceSession)
	mux.HandleFunc("POST /logout", d.replaceSession)
	mux.HandleFunc("GET /token", func(w http.ResponseWriter, r *http.Request) {
		respond(w, http.StatusOK, map[string]string{"token": tokenOf(sessionOf(r))})
	})
	mux.HandleFunc("GET /tickets", func(w http.ResponseWriter, r *http.Request) { d.readTickets(w, r, nil) })
	for _, t := range d.Tickets {
		path := "/tickets/" + t.RoomID
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) { d.readTickets(w, r, t) })
		for _, action := range []string{"replies", "probes", "access"} {
			mux.HandleFunc("POST "+path+"/"+action, d.operate(t, action))
		}
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, http.StatusNotFound, "There is no such route or ticket.")
	})
	return mux
}

func (d *desk) readTickets(w http.ResponseWriter, r *http.Request, only *ticket) {
	visible := []ticket{}
	for _, t := range d.Tickets {
		if (only == nil || only == t) && d.maySee(sessionOf(r), audience{roomID: t.RoomID}) {
			d.mu.Lock()
			visible = append(visible, *t)
			d.mu.Unlock()
		}
	}
	switch {
	case !d.isSignedIn(sessionOf(r)):
		refuse(w, http.StatusUnauthorized, "Sign in first.")
	case only == nil:
		respond(w, http.StatusOK, map[string][]ticket{"tickets": visible})
	case len(visible) == 0:
		refuse(w, http.StatusForbidden, "This ticket is not yours.")
	default:
		respond(w, http.StatusOK, visible[0])
	}
}

// The operator's routes are open to anyone on this machine. A real site checks who is calling.
func (d *desk) operate(t *ticket, action string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		text, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
		count, _ := strconv.Atoi(cmp.Or(query.Get("count"), "1"))
		switch {
		case err != nil:
			refuse(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("The text is over %d bytes.", maxBodyBytes))
			return
		case count < 1 || count > 1000:
			refuse(w, http.StatusBadRequest, "count is 1 to 1000.")
			return
		case action == "replies":
			d.reply(t, string(text), count, r.Header.Get("Idempotency-Key"))
		case action == "probes":
			d.observer.onProbe(t.RoomID, string(text)) // text for sselab check to find on the stream
		case action == "access":
			d.setAccess(t.RoomID, query.Get("user"), query.Get("allow") == "true")
		}
		respond(w, http.StatusOK, map[string]bool{"ok": true})
	}
}

// Returns the subject of the ticket that a request's JSON names, or refuses the request.
func (d *desk) readSubject(w http.ResponseWriter, r *http.Request, session string) (subject string, ok bool) {
	var body struct{ Room string }
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBodyBytes)).Decode(&body)
	i := slices.IndexFunc(d.Tickets, func(t *ticket) bool { return t.RoomID == body.Room })
	switch {
	case !d.isSignedIn(session):
		refuse(w, http.StatusUnauthorized, "Sign in first.")
	case err != nil || i < 0:
		refuse(w, http.StatusBadRequest, `Name a ticket, as in {"room":"ticket-17"}.`)
	case !d.maySee(session, audience{roomID: body.Room}):
		refuse(w, http.StatusForbidden, "This ticket is not yours.")
	default:
		return d.Tickets[i].Subject, true
	}
	return "", false
}

func respond[Body any](w http.ResponseWriter, status int, body Body) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func refuse(w http.ResponseWriter, status int, message string) {
	respond(w, status, map[string]string{"error": message})
}

func listen() net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:"+cmp.Or(os.Getenv("PORT"), "3000"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Open http://%s\n", listener.Addr())
	return listener
}
