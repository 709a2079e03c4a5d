// Package labapi serves the /labs routes.
package labapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"regexp"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
)

// DefaultMaxBodyBytes has room for the largest inject, in hex.
const DefaultMaxBodyBytes = 64 << 10

var labID = regexp.MustCompile(`^[A-Za-z0-9_-]{16,64}$`)

// Options say how the API is reached.
type Options struct {
	BasePath       string // "" or "/like/this"
	TrustedProxies []netip.Prefix
	MaxBodyBytes   int64
}

type api struct {
	Options
	labs *lab.Registry
}

// New returns the handler for BasePath/labs/.
func New(labs *lab.Registry, o Options) http.Handler {
	o.MaxBodyBytes = cmp.Or(o.MaxBodyBytes, DefaultMaxBodyBytes)
	a := &api{o, labs}
	mux := http.NewServeMux()
	root := o.BasePath + "/labs/{lab}"
	mux.Handle(root, methods{
		http.MethodPut: a.create, http.MethodGet: a.withKey(a.state), http.MethodDelete: a.withKey(a.end),
	})
	mux.Handle(root+"/actions", methods{http.MethodPost: a.withKey(a.act)})
	mux.Handle(root+"/control", methods{http.MethodGet: a.control})
	mux.Handle(root+"/{reader}/events", methods{http.MethodGet: a.asReader(a.events)})
	mux.Handle(root+"/{reader}/tickets", methods{http.MethodGet: a.asReader(a.tickets)})
	mux.Handle(root+"/{reader}/tickets/{room}", methods{http.MethodGet: a.asReader(a.tickets)})
	mux.Handle(root+"/{reader}/chat", methods{http.MethodGet: a.asReader(a.chat)})
	a.routeDrafts(mux, root)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		setCommonHeaders(w.Header())
		fail(w, http.StatusNotFound,
			"there is no such route; a lab has /actions, /{reader}/events, /{reader}/tickets and /{reader}/drafts")
	})
	return mux
}

func (a *api) create(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("lab")
	if !labID.MatchString(id) {
		fail(w, http.StatusBadRequest, "a lab id is 16 to 64 of A-Z, a-z, 0-9, _ and -; pick a random one")
		return
	}
	created, err := a.labs.Create(id, a.clientAddress(r))
	if err != nil {
		refuse(w, err)
		return
	}
	a.setCookies(w, r, id, created.Sessions)
	respond(w, http.StatusCreated, created)
}

func (a *api) state(w http.ResponseWriter, _ *http.Request, l *lab.Lab) {
	state, err := l.State()
	if err != nil {
		refuse(w, err)
		return
	}
	respond(w, http.StatusOK, state)
}

func (a *api) end(w http.ResponseWriter, _ *http.Request, l *lab.Lab) {
	a.labs.Delete(l)
	w.WriteHeader(http.StatusNoContent)
}

var (
	done       = []byte(`{"ok":true}` + "\n")
	doneNoPage = []byte(`{"ok":true,"note":"a page carries this action out, and this lab has none open"}` + "\n")
)

// readBody answers the request itself if it cannot read the body.
func (a *api) readBody(w http.ResponseWriter, r *http.Request) (body []byte, ok bool) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, a.MaxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		fail(w, http.StatusRequestEntityTooLarge,
			fmt.Sprintf("the body is too large; the limit is %d bytes", a.MaxBodyBytes))
	} else if err != nil {
		fail(w, http.StatusBadRequest, err.Error())
	}
	return body, err == nil
}

func (a *api) act(w http.ResponseWriter, r *http.Request, l *lab.Lab) {
	body, ok := a.readBody(w, r)
	if !ok {
		return
	}
	action, err := protocol.ParseAction(body)
	if err != nil {
		fail(w, http.StatusBadRequest, err.Error())
		return
	}
	if err := l.Do(action); err != nil {
		Refuse(w, &protocol.Refusal{Status: statusOfAction(err), Message: err.Error()})
		return
	}
	answer := done
	if action.ForPage() && !l.AwaitPage(r.Context()) {
		answer = doneNoPage
	}
	w.Header()["Content-Type"] = jsonType
	_, _ = w.Write(answer)
}

func (a *api) tickets(w http.ResponseWriter, r *http.Request, l *lab.Lab, reader protocol.Reader) {
	room := protocol.Room(r.PathValue("room"))
	switch tickets, err := l.Read(r.Context(), reader, room, statusOf); {
	case err != nil:
		refuse(w, err)
	case room == "":
		respond(w, http.StatusOK, protocol.TicketList{Tickets: tickets})
	default:
		respond(w, http.StatusOK, tickets[0])
	}
}

type body interface {
	protocol.Created | protocol.LabState | protocol.Ticket | protocol.TicketList | protocol.ErrorBody |
		protocol.DraftCreated
}

func respond[T body](w http.ResponseWriter, status int, value T) {
	w.Header()["Content-Type"] = jsonType
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

// Refuse answers with an error.
func Refuse(w http.ResponseWriter, r *protocol.Refusal) {
	if r.Status == http.StatusTooManyRequests || r.Status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "5")
	}
	fail(w, r.Status, r.Message)
}

func fail(w http.ResponseWriter, status int, message string) {
	respond(w, status, protocol.ErrorBody{Error: message})
}
