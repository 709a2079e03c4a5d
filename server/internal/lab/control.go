package lab

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"example.com/sselab/app/protocol"
)

const (
	// maxControlMessage keeps a page from decoding too much in one task.
	maxControlMessage = 24 << 10
	maxReplies        = 256
	// traceOutlivesPage is how long facts are kept for a page whose control socket has dropped.
	traceOutlivesPage = 2 * time.Minute
	pagePatience      = 2 * time.Second
	closeTooFarBehind = 1013
)

// Control is a page's hold on its lab: actions come up, facts go down. The lab's lock guards it.
type Control struct {
	lab      *Lab
	statusOf StatusFunc
	wake     chan struct{}
	code     int // why the lab let go of it
	greeted  bool
	sent     uint64
	replies  []reply
	acked    chan struct{} // closed and replaced with each acknowledgement, while someone waits for one
}

// reply is a mark or an answer, to be sent once the facts before it have been.
type reply struct {
	after  uint64
	placed bool // after is known
	mark   uint64
	answer *protocol.Answer
}

// Control takes the lab over from any other page. It resumes after the fact ack if it can, and otherwise starts with a snapshot.
func (l *Lab) Control(ack uint64, statusOf StatusFunc) (*Control, error) {
	c := &Control{lab: l, statusOf: statusOf, wake: make(chan struct{}, 1)}
	return c, l.request(func() error {
		l.dropControl(protocol.CloseTakenOver)
		l.control = c
		l.hadPage.Store(true)
		t := &l.trace
		stop(&t.orphaned)
		if t.on && ack > 0 && t.acked <= ack && ack <= t.last() {
			t.forget(ack)
			return nil
		}
		l.stopTrace()
		t.on = true
		if ack == 0 {
			l.recordSnapshot(protocol.ReasonAttach)
		} else {
			l.recordSnapshot(protocol.ReasonGap)
		}
		return nil
	})
}

func (l *Lab) dropControl(code int) {
	if c := l.control; c != nil {
		c.code, l.control = code, nil
		signal(c.wake)
	}
}

// Close lets go of the lab.
func (c *Control) Close() {
	l := c.lab
	l.moment(func() {
		if l.control != c {
			return
		}
		l.control = nil
		l.trace.orphaned = l.after(traceOutlivesPage, func() {
			if l.control == nil {
				l.stopTrace()
			}
		})
	})
}

// Receive takes a message from the page.
func (c *Control) Receive(up protocol.ControlUp) {
	var (
		action protocol.Action
		err    error
	)
	if up.Action != nil {
		action, err = protocol.ParseAction(up.Action)
	}
	l := c.lab
	l.moment(func() {
		if l.control != c {
			return
		}
		if len(c.replies) >= maxReplies {
			l.dropControl(closeTooFarBehind)
			return
		}
		c.acknowledge(up.Ack)
		if up.Mark != 0 {
			c.replies = append(c.replies, reply{mark: up.Mark})
		}
		switch {
		case err != nil:
			c.replies = append(c.replies, reply{answer: &protocol.Answer{Ref: up.Ref, Refusal: c.statusOf.refusalOf(err)}})
		case up.Action != nil:
			c.replies = append(c.replies, reply{answer: &protocol.Answer{Ref: up.Ref, Refusal: c.statusOf.refusalOf(l.do(action))}})
		}
	})
}

func (c *Control) acknowledge(ack uint64) {
	c.lab.trace.forget(min(ack, c.sent))
	if c.acked != nil {
		close(c.acked)
		c.acked = nil
	}
}

// commit follows each moment.
func (c *Control) commit() {
	last := c.lab.trace.last()
	for i := range c.replies {
		if r := &c.replies[i]; !r.placed {
			r.after, r.placed = last, true
		}
	}
	if !c.greeted || c.sent < last || len(c.replies) > 0 {
		signal(c.wake)
	}
}

// Next waits for the next message to the page. With none, closeCode says why, or is 0 if ctx has ended.
func (c *Control) Next(ctx context.Context) (message []byte, closeCode int) {
	for message == nil && closeCode == 0 {
		select {
		case <-c.wake:
		case <-ctx.Done():
			return nil, 0
		}
		c.lab.moment(func() {
			if closeCode = c.code; closeCode == 0 {
				message = c.compose()
			}
		})
	}
	return message, closeCode
}

// compose joins facts that are encoded already into a protocol.ControlDown.
func (c *Control) compose() []byte {
	t := &c.lab.trace
	c.sent = max(c.sent, t.acked)
	limit := t.last()
	if len(c.replies) > 0 {
		limit = c.replies[0].after // a reply must not come in the middle of a later moment
	}
	from, size := c.sent, 0
	for ; c.sent < limit && size < maxControlMessage; c.sent++ {
		size += len(t.facts[c.sent-t.acked]) + len(",")
	}
	facts := t.facts[from-t.acked : c.sent-t.acked]
	down, replied := protocol.ControlDown{Now: c.lab.clock(), UpTo: c.sent}, false
	for len(c.replies) > 0 && c.replies[0].after <= c.sent {
		if r := c.replies[0]; r.answer != nil {
			down.Answers = append(down.Answers, *r.answer)
		} else {
			down.Mark = r.mark
		}
		c.replies, replied = c.replies[1:], true
	}
	if len(facts) == 0 && !replied && c.greeted {
		return nil
	}
	c.greeted = true
	message, _ := json.Marshal(down)
	if len(facts) == 0 {
		return message
	}
	const field = `,"facts":[`
	message = slices.Grow(message[:len(message)-len("}")], len(field)+size+len("}"))
	message = append(message, field...)
	for _, fact := range facts {
		message = append(append(message, fact...), ',')
	}
	return append(message[:len(message)-1], "]}"...)
}

// AwaitPage waits, briefly, until the page has taken in all that has happened. It says whether there is a page.
func (l *Lab) AwaitPage(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, pagePatience)
	defer cancel()
	for target := uint64(0); ; {
		var acked chan struct{}
		attached := false
		l.moment(func() {
			if target == 0 {
				target = l.trace.last()
			}
			if attached = l.control != nil; attached && l.trace.acked < target {
				if l.control.acked == nil {
					l.control.acked = make(chan struct{})
				}
				acked = l.control.acked
			}
		})
		if acked == nil {
			return attached
		}
		select {
		case <-acked:
		case <-ctx.Done():
			return true
		}
	}
}

func signal(wake chan struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
