package reader

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// maxSeen is the largest window, so no replay reaches back to an id that the page has forgotten.
const maxSeen = 1000

// history is what the page remembers of the notifications that it has had.
type history struct {
	ids  []string // their event ids, oldest first, each once
	seen map[string]bool
	// counted marks the rooms whose number on the page is the page's own sum, and not the desk's answer.
	counted [len(protocol.Rooms)]bool
}

// add remembers an id, and says whether it is new.
func (h *history) add(id string) bool {
	if h.seen[id] {
		return false
	}
	if h.seen == nil {
		h.seen = map[string]bool{}
	}
	if len(h.ids) == maxSeen {
		delete(h.seen, h.ids[0])
		h.ids = h.ids[1:]
	}
	h.ids, h.seen[id] = append(h.ids, id), true
	return true
}

// apply brings a ticket up to date after a notification, in the way that the onNotify setting gives.
func (p *Page) apply(n protocol.Notification) {
	isNew := p.history.add(p.state.Cursor)
	at := slices.IndexFunc(p.state.Tickets, func(t protocol.PageTicket) bool { return t.Room == n.Room })
	if p.Settings.OnNotify == protocol.OnNotifyReread || at < 0 { // a page cannot add to a ticket that it lacks
		p.reread(n.Room)
		return
	}
	skipped := !isNew && p.Settings.OnNotify == protocol.OnNotifyCountOnce
	if !skipped {
		p.state.Tickets = slices.Clone(p.state.Tickets) // recorded states share the old list
		p.state.Tickets[at].Seq++
		p.history.counted[n.Room.Index()] = true
	}
	p.record(protocol.CountedFact(protocol.Counted{
		Room: n.Room, ID: n.ID, Seq: p.state.Tickets[at].Seq, Skipped: skipped,
	}))
}

// Reopen replaces the page's EventSource with one that starts from a cursor that many notifications old, as a page
// does that saves its cursor only now and then. A page that has had too few goes back to its first.
// It does nothing to a page that has no EventSource.
func (p *Page) Reopen(behind int) {
	p.step(func() {
		if p.stream.close == nil {
			return
		}
		p.release(protocol.ReasonSaved)
		if ids := p.history.ids; len(ids) > 0 {
			p.state.Cursor = ids[max(len(ids)-1-behind, 0)]
		}
		p.openStream(protocol.ReasonSaved)
	})
}
