// Package link plays the network between the broker and one reader's socket. It only decides:
// its owner does the waiting, the writing and the ending of streams. It is not safe for concurrent use.
//
//	attempt ──► offline ─► refuse ──────────────► broker
//	socket  ◄── proxy ◄─ blackhole ◄─ throttle ◄─ broker
//	socket  ◄── delay ◄────────────────────────── desk
//
// To add a fault, write a Fault in a file of its own, and give it a row in faults.
package link

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// Fault is one thing wrong with a link. It is a value that never changes: all that it does, it does by
// filling in the Traffic that it is shown. That is why the link can be asked a question with no side effect.
type Fault interface {
	// Affect decides what happens to the traffic, and reports whether that uses the fault up.
	Affect(*Traffic) (usedUp bool)
	// Describe adds the fault to what the page is told about the link.
	Describe(*protocol.LinkState)
}

// faults lists what each action puts on a link, in the order in which traffic meets them.
var faults = [...]faultRow{
	{protocol.Drop, newDrop},
	{protocol.Offline, newOffline},
	{protocol.Refuse, newRefuse},
	{protocol.Throttle, newThrottle},
	{protocol.Blackhole, newBlackhole},
	{protocol.Proxy, newProxy},
	{protocol.Delay, newDelay},
}

type faultRow struct {
	verb protocol.Verb
	// make returns nil if the action lifts the fault. lastStream is the number of the newest stream so far.
	make func(a protocol.Action, lastStream int) Fault
}

func rowOf(verb protocol.Verb) int {
	return slices.IndexFunc(faults[:], func(row faultRow) bool { return row.verb == verb })
}

// Link is the faults on one reader's connections. The zero value has none.
// Only Apply, Set, Open and Pass change it.
type Link struct {
	active     [len(faults)]Fault
	state      protocol.LinkState // describes active; kept because it is read for every frame
	lastStream int
}

// Conn is one open stream's part of the link.
type Conn struct {
	number int
	held   []byte
}

// Held is how many bytes the link has been given for this stream, and has not yet passed on.
func (c *Conn) Held() int { return len(c.held) }

// Cut says why a change to the link ends an open stream, or "" if it does not.
type Cut func(*Conn) protocol.Reason

// Apply puts on, changes or lifts the fault that the action is about, and ignores any other action.
// The owner must ask the Cut about each open stream.
func (l *Link) Apply(a protocol.Action) Cut {
	if a.Do == protocol.Online {
		return l.repair()
	}
	var fault Fault
	if row := rowOf(a.Do); row >= 0 {
		fault = faults[row].make(a, l.lastStream)
	}
	return l.Set(a.Do, fault)
}

// Set is Apply for a fault that is made already. It takes the place of the verb's fault, and nil lifts that.
func (l *Link) Set(verb protocol.Verb, fault Fault) Cut {
	onset := Traffic{Step: Onset}
	if fault != nil && fault.Affect(&onset) {
		fault = nil
	}
	if row := rowOf(verb); row >= 0 {
		l.active[row] = fault
		l.describe()
	}
	return func(*Conn) protocol.Reason { return onset.End }
}

// repair lifts every fault. A stream that has lost bytes cannot go on as if it had not, so it ends.
func (l *Link) repair() Cut {
	broken := *l
	*l = Link{lastStream: l.lastStream}
	return func(c *Conn) protocol.Reason {
		if broken.Swallows(c) {
			return protocol.ReasonOnline
		}
		return ""
	}
}

// Open takes on a new stream.
func (l *Link) Open() Conn {
	l.lastStream++
	return Conn{number: l.lastStream}
}

// Ask returns what Pass would, and changes nothing. c is nil for traffic that belongs to no open stream.
func (l *Link) Ask(c *Conn, t Traffic) Traffic {
	t, _ = l.decide(c, t)
	return t
}

// Pass sends traffic over the link: it uses up one-time faults, and keeps what a Write holds back.
func (l *Link) Pass(c *Conn, t Traffic) Traffic {
	t, usedUp := l.decide(c, t)
	if t.Step == Write {
		c.held = nil
		if len(t.HeldBack) > 0 {
			c.held = slices.Clone(t.HeldBack)
		}
	}
	for row, used := range usedUp {
		if used {
			l.active[row] = nil
			l.describe()
		}
	}
	return t
}

// decide shows the traffic to every fault. A Write begins with whatever the link has held back until now.
func (l *Link) decide(c *Conn, t Traffic) (decided Traffic, usedUp [len(faults)]bool) {
	if c != nil {
		t.Stream = c.number
		if t.Step == Write && c.held != nil {
			t.Bytes = slices.Concat(c.held, t.Bytes)
		}
	}
	for row, fault := range l.active {
		if fault != nil {
			affected := t // this copy goes on the heap, so only a link with a fault pays for it
			usedUp[row] = fault.Affect(&affected)
			t = affected
		}
	}
	return t, usedUp
}

// State lists the faults.
func (l *Link) State() protocol.LinkState { return l.state }

func (l *Link) describe() {
	l.state = protocol.LinkState{}
	for _, fault := range l.active {
		if fault != nil {
			fault.Describe(&l.state)
		}
	}
}

// Swallows reports whether all that is written to the stream is lost.
func (l *Link) Swallows(c *Conn) bool {
	return l.Ask(c, Traffic{Step: Offer}).Fate == protocol.Swallowed
}
