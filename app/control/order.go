package control

import (
	"slices"
	"time"

	"example.com/sselab/app/protocol"
)

// maxHeldFacts is some ten bursts of 1,000 while the control socket is down.
const maxHeldFacts = 1 << 15

// order puts the pages' facts after the server's facts that caused them. The two travel on different
// connections, so an event can outrun the news that it was written. A page's facts are therefore held
// until a mark, sent after them, has come back behind everything that the server had recorded by then.
type order struct {
	held      []*protocol.Fact
	marked    bool // a mark has been sent and has not come back
	covered   int  // how many of held were there when it was sent
	lastMark  uint64
	midMoment bool // the last fact delivered was not the last of its moment

	labTime int64 // the lab's clock when the browser's clock read at
	at      time.Time
}

func (o *order) setClock(labTime int64, at time.Time) { o.labTime, o.at = labTime, at }

// forgetMark is for a mark that will not come back.
func (o *order) forgetMark() { o.marked, o.covered = false, 0 }

// Hold takes the facts of one of a page's moments. They go to Handlers.PageFact when their turn comes.
func (c *Client) Hold(facts []*protocol.Fact) {
	o := &c.order
	if len(o.held) > maxHeldFacts {
		c.askForSnapshot()
		return
	}
	now := o.labTime + c.platform.Now().Sub(o.at).Milliseconds()
	for _, f := range facts {
		f.At = now
	}
	o.held = append(o.held, facts...)
	c.markHeldFacts()
}

// DiscardHeld drops the facts of pages that have been closed.
func (c *Client) DiscardHeld() { c.order.held, c.order.covered = nil, 0 }

// markHeldFacts sends a mark if held facts need one, and says whether it did.
func (c *Client) markHeldFacts() bool {
	if c.order.marked || len(c.order.held) == 0 || !c.greeted {
		return false
	}
	c.sendMark()
	return true
}

func (c *Client) sendMark() {
	o := &c.order
	o.lastMark++
	o.marked, o.covered = true, len(o.held)
	c.write(protocol.ControlUp{Mark: o.lastMark, Ack: c.ack})
	c.watchSocket()
}

func (c *Client) deliverServerFact(f *protocol.Fact) {
	if f.Kind == protocol.KindRequest || f.Kind == protocol.KindDraftRequest {
		c.releaseCause(f.Request)
	}
	c.order.midMoment = f.Partial
	c.on.ServerFact(f)
}

func (c *Client) releaseMarked(mark uint64) {
	if o := &c.order; o.marked && mark == o.lastMark {
		covered := o.covered
		o.forgetMark()
		c.release(covered)
	}
}

// releaseCause lets through the moment in which a page made an EventSource or a fetch, ahead of its request.
// This is as safe as a mark: whatever the page had heard by then was recorded before the request.
func (c *Client) releaseCause(request *protocol.Request) {
	held := c.order.held
	made := slices.IndexFunc(held, func(f *protocol.Fact) bool {
		if read := f.DraftRead; read != nil {
			return read.Step == protocol.ReadRequested && read.Label == request.Source
		}
		return f.Source != nil && f.Source.Label == request.Source
	})
	if made >= 0 && !c.order.midMoment {
		c.release(made + slices.IndexFunc(held[made:], func(f *protocol.Fact) bool { return !f.Partial }) + 1)
	}
}

// release delivers the oldest held facts.
func (c *Client) release(count int) {
	o := &c.order
	ready := o.held[:count]
	if o.held, o.covered = o.held[count:], max(o.covered-count, 0); len(o.held) == 0 {
		o.held = nil
	}
	for _, f := range ready {
		o.midMoment = f.Partial
		c.on.PageFact(f)
	}
}
