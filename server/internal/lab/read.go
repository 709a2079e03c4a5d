package lab

import (
	"context"
	"time"

	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/link"
)

// Read returns one ticket or, for an empty room, all that the reader may see.
// The desk is read at once, but a fault on the link may delay the answer, or replace it with a LinkRefusal.
func (l *Lab) Read(
	ctx context.Context, r protocol.Reader, room protocol.Room, statusOf StatusFunc,
) ([]protocol.Ticket, error) {
	l.markUsed()
	var answer readAnswer
	if gone := l.step(func(s *state) { answer = s.read(r, room, statusOf) }); gone != nil {
		return nil, gone
	}
	if answer.delay > 0 {
		select {
		case <-time.After(answer.delay):
		case <-ctx.Done():
		}
		_ = l.step(func(s *state) { s.reader(r).delayedReads-- })
	}
	return answer.tickets, answer.err
}

type readAnswer struct {
	tickets []protocol.Ticket
	err     error
	delay   time.Duration
}

func (s *state) read(r protocol.Reader, room protocol.Room, statusOf StatusFunc) readAnswer {
	passed := s.reader(r).link.Pass(nil, link.Traffic{Step: link.Answer})
	answer := readAnswer{tickets: []protocol.Ticket{}, err: s.checkAccess(r, room), delay: passed.Wait}
	if passed.Status != 0 {
		answer.err = LinkRefusal{passed.Status}
	}
	for _, each := range protocol.Rooms {
		if answer.err == nil && s.desk.MayEnter(r, each) && (room == "" || room == each) {
			answer.tickets = append(answer.tickets, s.desk.Ticket(each))
		}
	}
	if answer.delay > 0 {
		s.reader(r).delayedReads++
	}
	if answer.delay > 0 || passed.Status != 0 { // the page records an ordinary read itself
		if room == "" || room.Index() >= 0 { // a made-up room must not reach the page
			read := protocol.Read{Room: room, Status: statusOf(answer.err), DelayMs: int(answer.delay.Milliseconds())}
			s.trace.record(protocol.ReadFact(r, read))
		}
		s.recordReader(r)
	}
	return answer
}
