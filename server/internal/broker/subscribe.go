package broker

import (
	"slices"

	"example.com/sselab/app/protocol"
)

// Subscribe starts a stream: what the cursor calls for, and then live notifications.
// rightsChanged asks for resync whatever the cursor.
func (b *Broker) Subscribe(c Client, cursor string, rightsChanged bool) (*Subscriber, protocol.Decision) {
	s := &Subscriber{client: c}
	s.push(openFrame)
	b.SendRetry(s)

	decision := protocol.Decision{BrokerState: b.State(), Cursor: cursor}
	after, outcome := b.locate(cursor)
	if rightsChanged && outcome == protocol.ReplayAfter {
		outcome = protocol.RightsChanged
	}
	if outcome == protocol.ReplayAfter && b.replay(s, after, &decision) != nil {
		outcome = protocol.JournalFailure
	}
	b.greet(s, outcome)
	decision.Outcome = outcome

	b.subscribers = append(b.subscribers, s)
	b.RestartKeepalive(s)
	return s, decision
}

// replay queues what the reader missed and may see. It does not count against the buffer:
// a replay that overflowed it would end the stream, and start again, for ever.
func (b *Broker) replay(s *Subscriber, after uint64, d *protocol.Decision) error {
	missed, err := b.journal.After(after)
	for _, entry := range missed {
		if !b.maySee(s.client, entry.Room, true) {
			d.Hidden++
			continue
		}
		s.push(b.notificationFrame(entry))
		d.Replayed = protocol.AppendID(d.Replayed, entry.ID)
	}
	return err
}

// greet tells the page where it stands: that it must reread, or which id it is at.
func (b *Broker) greet(s *Subscriber, outcome protocol.Outcome) {
	switch {
	case outcome.Resync():
		b.SendResync(s)
	case b.settings.CursorEvents:
		s.push(b.cursorFrame())
	}
}

// SendResync tells the page that events alone will not put it right.
func (b *Broker) SendResync(s *Subscriber) { s.Send(b.resyncFrame()) }

// SendRetry sets the browser's wait before a reconnect.
func (b *Broker) SendRetry(s *Subscriber) {
	if b.settings.RetryMs > 0 {
		s.Send(retryFrame(b.settings.RetryMs))
	}
}

// Unsubscribe releases all that a stream holds: its timer, its queue and its place in the list.
func (b *Broker) Unsubscribe(s *Subscriber) {
	s.StopKeepalive()
	s.queue, s.Bytes, s.LiveBytes, s.Events = nil, 0, 0, 0
	b.subscribers = slices.DeleteFunc(b.subscribers, func(other *Subscriber) bool { return other == s })
}
