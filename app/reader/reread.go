package reader

import (
	"encoding/json"
	"net/url"

	"example.com/sselab/app/platform"
	"example.com/sselab/app/protocol"
)

// wholeList stands where a room would, for the list of tickets.
const wholeList protocol.Room = ""

const (
	statusOK           = 200
	statusUnauthorized = 401
	statusForbidden    = 403
	statusNotFound     = 404
)

// rereads is the page's requests to the desk.
type rereads struct {
	targets   [1 + len(protocol.Rooms)]target // the list, then each room
	asked     int
	inFlight  map[int]func() // cancels, by the number of the request
	afterList func()         // runs once, when the list has been answered in any way

	// By room: the latest request that said whether the reader has the ticket, and whether to show it as updated.
	decidedBy [len(protocol.Rooms)]int
	updated   [len(protocol.Rooms)]bool
}

// target is the list or one ticket.
type target struct {
	inFlight int
	again    bool // asked for while it could not start
	failures int
	retry    *wait
}

// answer is a finished request.
type answer struct {
	*protocol.Loaded
	number    int
	signedOut bool
}

func (p *Page) target(room protocol.Room) *target { return &p.rereads.targets[room.Index()+1] }

// reread asks the desk for a ticket, or for the list. Requests beyond those in flight coalesce into one.
func (p *Page) reread(room protocol.Room) {
	t, limit := p.target(room), 2
	if room == wholeList {
		limit = 1
	}
	if t.inFlight >= limit || t.retry != nil || p.state.AsksSignIn {
		t.again = true
		return
	}
	t.inFlight++
	t.again = false
	p.fetch(room, false, func(a *answer) {
		t.inFlight--
		p.onAnswer(t, a)
		if t.again {
			p.reread(room)
		}
		if then := p.rereads.afterList; room == wholeList && then != nil {
			p.rereads.afterList = nil
			then()
		}
	})
}

func (p *Page) onAnswer(t *target, a *answer) {
	refused := a.Room != wholeList && (a.Status == statusForbidden || a.Status == statusNotFound)
	switch {
	case a.Status == statusOK || refused:
		t.failures = 0
		p.merge(a)
	case p.Settings.OnResync != protocol.OnResyncRefetch:
	case a.signedOut:
		t.again, p.state.AsksSignIn = true, true
	case t.retry == nil:
		t.failures++
		t.retry = p.after(backoff(t.failures), func() {
			t.retry = nil
			p.reread(a.Room)
		})
	}
}

// resumeRereads starts those that waited for sign-in.
func (p *Page) resumeRereads() {
	for _, room := range append([]protocol.Room{wholeList}, protocol.Rooms[:]...) {
		if p.target(room).again {
			p.reread(room)
		}
	}
}

func (p *Page) fetch(room protocol.Room, probe bool, then func(*answer)) {
	r := &p.rereads
	if r.inFlight == nil {
		r.inFlight = map[int]func(){}
	}
	route := "/tickets"
	if room != wholeList {
		route += "/" + string(room)
	}
	r.asked++
	number, signIns := r.asked, p.signIns
	p.state.Reads++
	p.record(protocol.AskedFact(room, probe))
	request := platform.Request{URL: p.url(route, url.Values{})}
	r.inFlight[number] = p.Platform.Fetch(request, func(response platform.Response) {
		p.step(func() {
			delete(r.inFlight, number)
			p.state.Reads--
			loaded := decode(room, response)
			loaded.Probe = probe
			p.record(protocol.LoadedFact(loaded))
			// A 401 to a request from before the user signed in again is old news.
			then(&answer{loaded, number, loaded.Status == statusUnauthorized && signIns == p.signIns})
		})
	})
}

func decode(room protocol.Room, response platform.Response) *protocol.Loaded {
	loaded := &protocol.Loaded{Room: room, Status: response.Status}
	if response.Status != statusOK {
		return loaded
	}
	var body struct {
		protocol.Ticket
		protocol.TicketList
	}
	switch {
	case json.Unmarshal([]byte(response.Body), &body) != nil:
		loaded.Status = 0
	case room == wholeList:
		loaded.Tickets = body.Tickets
	default:
		loaded.Tickets = []protocol.Ticket{body.Ticket}
	}
	return loaded
}

func (p *Page) cancelRereads() {
	for _, cancel := range p.rereads.inFlight {
		cancel()
	}
	clear(p.rereads.inFlight)
}
