package lab

import "example.com/sselab/app/protocol"

// signOut suspends the reader's token. A stream was checked once,
// when it opened, and will outlive the session unless it is ended here.
func (s *state) signOut(r protocol.Reader) {
	s.reader(r).signedOut = true
	s.recordReader(r)
	s.chats.close(func(c *chat) bool { return c.reader == r })
	if s.settings.SessionCheck == protocol.SessionContinuous {
		for _, open := range s.streams.of(r, (*stream).isOpen) {
			open.end(protocol.ReasonSignedOut)
		}
		s.drafts.endStreams(protocol.ReasonSignedOut, func(d *draft) bool { return d.reader == r })
	}
}

func (s *state) signIn(r protocol.Reader) {
	s.reader(r).signedOut = false
	s.recordReader(r)
}

func (s *state) changeRights(r protocol.Reader, room protocol.Room, allow bool) {
	if s.desk.MayEnter(r, room) == allow {
		return
	}
	s.desk.Allow(r, room, allow)
	s.recordReader(r)
	s.chats.close(func(c *chat) bool { return c.reader == r && c.room == room })
	if s.settings.SessionCheck != protocol.SessionContinuous {
		return
	}
	s.drafts.endStreams(protocol.ReasonRefused, func(d *draft) bool { return d.reader == r && d.room == room })
	s.reader(r).owedResync = owedResync{page: true, outside: true}
	for _, open := range s.streams.of(r, (*stream).isOpen) {
		open.node.SendResync(open.subscriber)
	}
}

// owedResync says who has not had a resync since the reader's rights changed, and so gets one on reconnecting.
// The page and clients from outside, such as curl, are told separately: neither hears what the other does.
type owedResync struct{ page, outside bool }

func (o owedResync) to(origin protocol.Origin) bool {
	if origin == protocol.FromOutside {
		return o.outside
	}
	return o.page
}

func (o *owedResync) deliveredTo(origin protocol.Origin) {
	switch origin {
	case protocol.FromPage:
		o.page = false
	case protocol.FromOutside:
		o.outside = false
	case protocol.FromTab: // nothing reads an extra tab's stream
	}
}

// checkAccess checks that the reader is signed in and, unless room is empty, may enter it.
func (s *state) checkAccess(r protocol.Reader, room protocol.Room) error {
	switch {
	case s.reader(r).signedOut:
		return errSignedOut(r)
	case room != "" && room.Index() < 0:
		return errNoSuchRoom
	case room != "" && !s.desk.MayEnter(r, room):
		return errRoomForbidden(r, room)
	}
	return nil
}
