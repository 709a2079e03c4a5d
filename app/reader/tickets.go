package reader

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// merge takes an answer into the list. Recorded states share the old list, so it builds a new one.
func (p *Page) merge(a *answer) {
	var next []protocol.PageTicket
	for i, room := range protocol.Rooms {
		ticket := p.shownTicket(room)
		if a.Room == wholeList || a.Room == room {
			ticket = p.mergeTicket(room, ticket, a)
		}
		if ticket != nil {
			next = append(next, protocol.PageTicket{Ticket: *ticket, Updated: p.rereads.updated[i]})
		}
	}
	p.state.Tickets = next
	p.state.Listed = p.state.Listed || a.Room == wholeList
}

// mergeTicket chooses between the ticket on the page and the one in an answer. Either may be nil: no such ticket.
func (p *Page) mergeTicket(room protocol.Room, shown *protocol.Ticket, a *answer) *protocol.Ticket {
	var answered *protocol.Ticket
	if i := slices.IndexFunc(a.Tickets, func(t protocol.Ticket) bool { return t.Room == room }); i >= 0 {
		answered = &a.Tickets[i]
	}
	// Where one side has no ticket there is no seq to compare, and the later request is the newer.
	decidedBy := &p.rereads.decidedBy[room.Index()]
	older := (shown == nil) != (answered == nil) && a.number < *decidedBy
	if shown != nil && answered != nil {
		older = answered.Seq < shown.Seq && !p.history.counted[room.Index()] // a sum may be too high
		p.history.counted[room.Index()] = false
	}
	*decidedBy = max(*decidedBy, a.number)

	if older && p.Settings.Merge == protocol.MergeBySeq {
		a.Discarded = true
		return shown
	}
	a.WentBack = a.WentBack || older
	return answered
}

func (p *Page) shownTicket(room protocol.Room) *protocol.Ticket {
	for i := range p.state.Tickets {
		if p.state.Tickets[i].Room == room {
			return &p.state.Tickets[i].Ticket
		}
	}
	return nil
}

func (p *Page) markUpdated(room protocol.Room, updated bool) {
	if p.rereads.updated[room.Index()] == updated {
		return
	}
	p.rereads.updated[room.Index()] = updated
	p.state.Tickets = slices.Clone(p.state.Tickets)
	for i := range p.state.Tickets {
		if p.state.Tickets[i].Room == room {
			p.state.Tickets[i].Updated = updated
		}
	}
}
