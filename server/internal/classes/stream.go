package classes

import (
	"context"
	"time"

	"github.com/google/uuid"

	"example.com/sselab/app/class"
	"example.com/sselab/app/protocol"
	"example.com/sselab/server/internal/broker"
	"example.com/sselab/server/internal/journal"
)

const (
	streamWindow      = 256      // notifications kept for replay
	streamBufferBytes = 64 << 10 // queued for a board that is not reading, before it is cut off
	streamRetryMs     = 1000
)

// newBroker gives the class the broker that the labs teach with, and every fix. Its epoch is this copy's own,
// so a board that comes from another replica, or from before a restart, gets resync.
func (c *Class) newBroker() *broker.Broker {
	settings := protocol.Production()
	settings.IDs, settings.Window, settings.BufferBytes = protocol.IDsEpoch, streamWindow, streamBufferBytes
	settings.SlowReader = protocol.SlowClose
	settings.KeepaliveMs, settings.RetryMs = int(class.Heartbeat.Milliseconds()), streamRetryMs
	return broker.New(journal.NewMemory(streamWindow), &settings, func(wait time.Duration, then func()) *time.Timer {
		return time.AfterFunc(wait, func() {
			c.mu.Lock()
			defer c.mu.Unlock()
			then()
		})
	})
}

// notifyBoards says that there is something new, and never what: no name reaches the stream. The caller holds the lock.
func (c *Class) notifyBoards() {
	_ = c.broker.Publish([]journal.Entry{{Room: "board", Message: uuid.New()}}) // a journal in memory never fails
}

// Stream is one board's subscription. Its owner must close it.
type Stream struct {
	c          *Class
	subscriber *broker.Subscriber
	changed    chan struct{}
	writing    bool // its owner has taken bytes, and has not come back for more; guarded by the class's lock
}

// Subscribe starts a stream from a cursor, which may be empty.
func (v Viewer) Subscribe(cursor string) (*Stream, error) {
	c := v.c
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.boards >= maxBoards {
		return nil, overLimit(class.TooManyBoards, maxBoards, "a class may have %d boards open; close one")
	}
	c.boards++
	c.service.boards.Add(1)
	s := &Stream{c: c, changed: make(chan struct{}, 1)}
	s.subscriber, _ = c.broker.Subscribe(streamClient{s}, cursor, false)
	return s, nil
}

// Next waits for bytes to send. It returns nil when the stream is over: the client has gone or was too slow,
// the class is deleted, or the server is stopping.
func (s *Stream) Next(ctx context.Context) []byte {
	for s.c.ctx.Err() == nil && ctx.Err() == nil {
		if bytes, finishing := s.take(); bytes != nil || finishing {
			return bytes
		}
		select {
		case <-s.changed:
		case <-s.c.ctx.Done():
		case <-ctx.Done():
		}
	}
	return nil
}

func (s *Stream) take() (bytes []byte, finishing bool) {
	s.c.mu.Lock()
	defer s.c.mu.Unlock()
	for ; s.subscriber.Frames() > 0; s.subscriber.Pop() {
		bytes = append(bytes, s.subscriber.Peek().Bytes...)
	}
	s.writing = bytes != nil
	return bytes, s.subscriber.Finishing != ""
}

// Close releases the stream's queue, timer and place.
func (s *Stream) Close() {
	s.c.mu.Lock()
	defer s.c.mu.Unlock()
	s.c.broker.Unsubscribe(s.subscriber)
	s.c.boards--
	s.c.service.boards.Add(-1)
}

// streamClient is a stream as the broker sees it.
type streamClient struct{ *Stream }

func (s streamClient) MayEnter(protocol.Room) bool { return s.c.ctx.Err() == nil }
func (s streamClient) Slow() bool                  { return s.writing }
func (streamClient) HardCap() int                  { return 4 * streamBufferBytes }
func (streamClient) Offered(uint64, bool)          {}

func (s streamClient) Changed() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}
