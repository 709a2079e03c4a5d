package reader

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"example.com/sselab/app/protocol"
)

const (
	ackTimeout = 1500 * time.Millisecond
	maxTries   = 8
	maxUnacked = 32
	maxFailed  = 32 // beyond this, each new message pushes out the oldest failed one
)

// Why a message failed, when the desk did not refuse it.
var (
	ErrOutboxFull     = errors.New("too many messages are waiting for an acknowledgement")
	ErrUnacknowledged = errors.New("no acknowledgement came")
)

// Outgoing is a message that the desk has not acknowledged. One that failed stays, so that its text is not lost.
type Outgoing struct {
	protocol.ChatUp
	Attempts int   // how often it has gone out
	Failure  error // why the page has stopped sending it, or nil

	tries      int // counts those that found no socket too
	stopResend func()
}

// AckFailure is the error for an acknowledgement that refuses its message.
func AckFailure(ack *protocol.ChatAck) error {
	if ack.Refusal != nil {
		return ack.Refusal
	}
	return errors.New(ack.Error)
}

// Say carries out a say action: it sends the message, and again until it is acknowledged.
// It returns an error only for an invalid action. Any other failure stays with the message, in the chat's outbox.
func (p *Page) Say(a protocol.Action) error {
	if err := a.Check(); err != nil {
		return err
	}
	p.step(func() {
		c := p.chat(a.Room)
		if len(c.Outbox)-c.unacked() >= maxFailed {
			oldest := slices.IndexFunc(c.Outbox, func(o *Outgoing) bool { return o.Failure != nil })
			c.Outbox = slices.Delete(c.Outbox, oldest, oldest+1)
		}
		c.sent++
		up := protocol.ChatUp{Ref: c.sent, Text: a.Text, Key: a.Key, LoseAck: a.LoseAck}
		o := &Outgoing{ChatUp: up, stopResend: func() {}}
		if c.Outbox = append(c.Outbox, o); c.unacked() > maxUnacked {
			o.Failure = ErrOutboxFull
			return
		}
		p.try(c, o)
	})
	p.Changed()
	return nil
}

func (p *Page) try(c *Chat, o *Outgoing) {
	if o.tries++; o.tries > maxTries {
		o.Failure = ErrUnacknowledged
		p.closeIdleChats()
		return
	}
	if c.Connected {
		up, _ := json.Marshal(o.ChatUp)
		c.socket.Send(string(up))
		o.Attempts++
		o.LoseAck = false
		step := protocol.ChatStep{Room: c.Room, Attempt: o.Attempts}
		p.record(protocol.ChatFact(step))
	}
	o.stopResend = p.Platform.After(ackTimeout, func() {
		p.step(func() { p.try(c, o) })
		p.Changed()
	})
}

func (p *Page) flushOutbox(c *Chat) {
	for _, o := range c.Outbox {
		if o.Failure == nil {
			o.stopResend()
			p.try(c, o)
		}
	}
}

func (p *Page) onAck(c *Chat, ack *protocol.ChatAck) {
	i := slices.IndexFunc(c.Outbox, func(o *Outgoing) bool { return o.Ref == ack.Ref })
	if i < 0 {
		return
	}
	o := c.Outbox[i]
	o.stopResend()
	step := protocol.ChatStep{Room: c.Room, Attempt: o.Attempts, Ack: ack}
	p.record(protocol.ChatFact(step))
	if ack.Error != "" {
		o.Failure = AckFailure(ack)
	} else {
		c.Outbox = slices.Delete(c.Outbox, i, i+1)
	}
	p.closeIdleChats()
}

func (c *Chat) unacked() int {
	n := 0
	for _, o := range c.Outbox {
		if o.Failure == nil {
			n++
		}
	}
	return n
}

func (p *Page) unacked() int {
	n := 0
	for _, c := range p.chats {
		if c != nil {
			n += c.unacked()
		}
	}
	return n
}
