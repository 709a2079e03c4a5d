package lab

import (
	"iter"
	"slices"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/journal"
)

// cluster is the lab's brokers, with the load balancer that gives them replies and connections in turn.
type cluster struct {
	nodes    []*node
	durable  *durableJournal // the journal that the nodes share; nil when each has its own, in memory
	journals int             // how many the lab has had, for numbering them

	replyTurn     int
	connectTurn   protocol.PerReader[int]
	bystanderTurn int // see isBystander
}

// node is one broker with its journal.
type node struct {
	*broker.Broker
	number        int // from 1
	journal       journal.Journal
	journalNumber int
}

// start makes new brokers. They share the durable journal, unless that is nil.
func (c *cluster) start(settings *protocol.Settings, durable *durableJournal, after broker.AfterFunc) {
	c.nodes, c.durable, c.replyTurn = nil, durable, 0
	if durable != nil && durable.number == 0 {
		c.journals++
		durable.number = c.journals
	}
	for i := range settings.Nodes {
		n := &node{number: i + 1}
		if durable != nil {
			n.journal, n.journalNumber = durable, durable.number
		} else {
			c.journals++
			n.journal, n.journalNumber = journal.NewMemory(settings.Window), c.journals
		}
		n.Broker = broker.New(n.journal, settings, after)
		c.nodes = append(c.nodes, n)
	}
	for i := range c.connectTurn {
		c.connectTurn[i] = i // the readers start on different nodes
	}
}

// stop ends the brokers, and every journal but keep.
func (c *cluster) stop(keep *durableJournal) {
	for _, n := range c.onePerJournal() {
		if c.durable == nil || c.durable != keep {
			n.journal.Close()
		}
	}
	for _, n := range c.nodes {
		n.Close()
	}
}

// onePerJournal returns one node for each distinct journal.
func (c *cluster) onePerJournal() []*node {
	if c.durable != nil {
		return c.nodes[:1]
	}
	return c.nodes
}

// batches splits the notifications of one action into the parts that go to one node each.
func (c *cluster) batches(entries []journal.Entry) iter.Seq[[]journal.Entry] {
	if len(c.onePerJournal()) > 1 {
		return slices.Chunk(entries, 1) // the nodes take replies in turn, and each numbers its own
	}
	return slices.Chunk(entries, len(entries))
}

// publish gives notifications to the node whose turn it is. The other hears of them only through a shared journal.
func (c *cluster) publish(entries []journal.Entry) (taker *node) {
	taker = c.nodes[c.replyTurn]
	c.replyTurn = (c.replyTurn + 1) % len(c.nodes)
	_ = taker.Publish(entries) // memory does not fail, and NATS has stored them already
	for _, other := range c.nodes {
		if other != taker && other.journal == taker.journal {
			other.Deliver(entries)
		}
	}
	return taker
}

func (c *cluster) resize(window int) {
	for _, n := range c.onePerJournal() {
		_ = n.journal.Resize(window) // memory does not fail, and NATS has done it already
	}
}

func (c *cluster) report() []protocol.BrokerState {
	states := make([]protocol.BrokerState, len(c.nodes))
	for i, n := range c.nodes {
		states[i] = n.State()
		states[i].Node, states[i].Journal = n.number, n.journalNumber
	}
	return states
}

// kept lists what the windows hold.
func (c *cluster) kept() (runs []protocol.Run) {
	if c.durable != nil {
		return slices.Clone(c.durable.kept)
	}
	for _, n := range c.nodes {
		entries, _ := n.journal.After(0) // memory does not fail
		runs = appendRuns(runs, n.journalNumber, entries)
	}
	return runs
}

// appendRuns adds a journal's next entries to a list of runs.
func appendRuns(runs []protocol.Run, journalNumber int, entries []journal.Entry) []protocol.Run {
	for _, e := range entries {
		if last := len(runs) - 1; last >= 0 && runs[last].Journal == journalNumber && runs[last].Room == e.Room {
			runs[last].To = e.ID
		} else {
			runs = append(runs, protocol.Run{Journal: journalNumber, Room: e.Room, From: e.ID, To: e.ID})
		}
	}
	return runs
}

// bytes is what the journals count against the budget.
func (c *cluster) bytes() int {
	entries, each := 0, entryBytes
	for _, n := range c.onePerJournal() {
		entries += n.keptCount()
	}
	if c.durable != nil {
		each = durableBytes
	}
	return max(0, entries-freeEntries) * each
}

func (n *node) keptCount() int {
	first, seq := n.journal.Bounds()
	return int(seq + 1 - first)
}
