package lab

import (
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/desk"
	"example.com/sselab/server/internal/journal"
	"example.com/sselab/server/internal/link"
)

// Do applies an action that has passed its own Check. When it returns nil, the action has taken effect.
func (l *Lab) Do(a protocol.Action) error {
	return l.run(request{
		admit: func(s *state) error { return s.budget.spendAction(s.crowd.weigh(a.Count)) },
		check: func(s *state) error { return s.checkAction(a) },
		plan:  func(s *state, work *journalWork) natsCall { return s.planAction(a, work) },
		apply: func(s *state, work *journalWork) { s.applyAction(a, work) },
	})
}

// checkAction has every reason to refuse an action, except the rate limit and a failure of NATS.
func (s *state) checkAction(a protocol.Action) error {
	switch a.Do {
	case protocol.Reply:
		return s.budget.checkMessages(a.Text, a.Replies())
	case protocol.Say:
		if err := s.checkAccess(a.Reader, a.Room); err != nil {
			return err
		}
		return protocol.CheckText(a.Text, s.lab.registry.config.MaxMessageBytes)
	case protocol.Inject:
		return s.checkInject(a)
	case protocol.Curl:
		return s.checkCurl(a.Reader)
	case protocol.Gather:
		return s.checkCrowd(a.Count)
	case protocol.Delay:
		if s.reader(a.Reader).delayedReads >= maxDelayedReads {
			return s.lab.registry.countRefusal(errTooManyDelays)
		}
	default:
	}
	return nil
}

// planAction returns the call to NATS that the action still needs, or nil.
func (s *state) planAction(a protocol.Action, work *journalWork) natsCall {
	switch a.Do {
	case protocol.Reply:
		return work.toAppend(s, a.Room, a.Replies())
	case protocol.Set, protocol.Preset:
		return work.toConfigure(s, s.settings.After(a))
	case protocol.Reset:
		return work.toReset(s)
	case protocol.Online:
		var cursors []string
		for _, st := range s.streams.of(a.Reader, (*stream).isHeld) {
			cursors = append(cursors, st.cursor)
		}
		return work.toFetch(s, cursors...)
	default:
		return nil
	}
}

func (s *state) applyAction(a protocol.Action, work *journalWork) {
	s.lab.registry.actions.Add(1)
	if s.trace.on {
		s.trace.record(protocol.ActionFact(a))
	}
	switch a.Do {
	case protocol.Reply:
		s.storeMessages(work.entriesFor(s, a.Room, a.Replies()), desk.Message{Author: protocol.Operator, Text: a.Text})
	case protocol.Set, protocol.Preset:
		s.configure(s.settings.After(a), work)
	case protocol.Restart:
		s.restartNodes(s.cluster.durable)
	case protocol.Reset:
		s.reset(work)
	case protocol.Inject:
		s.inject(a)
	case protocol.Access:
		s.changeRights(a.Reader, a.Room, a.Allow)
	case protocol.Logout:
		s.signOut(a.Reader)
	case protocol.Login:
		s.signIn(a.Reader)
	case protocol.Curl:
		s.playCurl(a)
	case protocol.Gather:
		s.gatherCrowd(a.Count)
	case protocol.Crash:
		r := s.reader(a.Reader)
		r.crashAfter, r.crashSpares = a.AfterTokens, s.drafts.begun
		s.recordReader(a.Reader)
	default:
		if !a.ForPage() { // the page carries out its own when it gets the fact
			work.withFetched(s, func() { s.changeLink(a) })
		}
	}
}

// storeMessages adds a copy of the message to a room for each entry, and publishes the entries.
func (s *state) storeMessages(entries []journal.Entry, m desk.Message) {
	room := entries[0].Room
	for batch := range s.cluster.batches(entries) {
		taker := s.cluster.publish(batch)
		var roomSeq uint64
		for _, entry := range batch {
			m.ID = entry.Message
			roomSeq = s.desk.Store(room, m)
		}
		if s.trace.on {
			first, last := taker.journal.Bounds()
			run := protocol.Run{Journal: taker.journalNumber, Room: room, From: batch[0].ID, To: last}
			published := protocol.Published{Run: run, Node: taker.number, RoomSeq: roomSeq, First: first}
			s.trace.record(protocol.PublishedFact(published))
		}
	}
	s.chats.wake(room)
	s.lab.registry.notifications.Add(int64(len(entries)))
}

// changeLink gives an action to the reader's link, and makes the reader's streams follow what the link decides.
func (s *state) changeLink(a protocol.Action) {
	readerLink := &s.reader(a.Reader).link
	cut := readerLink.Apply(a)
	for _, st := range s.streams.of(a.Reader, (*stream).isOpen) {
		if why := cut(&st.conn); why != "" {
			st.end(why)
		}
	}
	s.drafts.linkChanged(a.Reader, cut(&link.Conn{}))
	s.recordReader(a.Reader)
	for _, st := range s.streams.of(a.Reader, (*stream).isOpen) {
		st.linkChanged()
	}
	if a.Do == protocol.Online {
		for _, st := range s.streams.of(a.Reader, (*stream).isHeld) {
			st.subscribe()
		}
	}
}

func (s *state) checkInject(a protocol.Action) error {
	if len(s.streams.of(a.Reader, (*stream).takesFrames)) == 0 {
		return errNoStream(a.Reader)
	}
	size := 0
	for _, chunk := range a.Chunks() {
		size += len(chunk) + frameOverhead
	}
	return s.budget.checkBytes(size)
}

func (s *state) inject(a protocol.Action) {
	streams := s.streams.of(a.Reader, (*stream).takesFrames)
	for _, chunk := range a.Chunks() {
		frame := &broker.Frame{Kind: broker.Raw, Bytes: chunk}
		for _, st := range streams {
			st.subscriber.Send(frame)
		}
	}
}
