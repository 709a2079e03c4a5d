package labapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/lab"
	"example.com/sselab/server/internal/memory"
)

var errDraftNeedsPost = errors.New("this route takes POST, which EventSource cannot send; use fetch")

func (a *api) routeDrafts(mux *http.ServeMux, root string) {
	drafts := methods{http.MethodPost: a.asReader(a.beginDraft)}
	mux.HandleFunc(root+"/{reader}/drafts", func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet && r.URL.Query().Has(protocol.ParamPage) {
			setCommonHeaders(w.Header())
			a.asReader(refuseEventSource)(w, r)
			return
		}
		drafts.ServeHTTP(w, r)
	})
	mux.Handle(root+"/{reader}/drafts/{id}", methods{
		http.MethodGet: a.asReader(a.resumeDraft), http.MethodDelete: a.asReader(a.cancelDraft),
	})
}

// refuseEventSource gives a page's GET the same 405 as anyone's, and lets the lab show it: an EventSource cannot.
func refuseEventSource(w http.ResponseWriter, r *http.Request, l *lab.Lab, reader protocol.Reader) {
	w.Header().Set("Allow", http.MethodPost)
	exchange := draftExchange{w: w, r: r}
	l.NoteRefusedDraft(exchange.call(reader), errDraftNeedsPost)
	exchange.answer("", errDraftNeedsPost)
}

func (a *api) beginDraft(w http.ResponseWriter, r *http.Request, l *lab.Lab, reader protocol.Reader) {
	body, ok := a.readBody(w, r)
	if !ok {
		return
	}
	exchange := draftExchange{w: w, r: r, body: clip(string(body)), success: http.StatusOK}
	order, err := parseOrder(body)
	switch {
	case err != nil:
		l.NoteRefusedDraft(exchange.call(reader), err)
		exchange.answer("", err)
	case acceptsOnlyJSON(r):
		exchange.success = http.StatusCreated
		exchange.answer(l.BeginDraft(exchange.call(reader), order))
	default:
		exchange.serve(l.StreamDraft(exchange.call(reader), order))
	}
}

func (a *api) resumeDraft(w http.ResponseWriter, r *http.Request, l *lab.Lab, reader protocol.Reader) {
	exchange := draftExchange{w: w, r: r, success: http.StatusOK}
	cursor, _ := cursorOf(r)
	exchange.serve(l.ResumeDraft(exchange.call(reader), r.PathValue("id"), cursor))
}

func (a *api) cancelDraft(w http.ResponseWriter, r *http.Request, l *lab.Lab, reader protocol.Reader) {
	exchange := draftExchange{w: w, r: r, success: http.StatusNoContent}
	exchange.answer("", l.CancelDraft(exchange.call(reader), r.PathValue("id")))
}

// parseOrder ignores fields that it does not know, so that a client written for another API can send its own too.
func parseOrder(body []byte) (order protocol.DraftOrder, err error) {
	if json.Unmarshal(bytes.TrimPrefix(body, []byte("\ufeff")), &order) != nil || order.Room == "" {
		return order, protocol.NewRefusal(protocol.RefusedMalformed, protocol.RefusalDetails{Field: "room"},
			`the body must be a JSON object that names a room, such as {"room":"ticket-17"}`)
	}
	return order, protocol.Action{Do: protocol.Draft, Reader: protocol.Alice, Room: order.Room}.Check()
}

func acceptsOnlyJSON(r *http.Request) bool {
	return strings.EqualFold(strings.TrimSpace(r.Header.Get("Accept")), "application/json")
}

// draftExchange is one request to a draft's route, and its answer.
type draftExchange struct {
	w       http.ResponseWriter
	r       *http.Request
	body    string // its start
	success int    // the status if the lab agrees
}

func (e draftExchange) call(reader protocol.Reader) lab.DraftCall {
	label := clip(e.r.URL.Query().Get(protocol.ParamPage))
	describe := func(id string, err error) (protocol.Request, protocol.Response) {
		request := describeRequest(e.r)
		request.Method, request.Body, request.Origin = e.r.Method, e.body, protocol.FromOutside
		if label != "" {
			request.Origin = protocol.FromPage
		}
		status := e.setHead(id, err)
		return request, protocol.Response{Status: status, By: answererOf(status), Headers: shown(e.w.Header())}
	}
	return lab.DraftCall{Reader: reader, Label: label, Describe: describe}
}

func answererOf(status int) protocol.Answerer {
	switch status {
	case http.StatusUnauthorized:
		return protocol.BySignIn
	case http.StatusBadGateway:
		return protocol.ByLink
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return protocol.ByLimit
	}
	return protocol.ByAssistant
}

// setHead sets the headers for what the lab has decided, and returns the status.
func (e draftExchange) setHead(id string, err error) int {
	switch {
	case errors.Is(err, lab.ErrDraftOver):
		return http.StatusNoContent
	case errors.Is(err, errDraftNeedsPost):
		return http.StatusMethodNotAllowed
	case err != nil:
		return statusOf(err)
	}
	header := e.w.Header()
	if e.r.Method == http.MethodPost {
		header.Set("Location", e.r.URL.Path+"/"+id)
		header.Set("Access-Control-Expose-Headers", "Location")
	}
	if e.success == http.StatusOK {
		SetStreamHeaders(header)
	}
	return e.success
}

// answer sends any answer but a stream.
func (e draftExchange) answer(id string, err error) {
	switch status := e.setHead(id, err); status {
	case http.StatusCreated:
		respond(e.w, status, protocol.DraftCreated{ID: id})
	case http.StatusNoContent:
		e.w.WriteHeader(status)
	case http.StatusBadGateway:
		fail(e.w, status, "this reader's link is offline; send the online action to bring it back")
	default:
		Refuse(e.w, &protocol.Refusal{Status: status, Message: err.Error()})
	}
}

func (e draftExchange) serve(stream lab.DraftStream, err error) {
	if err != nil {
		e.answer("", err)
		return
	}
	defer memory.CountElsewhere(e.w)() // the lab counts the stream
	control := http.NewResponseController(e.w)
	_ = control.SetReadDeadline(time.Time{})
	write := func(chunk []byte) error {
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		// HTTP/2 resets a stream at its deadline, even an idle one.
		defer func() { _ = control.SetWriteDeadline(time.Time{}) }()
		_, _ = e.w.Write(chunk) // an error stays, and Flush returns it
		return control.Flush()
	}
	e.w.WriteHeader(e.setHead(stream.DraftID(), nil))
	_ = write(nil) // the head goes out by itself, since the link may hold back the first event
	if broken := stream.Serve(e.r.Context(), write); broken {
		panic(http.ErrAbortHandler) // net/http then closes the connection or, in HTTP/2, resets the stream
	}
}
