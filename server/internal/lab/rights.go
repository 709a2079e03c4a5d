package lab

import (
	"context"
	"errors"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/link"
)

// signOut suspends the reader's token. A stream was checked once, when it opened, and will outlive that unless it is ended.
func (l *Lab) signOut(r protocol.Reader) {
	l.reader(r).signedOut = true
	l.recordReader(r)
	l.closeChats(func(c *Chat) bool { return c.reader == r })
	if l.settings.SessionCheck == protocol.SessionContinuous {
		l.endStreams(func(s *Stream) bool { return s.reader == r && s.open() }, protocol.ReasonSignedOut)
	}
}

func (l *Lab) changeRights(r protocol.Reader, room protocol.Room, allow bool) {
	if l.desk.MayEnter(r, room) == allow {
		return
	}
	l.desk.Allow(r, room, allow)
	l.recordReader(r)
	l.closeChats(func(c *Chat) bool { return c.reader == r && c.room == room })
	if l.settings.SessionCheck != protocol.SessionContinuous {
		return
	}
	l.reader(r).owedResync = true
	for _, s := range l.streamsWhere(func(s *Stream) bool { return s.reader == r && s.open() }) {
		s.node.SendResync(s.subscriber)
	}
}

// mayRead checks sign-in and, unless room is empty, the right to it.
func (l *Lab) mayRead(r protocol.Reader, room protocol.Room) error {
	switch {
	case l.reader(r).signedOut:
		return errSignedOut(r)
	case room != "" && room.Index() < 0:
		return errNoSuchRoom
	case room != "" && !l.desk.MayEnter(r, room):
		return errRoomForbidden(r, room)
	}
	return nil
}

// Read returns one ticket or, for an empty room, all that the reader may see. The link may hold the answer back.
func (l *Lab) Read(ctx context.Context, r protocol.Reader, room protocol.Room, statusOf StatusFunc) ([]protocol.Ticket, error) {
	tickets := []protocol.Ticket{}
	var wait time.Duration
	refusal := l.request(func() error {
		refusal := l.mayRead(r, room)
		read := protocol.Read{Room: room, Status: statusOf(refusal)}
		for _, open := range protocol.Rooms {
			if refusal == nil && l.desk.MayEnter(r, open) && (room == "" || room == open) {
				tickets = append(tickets, l.desk.Ticket(open))
			}
		}
		if wait = l.reader(r).link.Pass(link.Traffic{Step: link.Answer}).Wait; wait > 0 && !errors.Is(refusal, errNoSuchRoom) {
			read.DelayMs = int(wait.Milliseconds())
			l.record(protocol.Fact{Kind: protocol.KindRead, Reader: r, Read: &read})
		}
		if wait > 0 {
			l.reader(r).delayed++
			l.recordReader(r)
		}
		return refusal
	})
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
		l.moment(func() { l.reader(r).delayed-- })
	}
	return tickets, refusal
}
