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

// Chat is one reader's connection to one room. One goroutine may call Say while another calls Next.
type Chat struct {
	lab  *Lab
	chat *chat
}

// chat has no queue of messages: it reads on through the room's history.
type chat struct {
	reader protocol.Reader
	room   protocol.Room
	wake   chan struct{}

	greeted, closed bool
	sent            uint64 // the seq of the last message sent
	acks            []protocol.ChatAck
}

// Chat enters a room. Unless that fails, the caller must Close it.
func (l *Lab) Chat(r protocol.Reader, room protocol.Room) (Chat, error) {
	l.markUsed()
	c := &chat{reader: r, room: room, wake: make(chan struct{}, 1)}
	var err error
	if gone := l.step(func(s *state) { err = s.openChat(c) }); gone != nil {
		return Chat{}, gone
	}
	return Chat{l, c}, err
}

func (s *state) openChat(c *chat) error {
	if c.room == "" {
		return errNoSuchRoom
	}
	if err := s.checkAccess(c.reader, c.room); err != nil {
		return err
	}
	if len(s.chats) >= maxChats {
		return s.lab.registry.countRefusal(errTooManyChats)
	}
	if err := s.budget.checkConnection(); err != nil {
		return err
	}
	s.chats = append(s.chats, c)
	signal(c.wake)
	return nil
}

// Close leaves the room.
func (h Chat) Close() {
	_ = h.lab.step(func(s *state) { s.chats.close(func(c *chat) bool { return c == h.chat }) })
}

// errUnanswered drops a message with no acknowledgement, so that its sender tries again.
var errUnanswered = errors.New("the chat is closed, or too far behind")

// Say takes a message from the reader. Its acknowledgement, or its refusal, comes through Next.
func (h Chat) Say(up protocol.ChatUp) {
	c := h.chat
	err := h.lab.run(request{
		admit: func(s *state) error { return s.budget.spendAction(1) },
		check: func(s *state) error { return c.checkMessage(s, up) },
		plan: func(s *state, work *journalWork) natsCall {
			if _, duplicate := s.desk.Stored(c.room, string(c.reader), up.Key); duplicate {
				return nil
			}
			return work.toAppend(s, c.room, 1)
		},
		apply: func(s *state, work *journalWork) { c.store(s, up, work) },
	})
	if refusal, refused := errors.AsType[*protocol.Refusal](err); refused {
		ack := protocol.ChatAck{Ref: up.Ref, Error: refusal.Message, Refusal: refusal}
		_ = h.lab.step(func(*state) { c.acknowledge(ack) })
	}
}

func (c *chat) checkMessage(s *state, up protocol.ChatUp) error {
	if c.closed || len(c.acks) >= maxAcks {
		return errUnanswered
	}
	say := protocol.Action{Do: protocol.Say, Reader: c.reader, Room: c.room, Text: up.Text, Key: up.Key}
	if err := say.Check(); err != nil {
		return err
	}
	if _, duplicate := s.desk.Stored(c.room, string(c.reader), up.Key); duplicate {
		return nil
	}
	return s.budget.checkMessages(up.Text, 1)
}

// store adds the message to the room, unless its key shows that it is there already.
func (c *chat) store(s *state, up protocol.ChatUp, work *journalWork) {
	said := protocol.Said{Room: c.room, Keyed: up.Key != "", AckLost: up.LoseAck}
	if said.Seq, said.Duplicate = s.desk.Stored(c.room, string(c.reader), up.Key); !said.Duplicate {
		message := desk.Message{Author: string(c.reader), Text: up.Text, Key: up.Key}
		s.storeMessages(work.entriesFor(s, c.room, 1), message)
		said.Seq = s.desk.Ticket(c.room).Seq
	}
	s.trace.record(protocol.SaidFact(c.reader, said))
	if !up.LoseAck {
		c.acknowledge(protocol.ChatAck{Ref: up.Ref, Seq: said.Seq, Duplicate: said.Duplicate})
	}
}

func (c *chat) acknowledge(ack protocol.ChatAck) {
	c.acks = append(c.acks, ack)
	signal(c.wake)
}

// Next waits for what the reader is to get next. It returns nil when the chat or ctx has ended.
func (h Chat) Next(ctx context.Context) (down *protocol.ChatDown) {
	for closed := false; down == nil && !closed; {
		select {
		case <-h.chat.wake:
		case <-ctx.Done():
			return nil
		}
		gone := h.lab.step(func(s *state) {
			if closed = h.chat.closed; !closed {
				down = h.chat.nextMessage(s.desk)
			}
		})
		if gone != nil {
			return nil
		}
	}
	return down
}

// nextMessage returns nil if there is nothing to send. The first message is sent even if it is empty.
func (c *chat) nextMessage(d *desk.Desk) *protocol.ChatDown {
	down := &protocol.ChatDown{Messages: d.After(c.room, c.sent, maxChatMessage)}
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

// chatList is a lab's open chats.
type chatList []*chat

func everyChat(*chat) bool { return true }

func (list *chatList) close(match func(*chat) bool) {
	*list = slices.DeleteFunc(*list, func(c *chat) bool {
		if match(c) {
			c.closed = true
			signal(c.wake)
		}
		return c.closed
	})
}

// wake tells the chats in a room that it has a new message.
func (list *chatList) wake(room protocol.Room) {
	for _, c := range *list {
		if c.room == room {
			signal(c.wake)
		}
	}
}
