package lab

import (
	"context"
	"errors"
	"slices"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/desk"
)

const (
	maxAcks = 64
	// maxChatMessage is small because a message that waits for its socket is outside the budget.
	maxChatMessage = 2 << 10
)

// Chat is one reader in one room. It has no queue of messages: it reads on from the room's history. The lab's lock guards it.
type Chat struct {
	lab    *Lab
	reader protocol.Reader
	room   protocol.Room
	wake   chan struct{}

	greeted, closed bool
	sent            uint64
	acks            []protocol.ChatAck
}

// Chat enters a room. The caller must Close it.
func (l *Lab) Chat(r protocol.Reader, room protocol.Room) (*Chat, error) {
	c := &Chat{lab: l, reader: r, room: room, wake: make(chan struct{}, 1)}
	return c, l.request(func() error {
		if refusal := l.mayRead(r, room); refusal != nil {
			return refusal
		}
		if len(l.chats) >= maxChats {
			return l.registry.limit(errTooManyChats)
		}
		if refusal := l.affordConnection(); refusal != nil {
			return refusal
		}
		l.chats = append(l.chats, c)
		signal(c.wake)
		return nil
	})
}

// Close leaves the room.
func (c *Chat) Close() {
	c.lab.moment(func() { c.lab.closeChats(func(other *Chat) bool { return other == c }) })
}

func (l *Lab) closeChats(match func(*Chat) bool) {
	l.chats = slices.DeleteFunc(l.chats, func(c *Chat) bool {
		if match(c) {
			c.closed = true
			signal(c.wake)
		}
		return c.closed
	})
}

func (l *Lab) wakeChats(room protocol.Room) {
	for _, c := range l.chats {
		if c.room == room {
			signal(c.wake)
		}
	}
}

// Say takes a message from the reader.
func (c *Chat) Say(up protocol.ChatUp) {
	c.lab.moment(func() {
		if c.closed || len(c.acks) >= maxAcks {
			return // with no acknowledgement, the sender tries again
		}
		said, refusal := c.store(up)
		ack := protocol.ChatAck{Ref: up.Ref, Seq: said.Seq, Duplicate: said.Duplicate}
		if refusal != nil {
			ack.Error = refusal.Error()
			ack.Refusal, _ = errors.AsType[*protocol.Refusal](refusal)
		} else {
			c.lab.record(protocol.Fact{Kind: protocol.KindSaid, Reader: c.reader, Said: &said})
		}
		if refusal != nil || !up.LoseAck {
			c.acks = append(c.acks, ack)
			signal(c.wake)
		}
	})
}

func (c *Chat) store(up protocol.ChatUp) (protocol.Said, error) {
	l := c.lab
	said := protocol.Said{Room: c.room, Keyed: up.Key != "", AckLost: up.LoseAck}
	if err := (protocol.Action{Do: protocol.Say, Reader: c.reader, Room: c.room, Text: up.Text, Key: up.Key}).Check(); err != nil {
		return said, err
	}
	if refusal := l.checkText(up.Text); refusal != nil {
		return said, refusal
	}
	if refusal := l.affordAction(1); refusal != nil {
		return said, refusal
	}
	if said.Seq, said.Duplicate = l.desk.Stored(c.room, string(c.reader), up.Key); said.Duplicate {
		return said, nil
	}
	refusal := l.store(c.room, desk.Message{Author: string(c.reader), Text: up.Text, Key: up.Key}, 1)
	said.Seq = l.desk.Ticket(c.room).Seq
	return said, refusal
}

// Next waits for what the reader is to get next. It returns nil when the chat or ctx has ended.
func (c *Chat) Next(ctx context.Context) (down *protocol.ChatDown) {
	for closed := false; down == nil && !closed; {
		select {
		case <-c.wake:
		case <-ctx.Done():
			return nil
		}
		c.lab.moment(func() {
			if closed = c.closed; !closed {
				down = c.compose()
			}
		})
	}
	return down
}

func (c *Chat) compose() *protocol.ChatDown {
	down := &protocol.ChatDown{Messages: c.lab.desk.After(c.room, c.sent, maxChatMessage)}
	if n := len(down.Messages); n > 0 {
		c.sent = down.Messages[n-1].Seq
	}
	if len(c.acks) > 0 {
		down.Ack, c.acks = new(c.acks[0]), c.acks[1:]
	}
	if c.greeted && down.Messages == nil && down.Ack == nil {
		return nil
	}
	c.greeted = true
	signal(c.wake) // there may be more
	return down
}
