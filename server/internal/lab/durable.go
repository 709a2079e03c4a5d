package lab

import (
	"errors"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/journal"
)

var errNotFetched = errors.New("NATS did not return the whole replay")

// durableJournal is a journal on NATS as the brokers see it. They run under the lab's lock, where nothing may wait,
// so it makes no call itself: it reports what a journalWork has had NATS do just before the step.
type durableJournal struct {
	remote journal.Journal // only the holder of Lab.journalTurn calls it, except to close it
	number int

	window     int
	first, seq uint64
	kept       []protocol.Run  // the rooms of the window, for snapshots
	fetched    []journal.Entry // the newest entries, during a step that replays them
}

func newDurableJournal(remote journal.Journal, window int) *durableJournal {
	return &durableJournal{remote: remote, window: window, first: 1}
}

// Append takes note of entries that NATS has stored and numbered.
func (d *durableJournal) Append(entries []journal.Entry) error {
	d.kept = appendRuns(d.kept, d.number, entries)
	d.readBounds()
	return nil
}

// Resize takes note of the window that NATS has been given.
func (d *durableJournal) Resize(window int) error {
	d.window = window
	d.readBounds()
	return nil
}

func (d *durableJournal) readBounds() {
	d.first, d.seq = d.remote.Bounds()
	for len(d.kept) > 0 && d.kept[0].To < d.first {
		d.kept = d.kept[1:]
	}
	if len(d.kept) > 0 {
		d.kept[0].From = max(d.kept[0].From, d.first)
	}
}

func (d *durableJournal) Bounds() (first, seq uint64) { return d.first, d.seq }

// After returns what was fetched for this step. If any of it is missing, the broker sends resync.
func (d *durableJournal) After(id uint64) ([]journal.Entry, error) {
	wanted := int(d.seq - min(max(id, d.first-1), d.seq))
	if wanted > len(d.fetched) {
		return nil, errNotFetched
	}
	return d.fetched[len(d.fetched)-wanted:], nil
}

func (d *durableJournal) Close() { d.remote.Close() }
