// Package link plays the network between the broker and one reader's socket. It only decides:
// its owner does the waiting, the writing and the ending of streams. It is not safe for concurrent use.
//
//	attempt ──► offline ─► refuse ──────────────────────────► broker
//	socket  ◄── compress ◄─ proxy ◄─ blackhole ◄─ throttle ◄─ broker
//	socket  ◄── delay ◄────────────────────────────────────── desk
//
// To add a fault, write a Fault in a file of its own, and register it there. See docs/contributing.md.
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
}

// describer is a fault with a place of its own in what the page is told. Any other is listed in LinkState.Others.
type describer interface {
	Describe(*protocol.LinkState)
}

// maker returns nil if the action lifts the fault. lastStream is the number of the newest stream so far.
type maker func(a protocol.Action, lastStream int) Fault

var makers = map[protocol.Verb]maker{}

// register says what an action puts on a link. Each fault's file calls it from init.
func register(verb protocol.Verb, newFault maker) { makers[verb] = newFault }

// activeFault is a fault on a link, with the action that put it there.
type activeFault struct {
	Fault
	action protocol.Action
}

// rowOf is a fault's place in the order in which traffic meets them.
func rowOf(f activeFault) int {
	return slices.IndexFunc(protocol.Vocabulary, func(u protocol.Usage) bool { return u.Verb == f.action.Do })
}

// Link is the faults on one reader's connections. The zero value has none.
// Only Apply, Set, Open and Pass change it.
type Link struct {
	active     []activeFault      // sorted by rowOf
	state      protocol.LinkState // describes active; kept because it is read for every frame
	lastStream int
	deciding   Traffic // what decide shows to the faults; a local copy would be allocated for every frame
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
	if newFault := makers[a.Do]; newFault != nil {
		fault = newFault(a, l.lastStream)
	}
	return l.Set(a, fault)
}

// Set is Apply for a fault that is made already. It takes the place of the verb's fault, and nil lifts that.
func (l *Link) Set(a protocol.Action, fault Fault) Cut {
	onset := Traffic{Step: Onset}
	if fault != nil && fault.Affect(&onset) {
		fault = nil
	}
	l.lift(a.Do)
	if fault != nil {
		l.active = append(l.active, activeFault{fault, a})
		slices.SortFunc(l.active, func(a, b activeFault) int { return rowOf(a) - rowOf(b) })
		l.describe()
	}
	return func(*Conn) protocol.Reason { return onset.End }
}

func (l *Link) lift(verb protocol.Verb) {
	l.active = slices.DeleteFunc(l.active, func(f activeFault) bool { return f.action.Do == verb })
	l.describe()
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

// Open takes on a new stream, or a new draft.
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
	for _, verb := range usedUp {
		l.lift(verb)
	}
	return t
}

// decide shows the traffic to every fault. A Write begins with whatever the link has held back until now.
func (l *Link) decide(c *Conn, t Traffic) (decided Traffic, usedUp []protocol.Verb) {
	if c != nil {
		t.Stream = c.number
		if t.Step == Write && c.held != nil {
			t.Bytes = slices.Concat(c.held, t.Bytes)
		}
	}
	l.deciding = t
	for i := range l.active {
		if fault := &l.active[i]; fault.Affect(&l.deciding) {
			usedUp = append(usedUp, fault.action.Do)
		}
	}
	decided, l.deciding = l.deciding, Traffic{}
	return decided, usedUp
}

// State lists the faults.
func (l *Link) State() protocol.LinkState { return l.state }

func (l *Link) describe() {
	l.state = protocol.LinkState{}
	for _, fault := range l.active {
		if d, ok := fault.Fault.(describer); ok {
			d.Describe(&l.state)
		} else {
			l.state.Others = append(l.state.Others, fault.action)
		}
	}
}

// Swallows reports whether all that is written to the stream is lost.
func (l *Link) Swallows(c *Conn) bool {
	return l.Ask(c, Traffic{Step: Offer}).Fate == protocol.Swallowed
}
