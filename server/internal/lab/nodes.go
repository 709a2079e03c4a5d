package lab

import (
	"slices"

	"github.com/google/uuid"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/desk"
	"example.com/sselab/server/internal/journal"
)

// node is one broker with its journal.
type node struct {
	*broker.Broker
	log *numberedJournal
}

type numberedJournal struct {
	journal.Journal
	number  int
	durable bool
}

// durableJournal is the journal that the nodes share, or nil.
func (l *Lab) durableJournal() *numberedJournal {
	if l.nodes[0].log.durable {
		return l.nodes[0].log
	}
	return nil
}

func (l *Lab) number(j journal.Journal, durable bool) *numberedJournal {
	l.journals++
	return &numberedJournal{j, l.journals, durable}
}

func (l *Lab) openDurable(window int) (*numberedJournal, error) {
	open := l.registry.durable.Open
	if l.durableJournal() != nil {
		open = l.registry.durable.OpenSuccessor
	}
	j, err := open(window)
	if err != nil {
		return nil, l.registry.journalRefusal(err)
	}
	return l.number(j, true), nil
}

// startNodes makes new brokers. They share the durable journal if there is one; otherwise each counts by itself.
func (l *Lab) startNodes(shared *numberedJournal) {
	l.nodes, l.turn = nil, 0
	for range l.settings.Nodes {
		log := shared
		if log == nil {
			log = l.number(journal.NewMemory(l.settings.Window), false)
		}
		l.nodes = append(l.nodes, node{broker.New(log, &l.settings, l.after), log})
	}
	for i := range l.readers {
		l.readers[i].turn = i
	}
}

// stopNodes ends the brokers, and every journal but keep. What had leaked goes with them, as it would with a process.
func (l *Lab) stopNodes(keep *numberedJournal) {
	for _, s := range slices.Clone(l.streams) {
		if s.subscriber != nil {
			s.unsubscribe()
		}
	}
	for _, log := range l.distinctJournals() {
		if log != keep {
			log.Close()
		}
	}
}

func (l *Lab) restartNodes(shared *numberedJournal) {
	l.endStreams((*Stream).open, protocol.ReasonRestart)
	l.stopNodes(shared)
	l.startNodes(shared)
	l.record(protocol.Fact{Kind: protocol.KindRestarted, Brokers: l.brokerStates()})
}

func (l *Lab) distinctJournals() []*numberedJournal {
	logs := make([]*numberedJournal, len(l.nodes))
	for i, n := range l.nodes {
		logs[i] = n.log
	}
	return slices.Compact(logs)
}

func (l *Lab) brokerStates() []protocol.BrokerState {
	states := make([]protocol.BrokerState, len(l.nodes))
	for i, n := range l.nodes {
		states[i] = n.State()
		states[i].Node, states[i].Journal = i+1, n.log.number
	}
	return states
}

// store adds copies of a message to a room, and raises their notifications.
func (l *Lab) store(room protocol.Room, m desk.Message, count int) error {
	if refusal := l.affordBytes(count*frameBytes + min(count, l.registry.config.History)*len(m.Text)); refusal != nil {
		return refusal
	}
	entries := make([]journal.Entry, count)
	for i := range entries {
		entries[i] = journal.Entry{Room: room, Message: uuid.New()}
	}
	batch := count
	if len(l.nodes) > 1 && l.durableJournal() == nil {
		batch = 1 // the nodes take replies in turn, and each numbers its own
	}
	for run := range slices.Chunk(entries, batch) {
		if err := l.publish(run); err != nil {
			return l.registry.journalRefusal(err)
		}
		l.storeAtDesk(run, m)
	}
	l.wakeChats(room)
	l.registry.notifications.Add(int64(count))
	return nil
}

// publish gives notifications to the node whose turn it is. The other hears of them only through a shared journal.
func (l *Lab) publish(entries []journal.Entry) error {
	taker := l.nodes[l.turn]
	if err := taker.Publish(entries); err != nil {
		return err
	}
	for _, other := range l.nodes {
		if other != taker && other.log == taker.log {
			other.Deliver(entries)
		}
	}
	return nil
}

// storeAtDesk follows publish, in the same moment, so that a journal that fails leaves the desk as it was.
func (l *Lab) storeAtDesk(entries []journal.Entry, m desk.Message) {
	room, log := entries[0].Room, l.nodes[l.turn].log
	var seq uint64
	for _, entry := range entries {
		m.ID = entry.Message
		seq = l.desk.Store(room, m)
	}
	if l.trace.on {
		first, last := log.Bounds()
		run := protocol.Run{Journal: log.number, Room: room, From: entries[0].ID, To: last}
		l.record(protocol.Fact{Kind: protocol.KindPublished, Published: &protocol.Published{Run: run, Node: l.turn + 1, RoomSeq: seq, First: first}})
	}
	l.turn = (l.turn + 1) % len(l.nodes)
}

// kept lists what the windows hold.
func (l *Lab) kept() (runs []protocol.Run) {
	for _, log := range l.distinctJournals() {
		entries, _ := log.After(0) // without NATS the strip starts empty, and the lab goes on
		for _, e := range entries {
			if n := len(runs) - 1; n >= 0 && runs[n].Journal == log.number && runs[n].Room == e.Room {
				runs[n].To = e.ID
			} else {
				runs = append(runs, protocol.Run{Journal: log.number, Room: e.Room, From: e.ID, To: e.ID})
			}
		}
	}
	return runs
}
