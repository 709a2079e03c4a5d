package lab

import (
	"github.com/google/uuid"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/journal"
)

// journalWork is what NATS has done for one request. Its to… methods are plans:
// each returns the call that is still needed, or nil. The other methods hand the results to apply.
type journalWork struct {
	opened       *durableJournal // a new journal, which the lab has not taken yet
	done         *durableJournal // the journal on which the last call was made
	window       int             // the size to which it was resized
	entries      []journal.Entry // that were appended to it, or fetched from it
	fetchedAfter uint64
}

// toAppend plans the notifications of that many messages.
func (w *journalWork) toAppend(s *state, room protocol.Room, count int) natsCall {
	d := s.cluster.durable
	if d == nil || d == w.done {
		return nil
	}
	return func() error {
		w.done, w.entries = d, newEntries(room, count)
		return d.remote.Append(w.entries)
	}
}

// entriesFor returns the notifications that toAppend planned.
func (w *journalWork) entriesFor(s *state, room protocol.Room, count int) []journal.Entry {
	if s.cluster.durable != nil {
		return w.entries
	}
	return newEntries(room, count)
}

func newEntries(room protocol.Room, count int) []journal.Entry {
	entries := make([]journal.Entry, count)
	for i := range entries {
		entries[i] = journal.Entry{Room: room, Message: uuid.New()}
	}
	return entries
}

// toConfigure plans the journal that the settings call for.
func (w *journalWork) toConfigure(s *state, next protocol.Settings) natsCall {
	d := s.cluster.durable
	switch {
	case next.IDs != protocol.IDsDurable:
		return nil
	case d == nil:
		return w.toOpen(s.lab.registry.durable.Open, next.Window)
	case d.window == next.Window || w.done == d && w.window == next.Window:
		return nil
	}
	return func() error {
		w.done, w.window = d, next.Window
		return d.remote.Resize(next.Window)
	}
}

// toReset plans an empty journal in place of a durable one.
func (w *journalWork) toReset(s *state) natsCall {
	if s.cluster.durable == nil {
		return nil
	}
	return w.toOpen(s.lab.registry.durable.OpenSuccessor, s.settings.Window)
}

func (w *journalWork) toOpen(open func(window int) (journal.Journal, error), window int) natsCall {
	if w.opened != nil && w.opened.window == window {
		return nil
	}
	return func() error {
		w.closeUnused()
		remote, err := open(window)
		if err == nil {
			w.opened = newDurableJournal(remote, window)
		}
		return err
	}
}

// takeOpened returns the new journal, which the lab must then close.
func (w *journalWork) takeOpened() *durableJournal {
	opened := w.opened
	w.opened = nil
	return opened
}

func (w *journalWork) closeUnused() {
	if unused := w.takeOpened(); unused != nil {
		unused.Close()
	}
}

// toFetch plans the replays of streams with these cursors. If NATS fails, they get resync, and are not refused.
func (w *journalWork) toFetch(s *state, cursors ...string) natsCall {
	d := s.cluster.durable
	if d == nil {
		return nil
	}
	oldest := d.seq
	for _, cursor := range cursors {
		oldest = min(oldest, s.cluster.nodes[0].ReplaysAfter(cursor))
	}
	if oldest == d.seq || w.done == d && w.fetchedAfter <= oldest {
		return nil
	}
	return func() error {
		w.done, w.fetchedAfter = d, oldest
		var err error
		if w.entries, err = d.remote.After(oldest); err != nil {
			w.entries = nil
		}
		return nil
	}
}

// withFetched runs subscribe while the brokers can replay what toFetch planned.
func (w *journalWork) withFetched(s *state, subscribe func()) {
	if d := s.cluster.durable; d != nil && d == w.done {
		d.fetched = w.entries
		defer func() { d.fetched = nil }()
	}
	subscribe()
}
